use super::Size;

/// What a filled cell holds: `1`–`9` on a 9×9 grid, `A`–`P` on a 16×16 one.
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

    pub fn to_char(self, size: Size) -> char {
        char::from(first_character(size) + self.0)
    }
}

const fn first_character(size: Size) -> u8 {
    match size {
        Size::Nine => b'1',
        Size::Sixteen => b'A',
    }
}

/// A set of symbols, which iterates from the smallest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SymbolSet(u16);

impl SymbolSet {
    pub const EMPTY: SymbolSet = SymbolSet(0);

    pub const fn contains(self, symbol: Symbol) -> bool {
        self.0 & (1 << symbol.0) != 0
    }

    pub const fn insert(&mut self, symbol: Symbol) {
        self.0 |= 1 << symbol.0;
    }
}

impl Iterator for SymbolSet {
    type Item = Symbol;

    fn next(&mut self) -> Option<Symbol> {
        let smallest = (self.0 != 0).then(|| Symbol(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(smallest)
    }
}

impl FromIterator<Symbol> for SymbolSet {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> SymbolSet {
        SymbolSet(symbols.into_iter().fold(0, |bits, symbol| bits | 1 << symbol.0))
    }
}
