use std::fmt;

use super::Size;

/// A place in a grid. Rows and columns count from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    key: u16,
}

impl Cell {
    /// Above every `key`.
    pub const KEYS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

    pub const fn new(row: usize, column: usize) -> Cell {
        Cell::with_key(row * Size::MAX_SIDE + column)
    }

    /// The cell at a user's indices, if the grid has one there.
    pub fn checked(row: i64, column: i64, size: Size) -> Option<Cell> {
        let inside = |index: i64| usize::try_from(index).ok().filter(|&index| index < size.side());
        Some(Cell::new(inside(row)?, inside(column)?))
    }

    pub const fn at_index(index: usize, size: Size) -> Cell {
        match size.side() {
            // A constant divisor spares a division.
            9 => Cell::new(index / 9, index % 9),
            16 => Cell::new(index / 16, index % 16),
            side => Cell::new(index / side, index % side),
        }
    }

    pub const fn row(self) -> usize {
        self.key() / Size::MAX_SIDE
    }

    pub const fn column(self) -> usize {
        self.key() % Size::MAX_SIDE
    }

    /// A number that is the same on all sizes of grid, and grows in reading order.
    pub const fn key(self) -> usize {
        self.key as usize
    }

    pub const fn with_key(key: usize) -> Cell {
        Cell { key: key as u16 }
    }

    /// The cell so many rows down and columns to the right, if the grid has one there.
    pub fn moved(self, (down, right): (i64, i64), size: Size) -> Option<Cell> {
        Cell::checked(self.row() as i64 + down, self.column() as i64 + right, size)
    }

    /// The cells that share an edge with it, in reading order.
    pub fn neighbours(self, size: Size) -> impl Iterator<Item = Cell> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |own| self.moved(own, size))
    }

    /// Whether the two share an edge.
    pub fn is_beside(self, other: Cell) -> bool {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column()) == 1
    }

    /// The place in reading order.
    pub const fn index(self, size: Size) -> usize {
        self.key() - self.row() * (Size::MAX_SIDE - size.side())
    }
}

impl Size {
    /// Above the `key` of each of its cells.
    pub const fn key_count(self) -> usize {
        Cell::new(self.side() - 1, self.side() - 1).key() + 1
    }

    /// Each two cells that are one of these moves apart.
    pub fn pairs(self, moves: &[(i64, i64)]) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(move |cell| {
            moves.iter().filter_map(move |&step| Some([cell, cell.moved(step, self)?]))
        })
    }

    /// Each two cells that share an edge.
    pub fn neighbours(self) -> impl Iterator<Item = [Cell; 2]> {
        self.pairs(&[(0, 1), (1, 0)])
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| Cell::at_index(index, self))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
