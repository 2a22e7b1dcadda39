//! Random numbers that are the same for a seed on every machine and in every release.
//!
//! Only ChaCha's output is taken from a library. How it becomes a choice or a shuffle is fixed here.

use std::hash::{BuildHasher, RandomState};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng as _, SeedableRng};

/// Keeps the uses of one seed apart.
#[derive(Clone, Copy)]
pub enum Purpose {
    Puzzle = 0,
    Number = 1,
    Twin = 2,
    Sample = 3,
}

pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The generator for the thing with this `index`. It does not depend on that for any other.
    pub fn new(seed: u64, purpose: Purpose, index: u64) -> Rng {
        let mut key = [0; 32];
        for (part, word) in key.chunks_exact_mut(8).zip([seed, purpose as u64, index]) {
            part.copy_from_slice(&word.to_le_bytes());
        }
        Rng(ChaCha8Rng::from_seed(key))
    }

    pub fn number(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 to `bound - 1`, all equally likely. `bound` is not 0.
    #[inline]
    pub fn number_below(&mut self, bound: u64) -> u64 {
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            // A few low halves would favour some results, and are drawn again.
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.number_below(bound as u64) as usize
    }

    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed that depends on these bytes too.
pub fn mixed(seed: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(seed, |seed, &byte| seed.wrapping_mul(31).wrapping_add(byte.into()))
}

/// A seed that differs each time, and is short enough to be exact in any JSON reader.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 16
}

/// A session's seed, and how much of it has been used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedState {
    pub seed: u64,
    pub puzzles: u64,
    pub numbers: u64,
}

impl SeedState {
    pub const fn seeded(seed: u64) -> SeedState {
        SeedState { seed, puzzles: 0, numbers: 0 }
    }
}

impl Default for SeedState {
    fn default() -> SeedState {
        SeedState::seeded(fresh_seed())
    }
}
