use std::fmt;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Cell, SymbolSet, Unit};
use crate::support::choice::Choice;

/// The two grids that the program knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
pub enum Size {
    #[default]
    #[strum(serialize = "9")]
    Nine,
    #[strum(serialize = "16")]
    Sixteen,
}

impl Choice for Size {}

impl Size {
    pub fn with_side(side: usize) -> Option<Size> {
        Size::iter().find(|size| size.side() == side)
    }

    pub fn with_cell_count(count: usize) -> Option<Size> {
        Size::iter().find(|size| size.cell_count() == count)
    }

    pub const fn block_side(self) -> usize {
        match self {
            Size::Nine => 3,
            Size::Sixteen => 4,
        }
    }

    pub const fn side(self) -> usize {
        self.block_side() * self.block_side()
    }

    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    pub const fn symbols(self) -> SymbolSet {
        SymbolSet::of_bits(u16::MAX >> (16 - self.side()))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| Cell::at_index(index, self))
    }

    /// Every unit, in the order that `check` uses: rows, columns, blocks.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        let numbers = 0..self.side();
        let rows = numbers.clone().map(Unit::Row);
        let columns = numbers.clone().map(Unit::Column);
        rows.chain(columns).chain(numbers.map(move |number| Unit::block(number, self)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}
