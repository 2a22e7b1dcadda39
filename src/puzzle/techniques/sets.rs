//! Small sets that the techniques reason with.

use std::ops::{BitAnd, BitOr, Sub};

use crate::puzzle::grid::{Cell, SymbolSet};

/// A set of cells of either size of grid. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; 4]);

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.key() / 64] >> (cell.key() % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.key() / 64] |= 1 << (cell.key() % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    pub fn has_at_least_two(&self) -> bool {
        let (mut words_in_use, mut beyond_one) = (0, 0);
        for word in self.0 {
            words_in_use += usize::from(word != 0);
            beyond_one |= word & word.wrapping_sub(1);
        }
        words_in_use >= 2 || beyond_one != 0
    }

    fn zip(self, other: CellSet, operation: impl Fn(u64, u64) -> u64) -> CellSet {
        let ([a, b, c, d], [w, x, y, z]) = (self.0, other.0);
        CellSet([operation(a, w), operation(b, x), operation(c, y), operation(d, z)])
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let (number, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let key = 64 * number + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(Cell::new(key / 16, key % 16))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        self.zip(other, |one, other| one & other)
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        self.zip(other, |one, other| one | other)
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    fn sub(self, other: CellSet) -> CellSet {
        self.zip(other, |one, other| one & !other)
    }
}

/// Places within one house, or numbers of parallel houses, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Places(pub u16);

impl Places {
    pub const fn only(place: usize) -> Places {
        Places(1 << place)
    }

    pub const fn size(self) -> usize {
        SymbolSet::of_bits(self.0).size()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The place, if there is exactly one.
    pub const fn sole(self) -> Option<usize> {
        if self.0 != 0 && self.0 & (self.0 - 1) == 0 {
            Some(self.0.trailing_zeros() as usize)
        } else {
            None
        }
    }

    pub fn each(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let place = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(place)
        })
    }
}

impl BitOr for Places {
    type Output = Places;

    fn bitor(self, other: Places) -> Places {
        Places(self.0 | other.0)
    }
}

impl Sub for Places {
    type Output = Places;

    fn sub(self, other: Places) -> Places {
        Places(self.0 & !other.0)
    }
}

/// Asks `accept` about each choice of `count` of the `masks` that, together with `start`, have
/// `width` bits in all, until it has an answer. It gets the chosen indices and those bits, and
/// choices come by increasing bit mask. A mask of 0 is never chosen.
///
/// Naked sets, hidden sets and fish are all this one search, on different tables.
pub fn find_cover<T>(
    masks: &[u16],
    count: usize,
    start: u16,
    width: usize,
    accept: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    let eligible = (0..)
        .zip(masks)
        .fold(0, |eligible, (index, &mask): (u32, _)| eligible | u16::from(mask != 0) << index);
    extend_cover(masks, Places(eligible), count, (0, start), width, accept)
}

fn extend_cover<T>(
    masks: &[u16],
    eligible: Places,
    count: usize,
    (chosen, union): (u16, u16),
    width: usize,
    accept: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    if count == 0 {
        return (Places(union).size() == width).then(|| accept(chosen, union))?;
    }
    eligible.each().skip(count - 1).find_map(|top| {
        let (wider, lower) = (union | masks[top], Places(eligible.0 & ((1 << top) - 1)));
        (Places(wider).size() <= width).then(|| {
            extend_cover(masks, lower, count - 1, (chosen | 1 << top, wider), width, accept)
        })?
    })
}

/// The mask, if it has from two to `most` bits, and so can be part of a set of `most`.
pub fn if_within(mask: u16, most: usize) -> u16 {
    if (2..=most).contains(&Places(mask).size()) { mask } else { 0 }
}
