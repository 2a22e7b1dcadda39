use std::fmt;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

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
    /// Tables by place or by symbol have this many entries, whatever the size.
    pub const MAX_SIDE: usize = 16;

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
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}
