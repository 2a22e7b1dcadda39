//! The JSON of f-puzzles, and the links that hold it.

mod keys;
mod link;
mod read;
mod write;

use serde_json::Value;

use crate::formats::text::offset::place_in;
use crate::formats::text::record::Match;
use crate::formats::text::{Board, LINE_BYTES, ReadError, Result, WriteError};
use crate::puzzle::grid::Grid;

pub fn find(line: &str) -> Option<Match> {
    let Some(json) = find_json(line) else {
        let (link, json) = link::find(line)?;
        return Some(Match { place: place_in(line, link), board: json.and_then(|own| read(&own)) });
    };
    Some(Match { place: place_in(line, json), board: read(json) })
}

/// Whether this value, of a key `grid`, is rows of objects.
pub fn is_grid(value: &str) -> bool {
    value.bytes().filter(|own| !own.is_ascii_whitespace()).take(3).eq(*b"[[{")
}

/// The object, or all that follows its start if it is damaged.
fn find_json(line: &str) -> Option<&str> {
    let start = line.find('{')?;
    // A table may have doubled the quotes.
    let (_, grid) = line[start..].split_once("\"grid\"")?;
    let text = is_grid(grid.trim_start_matches(['"', ':', ' '])).then_some(&line[start..])?;
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
    Some(if values.next()?.is_ok() { &text[..values.byte_offset()] } else { text })
}

pub fn read(json: &str) -> Result<Board> {
    if json.len() > LINE_BYTES {
        return Err(ReadError::TooLong);
    }
    let malformed = |error: serde_json::Error| ReadError::Damaged {
        what: "f-puzzles JSON",
        detail: error.to_string(),
    };
    read::board(&serde_json::from_str::<Value>(json).map_err(malformed)?)
}

/// A link to the puzzle.
pub fn write(grid: &Grid) -> Result<String, WriteError> {
    let json = write::object(grid)?.to_string();
    Ok(format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&json)))
}
