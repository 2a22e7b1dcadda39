//! A pattern: a board in which `x` and `*` are clues too, and only the clues' places matter.

use super::{BoardError, ReadOptions, read_board};
use crate::puzzle::grid::{Grid, Size};

/// The givens of the board, with some symbol for each `x` and `*`.
pub fn read_pattern(text: &str, size: Option<Size>) -> Result<Grid, BoardError> {
    let read = |text: &str| {
        let mut board = read_board(text, ReadOptions { size, ..ReadOptions::default() })?;
        board.drop_entries();
        Ok(board.grid)
    };
    // A large board may be in letters, and the `x` of a game ID such as `3x3:…` is no cell.
    read(&with_symbol(text, "1"))
        .or_else(|error| read(&with_symbol(text, "A")).or_else(|_| read(text)).map_err(|_| error))
}

fn with_symbol(text: &str, symbol: &str) -> String {
    let is_framed = text.contains('|');
    let of_word = |word: &str| match word.contains(|own: char| own.is_lowercase() && own != 'x') {
        true => word.to_owned(),
        false => word.replace(['x', 'X', '*'], symbol),
    };
    let of_line = |line: &str| match is_framed && line.contains("---") && !line.contains('|') {
        // Its stars are corners.
        true => line.to_owned(),
        false => line.split_inclusive(|own: char| !own.is_alphanumeric()).map(of_word).collect(),
    };
    text.split_inclusive('\n').map(of_line).collect()
}
