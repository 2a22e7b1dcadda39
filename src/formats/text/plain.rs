//! A BOARD as the language defines it: 81 or 256 cells, row by row.

use std::error::Error;
use std::fmt;

use super::Alphabet;
use super::board::{stray, wrong_length};
use super::marks::{EMPTY_MARKS, is_cell};
use crate::puzzle::grid::{Grid, Size, Symbol};
use crate::support::wording::escape_controls;

/// Why a text is no board. It displays the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardError {
    pub(crate) cause: String,
    /// The byte of the text at which the fault begins, if it has a place.
    pub(crate) offset: Option<usize>,
}

impl BoardError {
    pub(crate) fn new(cause: String) -> BoardError {
        BoardError { cause, offset: None }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&escape_controls(&self.cause, &[]))
    }
}

impl Error for BoardError {}

pub fn read_plain(text: &str) -> Result<Grid, BoardError> {
    let keep_spaces = spaces_are_cells(text);
    let cells = text.char_indices().filter(|(_, cell)| keep_spaces || !cell.is_whitespace());
    let count = cells.clone().count();
    let Some(size) = Size::with_cell_count(count) else {
        let stray = cells.enumerate().find(|&(_, (_, character))| !is_cell(character));
        let mut cause = wrong_length(count);
        if let Some((index, (_, character))) = stray {
            cause += &format!("; cell {} is `{character}`, which no board holds", index + 1);
        }
        return Err(BoardError { cause, offset: stray.map(|(_, (offset, _))| offset) });
    };
    let mut grid = Grid::empty(size);
    for (cell, (offset, character)) in size.cells().zip(cells) {
        let symbol = Symbol::from_char(character.to_ascii_uppercase(), size);
        if symbol.is_none() && character != ' ' && !EMPTY_MARKS.contains(&character) {
            let cause = stray(&character.to_string(), cell, size, Alphabet::Letters);
            return Err(BoardError { cause, offset: Some(offset) });
        }
        grid.put(cell, symbol);
    }
    Ok(grid)
}

pub fn spaces_are_cells(text: &str) -> bool {
    let other_mark = |character: char| {
        EMPTY_MARKS.contains(&character) || (character.is_whitespace() && character != ' ')
    };
    Size::with_cell_count(text.chars().count()).is_some() && !text.contains(other_mark)
}

/// The commonest record of all: 81 digits and dots. It must be quick, and has no errors to give.
pub fn read_digits(bytes: &[u8]) -> Option<Grid> {
    let bytes: &[u8; 81] = bytes.try_into().ok()?;
    let (mut values, mut all_cells) = ([0; 81], true);
    for index in 0..81 {
        all_cells &= bytes[index].is_ascii_digit() | (bytes[index] == b'.');
        values[index] = bytes[index].saturating_sub(b'0');
    }
    all_cells.then(|| Grid::from_values(Size::Nine, &values))
}
