//! Which lines are comments.

use crate::formats::text::fields::SEPARATORS;
use crate::formats::text::marks::is_spreadsheet_error;
use crate::formats::text::{Expected, one_line};

pub fn is_comment(line: &str) -> bool {
    let starts_with_value = || line.split(SEPARATORS).next().is_some_and(is_spreadsheet_error);
    line.starts_with("//")
        || (line.starts_with('#') && !is_hash_record(line) && !starts_with_value())
}

/// Whether a line that starts with `#` is a board with a number before it, or with a stray first cell.
fn is_hash_record(line: &str) -> bool {
    let rest = &line[1..];
    let numbered =
        rest.split_once([' ', '\t', ',', ';']).filter(|(number, _)| number.parse::<u32>().is_ok());
    numbered.is_some_and(|(_, rest)| one_line::has_board(rest, Expected::default()))
        || (rest.len() == 80 && one_line::is_mostly_cells(rest))
}
