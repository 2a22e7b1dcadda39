//! Removed candidates as forums write them, `r3c2<>57`, in our own files and lines.

use super::{ReadError, Result, marks};
use crate::puzzle::grid::{Candidate, Cell, Grid, Notation, Size};
use crate::puzzle::rules::counted_from_one;
use crate::support::wording::quote;

/// A text for each row that has any.
pub fn by_row(grid: &Grid) -> Vec<String> {
    let size = grid.size();
    let word = |&cell: &Cell| {
        let symbols = String::from_iter(grid.removed(cell).map(|own| own.to_char(size)));
        format!("{}<>{symbols}", Notation::RowColumn.cell(cell))
    };
    let cells = Vec::from_iter(size.cells().filter(|&cell| !grid.removed(cell).is_empty()));
    let rows = cells.chunk_by(|one, next| one.row() == next.row());
    rows.map(|row| Vec::from_iter(row.iter().map(word)).join(" ")).collect()
}

pub fn read(text: &str, size: Size) -> Result<Vec<Candidate>> {
    let candidates = |word: &str| {
        let (cell, symbols) = word.split_once("<>").filter(|own| !own.1.is_empty())?;
        let (row, column) = counted_from_one(cell)?;
        Some(marks::candidates(symbols, size)?.at(Cell::checked(row, column, size)?))
    };
    let mut all = Vec::new();
    for word in text.split_whitespace() {
        all.extend(candidates(word).ok_or(ReadError::NotARemoval { quoted: quote(word), size })?);
    }
    Ok(all)
}
