//! A BOARD as the language defines it: 81 or 256 cells, row by row.

use super::marks::{EMPTY_MARKS, UNKNOWN, is_cell};
use super::{Alphabet, Board, BoardError, Expected, ReadError};
use crate::puzzle::grid::{Grid, Size, Symbol};

pub fn read_plain(text: &str) -> Result<Grid, BoardError> {
    if let Some(grid) = read_digits(text.as_bytes()) {
        return Ok(grid);
    }
    let keep_spaces = spaces_are_cells(text);
    let cells = text.char_indices().filter(|(_, cell)| keep_spaces || !cell.is_whitespace());
    let count = cells.clone().count();
    let Some(size) = Expected::default().with_cells(count) else {
        let stray = (1..)
            .zip(cells)
            .find(|&(_, (_, character))| !is_cell(character) || character == UNKNOWN);
        let Some((place, (offset, stray))) = stray else {
            return Err(BoardError::new(ReadError::CellCount(count)));
        };
        let cause = ReadError::CellCountAndStray { count, place, stray };
        return Err(BoardError { cause, offset: Some(offset) });
    };
    let mut grid = Grid::empty(size);
    for (cell, (offset, character)) in size.cells().zip(cells) {
        let symbol = Symbol::from_char(character.to_ascii_uppercase(), size);
        if symbol.is_none() && character != ' ' && !EMPTY_MARKS.contains(&character) {
            let (text, alphabet) = (character.to_string(), Alphabet::Letters);
            let cause = ReadError::NotASymbol { text, cell, size, alphabet };
            return Err(BoardError { cause, offset: Some(offset) });
        }
        grid.put(cell, symbol);
    }
    Ok(grid)
}

pub fn spaces_are_cells(text: &str) -> bool {
    let other_mark = |own: char| EMPTY_MARKS.contains(&own) || (own.is_whitespace() && own != ' ');
    Expected::default().with_cells(text.chars().count()).is_some() && !text.contains(other_mark)
}

/// The commonest record of all: 81 digits and dots. It must be quick, and has no errors to give.
#[inline]
pub fn read_digits(bytes: &[u8]) -> Option<Grid> {
    let mut grid = Grid::new();
    read_digits_into(bytes, &mut grid).map(|()| grid)
}

#[inline(always)]
fn read_digits_into(bytes: &[u8], grid: &mut Grid) -> Option<()> {
    let (bytes, values): (&[u8; 81], _) = (bytes.try_into().ok()?, &mut grid.values_mut()[..81]);
    let mut all_cells = true;
    for index in 0..81 {
        all_cells &= bytes[index].is_ascii_digit() | (bytes[index] == b'.');
        values[index] = bytes[index].saturating_sub(b'0');
    }
    all_cells.then_some(())
}

/// A 9×9 or 16×16 board of nothing but its cells, unless its symbols leave any doubt.
#[inline]
pub fn read_bare(bytes: &[u8], symbols: Option<Alphabet>) -> Option<Board> {
    let mut board = Grid::new().into();
    read_bare_into(bytes, symbols, &mut board).map(|()| board)
}

/// The same, in the place of an empty 9×9 board. Moving a fresh one takes longer than reading it.
#[inline(always)]
pub fn read_bare_into(bytes: &[u8], symbols: Option<Alphabet>, board: &mut Board) -> Option<()> {
    match bytes.try_into() {
        Ok(bytes) => read_sixteen(bytes, symbols).map(|own| *board = own),
        Err(_) => read_digits_into(bytes, &mut board.grid),
    }
}

#[inline(never)]
fn read_sixteen(bytes: &[u8; 256], symbols: Option<Alphabet>) -> Option<Board> {
    let has = |first: u8, last: u8| {
        bytes.iter().fold(false, |has, own| has | (own.wrapping_sub(first) <= last - first))
    };
    // The first letter's value, and the last letter.
    let (alphabet, letter_a, last) = match (has(b'1', b'9'), has(b'0', b'0'), has(b'G', b'G')) {
        (false, ..) => (Alphabet::Letters, 1, b'P'),
        (true, true, false) if has(b'.', b'.') => (Alphabet::Hex, 11, b'F'),
        (true, false, true) => (Alphabet::Alnum, 10, b'G'),
        _ => return None,
    };
    let (mut values, mut all_cells, zero) = ([0; 256], true, u8::from(alphabet == Alphabet::Hex));
    for (value, &byte) in values.iter_mut().zip(bytes) {
        let (is_letter, is_digit) = ((b'A'..=last).contains(&byte), byte.is_ascii_digit());
        all_cells &= is_letter | is_digit | (byte == b'.');
        *value = u8::from(is_letter) * byte.wrapping_sub(b'A' - letter_a)
            + u8::from(is_digit) * byte.wrapping_sub(b'0' - zero);
    }
    let is_meant = all_cells && symbols.is_none_or(|own| own == alphabet) && has(b'1', b'P');
    is_meant.then(|| Board { alphabet, ..Grid::from_values(Size::SIXTEEN, &values).into() })
}
