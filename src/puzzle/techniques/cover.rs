//! The one search behind naked sets, hidden sets and fish, which differ only in their tables.

use crate::puzzle::grid::Size;
use crate::support::bits::{self, ones};

pub type Masks = [u32; Size::MAX_SIDE];

/// Asks `accept` about each `count` of the masks that have just `count` bits between them.
#[inline]
pub fn find_set<T>(
    masks: impl Iterator<Item = u32>,
    count: usize,
    mut accept: impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    let (mut usable, mut eligible) = (Masks::default(), 0);
    for (index, (own, mask)) in usable.iter_mut().zip(masks).enumerate() {
        *own = mask;
        eligible |= u32::from(if_within(mask, count) != 0) << index;
    }
    extend_cover(&usable, eligible, count, (0, 0), count, &mut accept)
}

/// Asks `accept` about each choice of `count` of the `masks` that, together with `start`, have
/// `width` bits in all, until it has an answer. It gets the chosen indices and those bits, and
/// choices come by increasing bit mask. A mask of 0 is never chosen.
pub fn find_cover<T>(
    masks: &Masks,
    count: usize,
    start: u32,
    width: usize,
    accept: &mut impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    let usable = masks.iter().map(|&mask| u32::from(mask != 0));
    let eligible = usable.enumerate().fold(0, |all, (index, bit)| all | bit << index);
    extend_cover(masks, eligible, count, (0, start), width, accept)
}

fn extend_cover<T>(
    masks: &Masks,
    eligible: u32,
    count: usize,
    (chosen, union): (u32, u32),
    width: usize,
    accept: &mut impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    if count == 0 {
        return (bits::count(union) == width).then(|| accept(chosen, union))?;
    }
    ones(eligible).skip(count - 1).find_map(|top| {
        let (wider, lower) = (union | masks[top], eligible & ((1 << top) - 1));
        match bits::count(wider) {
            bits if count == 1 => (bits == width).then(|| accept(chosen | 1 << top, wider))?,
            bits if bits > width => None,
            _ => extend_cover(masks, lower, count - 1, (chosen | 1 << top, wider), width, accept),
        }
    })
}

/// The mask, if it has from two to `most` bits, and so can be part of a set of `most`.
#[inline]
pub fn if_within(mask: u32, most: usize) -> u32 {
    if (2..=most).contains(&bits::count(mask)) { mask } else { 0 }
}
