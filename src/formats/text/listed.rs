//! A board that a document lists row by row.

use super::marks::{self, Mark};
use super::{Board, Expected, ReadError, Result};
use crate::puzzle::grid::Size;

/// No text of a row is longer, however it is spaced.
pub const ROW_BYTES: usize = 2000;

fn cells(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !character.is_whitespace() && character != ',')
}

pub fn is_row(text: &str, expected: Expected) -> bool {
    (expected.other_size().map_or(9, |size| size.side().min(9))..ROW_BYTES).contains(&text.len())
        && expected.with_side(cells(text).take(Size::MAX_SIDE + 1).count()).is_some()
        && cells(text).all(|own| Mark::of_character_on(own, expected.widest()).is_some())
        && expected.with_cells(cells(text).count()).is_none()
        && !cells(text).all(char::is_alphabetic)
}

pub fn read_row(text: &str, side: usize) -> Result<Vec<Mark>> {
    if text.len() >= ROW_BYTES {
        return Err(ReadError::RowLength(cells(text).count()));
    }
    marks::packed(&String::from_iter(cells(text)), side).map_err(ReadError::not_a_cell)
}

/// The board of `side` rows, which are not looked at unless such a side is expected.
pub fn read_board(
    side: usize,
    rows: impl Iterator<Item = Result<Vec<Mark>>>,
    expected: Expected,
) -> Result<Board> {
    if expected.with_side(side).is_none() {
        return Err(ReadError::ListLength(side));
    }
    let mut all = Vec::new();
    for (row, marks) in rows.enumerate() {
        let marks = marks?;
        if marks.len() != side {
            return Err(ReadError::ListedRowLength { row, count: marks.len(), side });
        }
        all.extend(marks);
    }
    Board::from_marks(&all, expected)
}
