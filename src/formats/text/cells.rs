//! Cells as text, in an alphabet and with a mark for empty. Layouts are written with these.

use std::ops::Range;

use super::variants::ruled;
use super::{Alphabet, WriteError};
use crate::puzzle::grid::{Cell, Grid};

pub struct CellWriter {
    pub alphabet: Alphabet,
    pub empty: u8,
    pub is_framed: bool,
    /// Whether a line must say its size, as the file's first board has another.
    pub states_size: bool,
}

impl CellWriter {
    /// Refuses a grid whose symbols or empty cells would read back as others.
    pub fn check(&self, grid: &Grid) -> Result<(), WriteError> {
        let CellWriter { alphabet, empty, .. } = *self;
        let (size, mark) = (grid.size(), char::from(empty));
        if empty == b'X' && Alphabet::Letters.characters(size).contains(&empty) {
            return Err(WriteError::SymbolAsEmpty { mark, alphabet: Alphabet::Letters, size });
        }
        if empty == b' ' && !self.is_framed && !size.is_of_exercises() {
            return Err(WriteError::SpaceInOtherSize);
        }
        if b"_-*".contains(&empty) && grid.clue_count() == 0 && !size.is_of_exercises() {
            return Err(WriteError::LikeFrame(mark));
        }
        if alphabet == Alphabet::Letters || (grid.clue_count() == 0 && empty != b'0') {
            return Ok(());
        }
        let symbols = alphabet.characters(size);
        let spelt = |&value: &u8| Some(symbols[usize::from(value.checked_sub(1)?)]);
        let characters = || grid.values().iter().filter_map(spelt);
        let has_digit = characters().any(|own| (b'1'..=b'9').contains(&own));
        let zeros_seem_empty = !grid.values().contains(&0)
            && characters().filter(|&own| own == b'0').count() > size.side();
        match (alphabet, empty) {
            _ if zeros_seem_empty => Err(WriteError::TooManyZeros(size)),
            (Alphabet::Hex, b'0') => Err(WriteError::SymbolAsEmpty { mark, alphabet, size }),
            (Alphabet::Numbers, b' ') if !self.is_framed => Err(WriteError::SpaceAmongNumbers),
            (Alphabet::Hex | Alphabet::Alnum, _) if !has_digit && grid.clue_count() > 0 => {
                Err(WriteError::NoDigit { alphabet, size })
            }
            _ => Ok(()),
        }
    }

    pub fn is_numbers(&self) -> bool {
        self.alphabet == Alphabet::Numbers
    }

    /// What must stand between two cells.
    pub fn gap(&self) -> &'static str {
        if self.is_numbers() { " " } else { "" }
    }

    /// One character, or two for numbers.
    pub fn cell(&self, grid: &Grid, cell: Cell, out: &mut Vec<u8>) {
        match grid.get(cell) {
            Some(own) if self.is_numbers() => out.extend(format!("{:2}", own.rank() + 1).bytes()),
            None if self.is_numbers() => out.extend([b' ', self.empty]),
            Some(symbol) => out.push(self.alphabet.characters(grid.size())[symbol.rank()]),
            None => out.push(self.empty),
        }
    }

    /// All cells and the rules, between two texts.
    #[inline]
    pub fn between(&self, before: &str, grid: &Grid, after: &str, out: &mut Vec<u8>) {
        out.extend_from_slice(before.as_bytes());
        self.line(grid, out);
        if !grid.is_classic_nine() {
            out.extend(ruled::suffix(grid, self.states_size).bytes());
        }
        out.extend_from_slice(after.as_bytes());
    }

    pub fn line(&self, grid: &Grid, out: &mut Vec<u8>) {
        // With its length known, this is a few vector instructions.
        if let Ok(mut line) = <[u8; 81]>::try_from(grid.values()) {
            let empty = self.empty;
            line.iter_mut().for_each(|own| *own = if *own == 0 { empty } else { b'0' + *own });
            return out.extend_from_slice(&line);
        }
        self.run(grid, 0..grid.size().cell_count(), self.gap(), out);
    }

    /// The cells at these places, which count row by row.
    pub fn run(&self, grid: &Grid, places: Range<usize>, gap: &str, out: &mut Vec<u8>) {
        let side = grid.size().side();
        for place in places.clone() {
            out.extend(if place > places.start { gap } else { "" }.bytes());
            self.cell(grid, Cell::new(place / side, place % side), out);
        }
    }

    pub fn rows(&self, grid: &Grid, gap: &str, out: &mut Vec<u8>) {
        let side = grid.size().side();
        for row in 0..side {
            self.run(grid, row * side..(row + 1) * side, gap, out);
            out.push(b'\n');
        }
    }
}
