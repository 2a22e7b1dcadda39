//! A BOARD as the language defines it: 81 or 256 cells, row by row.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::grid::{Cell, Grid, Size, Symbol};
use crate::wording::{defuse, plural};

const EMPTY_MARKS: [char; 7] = ['.', '0', '_', '-', '*', 'X', 'x'];

/// Why a text is no board. It displays the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardError {
    pub(crate) cause: String,
    /// The byte of the text at which the fault begins, if it has a place.
    pub(crate) offset: Option<usize>,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&defuse(&self.cause, &[]))
    }
}

impl Error for BoardError {}

impl FromStr for Grid {
    type Err = BoardError;

    /// Reads a board, as [`verify`](crate::verify) does.
    fn from_str(text: &str) -> Result<Grid, BoardError> {
        read_board(text)
    }
}

pub fn read_board(text: &str) -> Result<Grid, BoardError> {
    let keep_spaces = spaces_are_cells(text);
    let cells = text.char_indices().filter(|(_, cell)| keep_spaces || !cell.is_whitespace());
    let count = cells.clone().count();
    let Some(size) = Size::with_cell_count(count) else {
        let stray = cells.enumerate().find(|&(_, (_, character))| {
            Size::ALL.iter().all(|&size| read_cell(character, size).is_none())
        });
        let mut cause =
            format!("a board has 81 or 256 cells, and this has {}", plural(count, "cell"));
        if let Some((index, (_, character))) = stray {
            cause += &format!("; cell {} is `{character}`, which no board holds", index + 1);
        }
        return Err(BoardError { cause, offset: stray.map(|(_, (offset, _))| offset) });
    };
    let mut grid = Grid::empty(size);
    for (cell, (offset, character)) in size.cells().zip(cells) {
        let content = read_cell(character, size).ok_or_else(|| BoardError {
            cause: stray_character(character, cell, size),
            offset: Some(offset),
        })?;
        grid.put(cell, content);
    }
    Ok(grid)
}

fn spaces_are_cells(text: &str) -> bool {
    let other_mark = |character: char| {
        EMPTY_MARKS.contains(&character) || (character.is_whitespace() && character != ' ')
    };
    Size::with_cell_count(text.chars().count()).is_some() && !text.contains(other_mark)
}

/// What a character puts in a cell, or `None` if it is no cell.
fn read_cell(character: char, size: Size) -> Option<Option<Symbol>> {
    if character == ' ' || EMPTY_MARKS.contains(&character) {
        return Some(None);
    }
    Symbol::from_char(character.to_ascii_uppercase(), size).map(Some)
}

fn stray_character(character: char, cell: Cell, size: Size) -> String {
    let symbols = if size == Size::Nine { "1-9" } else { "A-P" };
    format!(
        "`{character}` at {cell} is not a cell of a {size} board, which holds {symbols} and `.`"
    )
}
