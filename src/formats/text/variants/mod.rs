//! Puzzles that state their own size and rules, each on a line or in a field.

pub mod fpuzzles;
mod jigsaw;
mod killer;
mod parts;
pub mod ruled;
pub mod solo;
#[cfg(test)]
mod tests;

use super::Expected;
use super::record::Match;

/// Whether the bytes after a 9×9 board's cells may belong to it. A quick reader leaves such a line.
#[inline]
pub fn may_state_rules(after: &[u8]) -> bool {
    ruled::follows(after) || jigsaw::follows(after)
}

/// The first such puzzle of the line, readable or not.
#[inline]
pub fn find(line: &str, expected: Expected) -> Option<Match> {
    // Each format but the jigsaw's has one of these, and few other lines have.
    let bytes = line.as_bytes();
    let sign = memchr::memchr3(b';', b':', b'#', bytes)
        .or_else(|| memchr::memchr3(b'^', b'=', b'N', bytes));
    let others = || {
        (fpuzzles::find(line).or_else(|| ruled::find(line, expected)))
            .or_else(|| killer::find(line))
            .or_else(|| solo::find(line))
    };
    sign.and_then(|_| others())
        .or_else(|| jigsaw::find(line, expected))
        .or_else(|| ruled::find_unjoined(line))
}
