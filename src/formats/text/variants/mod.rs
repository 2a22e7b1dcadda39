//! Puzzles that state their own size and rules, each on a line or in a field.

pub mod ruled;

use super::Expected;
use super::record::Match;

/// Whether the bytes after a 9×9 board's cells may belong to it. A quick reader leaves such a line.
#[inline]
pub fn may_state_rules(after: &[u8]) -> bool {
    ruled::follows(after)
}

/// The first such puzzle of the line, readable or not.
pub fn find(line: &str, expected: Expected) -> Option<Match> {
    ruled::find(line, expected)
}
