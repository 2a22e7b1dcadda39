//! A position's candidates go by consecutive numbers here, so that tables and sets are small.

use std::ops::Not;

use crate::support::bits::ones;

/// A node, by the number of its candidate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(u16);

impl NodeId {
    #[inline]
    pub fn off(number: usize) -> NodeId {
        NodeId(2 * number as u16)
    }

    #[inline]
    pub fn on(number: usize) -> NodeId {
        !NodeId::off(number)
    }

    #[inline]
    pub fn number(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for NodeId {
    type Output = NodeId;

    #[inline]
    fn not(self) -> NodeId {
        NodeId(self.0 ^ 1)
    }
}

/// Part of a set of candidates. One is enough for nearly every 9×9 position that needs chains.
pub type Block = [u64; 4];
pub const BLOCK_BITS: usize = 256;

pub fn blocks_for(count: usize) -> usize {
    count.div_ceil(BLOCK_BITS).max(1)
}

#[inline(always)]
pub fn union(one: Block, other: Block) -> Block {
    std::array::from_fn(|word| one[word] | other[word])
}

#[inline(always)]
pub fn intersection(one: Block, other: Block) -> Block {
    std::array::from_fn(|word| one[word] & other[word])
}

/// A set of candidates, which is its blocks.
pub trait Numbers {
    fn has(&self, number: usize) -> bool;
    fn put(&mut self, number: usize);
    fn take(&mut self, number: usize);
    fn has_any(&self) -> bool;
    /// From the smallest.
    fn each(&self, visit: impl FnMut(usize));
}

impl Numbers for [Block] {
    #[inline(always)]
    fn has(&self, number: usize) -> bool {
        self.as_flattened()[number / 64] >> (number % 64) & 1 == 1
    }

    #[inline(always)]
    fn put(&mut self, number: usize) {
        self.as_flattened_mut()[number / 64] |= 1 << (number % 64);
    }

    #[inline(always)]
    fn take(&mut self, number: usize) {
        self.as_flattened_mut()[number / 64] &= !(1 << (number % 64));
    }

    #[inline(always)]
    fn has_any(&self) -> bool {
        self.iter().any(|&[first, second, third, fourth]| first | second | third | fourth != 0)
    }

    #[inline(always)]
    fn each(&self, mut visit: impl FnMut(usize)) {
        for (word, &bits) in self.as_flattened().iter().enumerate() {
            for bit in ones(bits) {
                visit(64 * word + bit);
            }
        }
    }
}

/// Lists that belong to the candidates, one after another.
pub struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    pub fn new(count: usize, usual: usize, mut fill: impl FnMut(usize, &mut Vec<T>)) -> Lists<T> {
        let (mut items, mut starts) = (Vec::with_capacity(usual * count), vec![0; count + 1]);
        for number in 0..count {
            fill(number, &mut items);
            starts[number + 1] = items.len() as u32;
        }
        Lists { items, starts }
    }

    #[inline(always)]
    pub fn of(&self, number: usize) -> &[T] {
        let ends = &self.starts[number..number + 2];
        &self.items[ends[0] as usize..ends[1] as usize]
    }
}
