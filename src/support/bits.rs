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

/// The number of bits that are set. A build for any x86-64 may not count them in one instruction,
/// and a table is the next best.
#[inline]
pub const fn count(bits: u32) -> usize {
    const COUNTS: &[u8; 256] = &{
        let (mut counts, mut byte) = ([0; 256], 0usize);
        while byte < 256 {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    let [a, b, c, d] = bits.to_le_bytes();
    let high = if bits >> 16 == 0 { 0 } else { COUNTS[c as usize] + COUNTS[d as usize] };
    (COUNTS[a as usize] + COUNTS[b as usize] + high) as usize
}

/// Gives `&`, `|` and `-` to a set whose `zip` combines its words with those of another.
macro_rules! set_operators {
    ($set:ty) => {
        set_operators!($set, BitAnd, bitand, |one, other| one & other);
        set_operators!($set, BitOr, bitor, |one, other| one | other);
        set_operators!($set, Sub, sub, |one, other| one & !other);
    };
    ($set:ty, $operator:ident, $method:ident, $on_words:expr) => {
        impl std::ops::$operator for $set {
            type Output = $set;

            #[inline]
            fn $method(self, other: $set) -> $set {
                self.zip(other, $on_words)
            }
        }
    };
}
pub(crate) use set_operators;
