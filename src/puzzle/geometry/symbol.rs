use std::ops::Not;

use super::Size;
use crate::support::bits::{self, set_operators};

/// What a filled cell holds: `1` up on sides to 9, and `A` up on larger ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u8);

impl Symbol {
    /// The symbol with this rank, counted from 0.
    pub const fn new(rank: usize) -> Symbol {
        Symbol(rank as u8)
    }

    pub fn from_char(character: char, size: Size) -> Option<Symbol> {
        let rank = (character as usize).checked_sub(first_character(size).into())?;
        (rank < size.side()).then(|| Symbol::new(rank))
    }

    pub const fn rank(self) -> usize {
        self.0 as usize
    }

    /// What it counts for in a sum, from 1.
    pub const fn number(self) -> u32 {
        self.0 as u32 + 1
    }

    pub fn to_char(self, size: Size) -> char {
        char::from(first_character(size) + self.0)
    }
}

const fn first_character(size: Size) -> u8 {
    if size.side() <= 9 { b'1' } else { b'A' }
}

/// A set of symbols, which iterates from the smallest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SymbolSet(u32);

impl SymbolSet {
    pub const EMPTY: SymbolSet = SymbolSet(0);

    /// The set with a symbol for each bit, from the lowest.
    pub const fn of_bits(bits: u32) -> SymbolSet {
        SymbolSet(bits)
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    pub const fn size(self) -> usize {
        bits::count(self.0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The number of its smallest symbol. It is not empty.
    pub const fn lowest(self) -> u32 {
        self.0.trailing_zeros() + 1
    }

    /// The number of its largest symbol.
    pub const fn highest(self) -> u32 {
        u32::BITS - self.0.leading_zeros()
    }

    /// Those of its symbols whose numbers are from `low` to `high`.
    pub fn within(self, low: i32, high: i32) -> SymbolSet {
        let up_to = |number: i32| (1u32 << number.clamp(0, 31)) - 1;
        SymbolSet(self.0 & up_to(high) & !up_to(low - 1))
    }

    pub const fn contains(self, symbol: Symbol) -> bool {
        self.0 & (1 << symbol.0) != 0
    }

    fn zip(self, other: SymbolSet, operation: impl Fn(u32, u32) -> u32) -> SymbolSet {
        SymbolSet(operation(self.0, other.0))
    }

    pub const fn insert(&mut self, symbol: Symbol) {
        self.0 |= 1 << symbol.0;
    }
}

impl Size {
    /// The symbols whose numbers pass the test.
    pub fn symbols_where(self, test: impl Fn(u32) -> bool) -> SymbolSet {
        self.symbols().filter(|symbol| test(symbol.number())).collect()
    }

    pub const fn symbols(self) -> SymbolSet {
        SymbolSet::of_bits(u32::MAX >> (32 - self.side()))
    }
}

impl Iterator for SymbolSet {
    type Item = Symbol;

    #[inline]
    fn next(&mut self) -> Option<Symbol> {
        let mut rest = self.0.into();
        let smallest = bits::take_lowest(&mut rest)?;
        self.0 = rest as u32;
        Some(Symbol::new(smallest))
    }
}

impl FromIterator<Symbol> for SymbolSet {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> SymbolSet {
        SymbolSet(symbols.into_iter().fold(0, |bits, symbol| bits | 1 << symbol.0))
    }
}

impl From<Symbol> for SymbolSet {
    fn from(symbol: Symbol) -> SymbolSet {
        SymbolSet(1 << symbol.0)
    }
}

set_operators!(SymbolSet);

/// All other symbols, even those that the grid's size does not have.
impl Not for SymbolSet {
    type Output = SymbolSet;

    fn not(self) -> SymbolSet {
        SymbolSet(!self.0)
    }
}
