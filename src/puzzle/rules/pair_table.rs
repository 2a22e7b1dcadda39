use std::sync::Arc;

use crate::puzzle::geometry::{Size, Symbol, SymbolSet};

/// The pairs of symbols that two cells may hold: for each symbol of the first, those of the second.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PairTable(Arc<[SymbolSet]>);

impl PairTable {
    /// `allows` gets the symbols' numbers.
    pub fn new(size: Size, allows: impl Fn(u32, u32) -> bool) -> PairTable {
        let partners = |first: Symbol| size.symbols_where(|second| allows(first.number(), second));
        PairTable(size.symbols().map(partners).collect())
    }

    #[inline]
    pub fn partners(&self, first: Symbol) -> SymbolSet {
        self.0[first.rank()]
    }

    /// What is left of two cells' candidates if each needs a partner in the other.
    #[inline]
    pub fn narrowed(&self, [first, second]: [SymbolSet; 2]) -> [SymbolSet; 2] {
        let (mut kept, mut partners) = (0, SymbolSet::EMPTY);
        for symbol in first {
            let own = self.partners(symbol) & second;
            kept |= u32::from(!own.is_empty()) << symbol.rank();
            partners = partners | own;
        }
        [SymbolSet::of_bits(kept), partners]
    }
}
