//! Sets of small numbers, kept as the bits of a word.

/// Clears the lowest bit that is set, and gives its place.
#[inline(always)]
pub fn take_lowest(bits: &mut u64) -> Option<usize> {
    let place = (*bits != 0).then(|| bits.trailing_zeros() as usize)?;
    *bits &= *bits - 1;
    Some(place)
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    std::iter::from_fn(move || take_lowest(&mut bits))
}

/// The number of bits that are set, of the lowest 26. A build for any x86-64 may not count them in
/// one instruction, and a table is the next best.
#[inline]
pub const fn count(bits: u32) -> usize {
    const HALF: usize = 1 << 13;
    static COUNTS: [u8; HALF] = {
        let (mut counts, mut own) = ([0; HALF], 0usize);
        while own < HALF {
            counts[own] = own.count_ones() as u8;
            own += 1;
        }
        counts
    };
    debug_assert!((bits as usize) < HALF * HALF);
    (COUNTS[bits as usize % HALF] + COUNTS[bits as usize / HALF % HALF]) as usize
}

/// Gives `&`, `|` and `-` to a set whose `zip` combines its words with those of another.
macro_rules! set_operators {
    (@ [$($words:ident)?] $set:ty, $operator:ident, $method:ident, $on_words:expr) => {
        impl<$(const $words: usize)?> std::ops::$operator for $set {
            type Output = $set;

            #[inline]
            fn $method(self, other: $set) -> $set {
                self.zip(other, $on_words)
            }
        }
    };
    ($set:ty $(, const $words:ident)?) => {
        set_operators!(@ [$($words)?] $set, BitAnd, bitand, |one, other| one & other);
        set_operators!(@ [$($words)?] $set, BitOr, bitor, |one, other| one | other);
        set_operators!(@ [$($words)?] $set, Sub, sub, |one, other| one & !other);
    };
}
pub(crate) use set_operators;

/// A set of numbers below 64 times `WORDS`, which iterates from the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    #[inline]
    pub fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn has_at_least_two(&self) -> bool {
        let (mut words_in_use, mut beyond_one) = (0, 0);
        for word in self.0 {
            words_in_use += usize::from(word != 0);
            beyond_one |= word & word.wrapping_sub(1);
        }
        words_in_use >= 2 || beyond_one != 0
    }

    #[inline]
    pub fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        BitSet(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl<const WORDS: usize> Default for BitSet<WORDS> {
    fn default() -> Self {
        BitSet([0; WORDS])
    }
}

impl<const WORDS: usize> Iterator for BitSet<WORDS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let mut words = self.0.iter_mut().enumerate();
        words.find_map(|(place, word)| Some(64 * place + take_lowest(word)?))
    }
}

impl<const WORDS: usize> FromIterator<usize> for BitSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut set = Self::default();
        numbers.into_iter().for_each(|number| set.insert(number));
        set
    }
}

set_operators!(BitSet<WORDS>, const WORDS);
