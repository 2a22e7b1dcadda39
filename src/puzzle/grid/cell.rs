use std::fmt;

use super::Size;

/// A place in a grid. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// Above every `key`.
    pub const KEYS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

    pub const fn new(row: usize, column: usize) -> Cell {
        Cell { row: row as u8, column: column as u8 }
    }

    /// The cell at a user's indices, if the grid has one there.
    pub fn checked(row: i64, column: i64, size: Size) -> Option<Cell> {
        let inside = |index: i64| usize::try_from(index).ok().filter(|&index| index < size.side());
        Some(Cell::new(inside(row)?, inside(column)?))
    }

    pub const fn at_index(index: usize, size: Size) -> Cell {
        match size {
            // A constant divisor in each arm spares a division.
            Size::Nine => Cell::new(index / 9, index % 9),
            Size::Sixteen => Cell::new(index / 16, index % 16),
        }
    }

    pub const fn row(self) -> usize {
        self.row as usize
    }

    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// A number that is the same on both sizes of grid, and grows in reading order.
    pub const fn key(self) -> usize {
        ((self.row * Size::MAX_SIDE as u8) | self.column) as usize
    }

    pub const fn with_key(key: usize) -> Cell {
        Cell::new(key / Size::MAX_SIDE, key % Size::MAX_SIDE)
    }

    /// The place in reading order.
    pub const fn index(self, size: Size) -> usize {
        self.row() * size.side() + self.column()
    }
}

impl Size {
    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| Cell::at_index(index, self))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}
