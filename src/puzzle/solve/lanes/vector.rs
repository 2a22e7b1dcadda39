//! Sixteen lanes of sixteen bits, on any processor. `avx2` has the same operations.

use wide::{bytemuck, i16x16};

pub const LANES: usize = 16;

/// One value for each lane, as it lies in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Words(pub [u16; LANES]);

/// A set of instructions. Having a value of it is the right to use them.
pub trait Simd: Copy {
    type Vector: Copy;

    fn splat(self, word: u16) -> Self::Vector;
    fn load(self, words: &Words) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Words;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a` without the bits of `b`.
    fn without(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Wraps round.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Of lanes that are below 2¹⁵.
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The sum of the lanes, each of which is below 128.
    fn total(self, vector: Self::Vector) -> u32;
    /// All ones where the lanes are equal, and zero elsewhere.
    fn equal(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `then` where `mask`, a result of `equal`, is set.
    fn select(self, mask: Self::Vector, then: Self::Vector, other: Self::Vector) -> Self::Vector;
    /// With the lanes as four rows of four, each of the first three columns takes the next of them.
    fn rotate_across(self, vector: Self::Vector) -> Self::Vector;
    /// Likewise, each of the first three rows takes the next of them.
    fn rotate_down(self, vector: Self::Vector) -> Self::Vector;
    /// A bit for each lane of a result of `equal`.
    fn lanes_of(self, mask: Self::Vector) -> u16;
}

/// The vector instructions that every processor of the target has, or none: `wide` decides that
/// when the program is compiled.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

macro_rules! operations {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            $body
        }
    )*};
}

impl Simd for Portable {
    type Vector = i16x16;

    operations! {
        fn splat(word: u16) -> i16x16 = i16x16::splat(word.cast_signed());
        fn load(words: &Words) -> i16x16 = bytemuck::cast(words.0);
        fn store(vector: i16x16) -> Words = Words(bytemuck::cast(vector));
        fn and(a: i16x16, b: i16x16) -> i16x16 = a & b;
        fn or(a: i16x16, b: i16x16) -> i16x16 = a | b;
        fn without(a: i16x16, b: i16x16) -> i16x16 = a & !b;
        fn add(a: i16x16, b: i16x16) -> i16x16 = a + b;
        fn min(a: i16x16, b: i16x16) -> i16x16 = a.min(b);
        fn total(vector: i16x16) -> u32 = vector.reduce_add().cast_unsigned().into();
        fn equal(a: i16x16, b: i16x16) -> i16x16 = a.simd_eq(b);
        fn select(mask: i16x16, then: i16x16, otherwise: i16x16) -> i16x16 = (then & mask) | (otherwise & !mask);
        fn rotate_across(vector: i16x16) -> i16x16 = {
            let lanes = vector.to_array();
            i16x16::from_array(each!(lane in [1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15] => lanes[lane]))
        };
        fn rotate_down(vector: i16x16) -> i16x16 = {
            let [a, b, c, d]: [u64; 4] = bytemuck::cast(vector);
            bytemuck::cast([b, c, a, d])
        };
        fn lanes_of(mask: i16x16) -> u16 = mask.to_bitmask() as u16;
    }
}
