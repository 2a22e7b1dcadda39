//! A board that a document lists row by row.

use super::marks::{self, Mark, is_cell};
use super::{Alphabet, Board, ReadError, Result};

/// No text of a row is longer, however it is spaced.
pub const ROW_BYTES: usize = 2000;

fn cells(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !character.is_whitespace() && character != ',')
}

pub fn is_row(text: &str) -> bool {
    (9..ROW_BYTES).contains(&text.len())
        && cells(text).all(is_cell)
        && [9, 16].contains(&cells(text).count())
        && !cells(text).all(char::is_alphabetic)
}

pub fn read_row(text: &str) -> Result<Vec<Mark>> {
    if text.len() >= ROW_BYTES {
        return Err(ReadError::RowLength(cells(text).count()));
    }
    marks::packed(&cells(text).collect::<String>()).map_err(ReadError::not_a_cell)
}

/// The board of `side` rows, which are not looked at unless there are 9 or 16.
pub fn read_board(
    side: usize,
    rows: impl Iterator<Item = Result<Vec<Mark>>>,
    symbols: Option<Alphabet>,
) -> Result<Board> {
    if ![9, 16].contains(&side) {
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
    Board::from_marks(&all, symbols)
}
