use std::fmt;

use super::{Cell, Size};

/// A group of cells in which no symbol may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    Row(usize),
    Column(usize),
    /// Named by its top left cell.
    Block(Cell),
}

impl Unit {
    /// The block with this number, in reading order.
    pub const fn block(number: usize, size: Size) -> Unit {
        let side = size.block_side();
        Unit::Block(Cell::new(number / side * side, number % side * side))
    }

    /// The unit's cells, in reading order.
    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> + Clone {
        (0..size.side()).map(move |place| match self {
            Unit::Row(row) => Cell::new(row, place),
            Unit::Column(column) => Cell::new(place, column),
            Unit::Block(corner) => {
                let side = size.block_side();
                Cell::new(corner.row() + place / side, corner.column() + place % side)
            }
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unit::Row(row) => write!(f, "Row {row}"),
            Unit::Column(column) => write!(f, "Column {column}"),
            Unit::Block(corner) => write!(f, "Block at {corner}"),
        }
    }
}
