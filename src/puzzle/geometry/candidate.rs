use super::{Cell, Symbol, SymbolSet};

/// A symbol that a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub symbol: Symbol,
}

impl SymbolSet {
    #[inline]
    pub fn at(self, cell: Cell) -> impl Iterator<Item = Candidate> {
        self.map(move |symbol| Candidate { cell, symbol })
    }
}
