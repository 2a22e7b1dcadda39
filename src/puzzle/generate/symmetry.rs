use strum::{EnumIter, IntoStaticStr};

use crate::puzzle::grid::{Cell, Size};
use crate::support::choice::Choice;

/// Of the places of the clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Symmetry {
    #[default]
    None,
    Rotate180,
    Rotate90,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// About the diagonal from the top left.
    Diagonal,
}

impl Choice for Symmetry {}

/// Cells that are all clues or all empty.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    cells: [Cell; 4],
    length: u8,
}

impl Orbit {
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.length.into()]
    }
}

impl Symmetry {
    fn image(self, cell: Cell, size: Size) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), size.side() - 1);
        match self {
            Symmetry::None => cell,
            Symmetry::Rotate180 => Cell::new(last - row, last - column),
            Symmetry::Rotate90 => Cell::new(column, last - row),
            Symmetry::Mirror => Cell::new(row, last - column),
            Symmetry::Flip => Cell::new(last - row, column),
            Symmetry::Diagonal => Cell::new(column, row),
        }
    }

    pub fn holds_for(self, size: Size, is_clue: impl Fn(Cell) -> bool) -> bool {
        size.cells().all(|cell| is_clue(cell) == is_clue(self.image(cell, size)))
    }

    /// In the reading order of their first cells.
    pub fn orbits(self, size: Size) -> Vec<Orbit> {
        let orbit = |first: Cell| {
            let mut orbit = Orbit { cells: [first; 4], length: 1 };
            let mut next = self.image(first, size);
            while next != first {
                orbit.cells[usize::from(orbit.length)] = next;
                (orbit.length, next) = (orbit.length + 1, self.image(next, size));
            }
            orbit.cells().iter().all(|&cell| first <= cell).then_some(orbit)
        };
        size.cells().filter_map(orbit).collect()
    }
}
