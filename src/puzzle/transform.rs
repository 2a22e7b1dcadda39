use std::array;

use super::grid::{Candidate, Cell, Grid, Size, Symbol};
use crate::support::random::Rng;

type Permutation = [usize; Size::MAX_SIDE];

/// A way to turn a puzzle into a twin: its lines move, it may be transposed, and its symbols change.
#[derive(Clone, Copy)]
pub struct Transform {
    size: Size,
    /// Where each row goes.
    rows: Permutation,
    columns: Permutation,
    is_transposed: bool,
    symbols: Permutation,
}

impl Transform {
    pub fn identity(size: Size) -> Transform {
        let same = array::from_fn(|own| own);
        Transform { size, rows: same, columns: same, is_transposed: false, symbols: same }
    }

    /// Every twin is as likely as any other.
    pub fn random(size: Size, rng: &mut Rng) -> Transform {
        let (mut own, band) = (Transform::identity(size), size.block_rows());
        for lines in [&mut own.rows, &mut own.columns] {
            let mut bands: Vec<Vec<usize>> =
                lines[..size.side()].chunks(band).map(Vec::from).collect();
            rng.shuffle(&mut bands);
            bands.iter_mut().for_each(|lines| rng.shuffle(lines));
            lines[..size.side()].copy_from_slice(&bands.concat());
        }
        rng.shuffle(&mut own.symbols[..size.side()]);
        Transform { is_transposed: rng.below(2) == 1, ..own }
    }

    /// `symbols` has each of the size's once.
    pub fn relabelling(size: Size, symbols: &[Symbol]) -> Transform {
        let symbols = array::from_fn(|rank| symbols.get(rank).map_or(rank, |own| own.rank()));
        Transform { symbols, ..Transform::identity(size) }
    }

    pub fn transposed(self) -> Transform {
        Transform { is_transposed: !self.is_transposed, ..self }
    }

    /// From top to bottom.
    pub fn flipped(mut self) -> Transform {
        let lines = if self.is_transposed { &mut self.columns } else { &mut self.rows };
        let side = self.size.side();
        lines[..side].iter_mut().for_each(|line| *line = side - 1 - *line);
        self
    }

    /// From left to right.
    pub fn mirrored(self) -> Transform {
        self.transposed().flipped().transposed()
    }

    /// A quarter turn clockwise.
    pub fn rotated(self) -> Transform {
        self.flipped().transposed()
    }

    pub fn candidate(&self, Candidate { cell, symbol }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        let cell = if self.is_transposed { Cell::new(column, row) } else { Cell::new(row, column) };
        Candidate { cell, symbol: Symbol::new(self.symbols[symbol.rank()]) }
    }

    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut twin = Grid::empty(self.size);
        let clues =
            self.size.cells().filter_map(|cell| Some(Candidate { cell, symbol: grid.get(cell)? }));
        clues
            .map(|clue| self.candidate(clue))
            .for_each(|clue| twin.put(clue.cell, Some(clue.symbol)));
        twin
    }
}
