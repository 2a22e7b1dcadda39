use super::{Cell, Symbol};

/// A symbol that a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub symbol: Symbol,
}
