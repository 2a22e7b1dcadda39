//! The one search behind naked sets, hidden sets and fish, which differ only in their tables.

use crate::support::bits::{self, ones};

/// Asks `accept` about each choice of `count` of the `masks` that, together with `start`, have
/// `width` bits in all, until it has an answer. It gets the chosen indices and those bits, and
/// choices come by increasing bit mask. A mask of 0 is never chosen.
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
    extend_cover(masks, eligible, count, (0, start), width, accept)
}

fn extend_cover<T>(
    masks: &[u16],
    eligible: u16,
    count: usize,
    (chosen, union): (u16, u16),
    width: usize,
    accept: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    if count == 0 {
        return (bits::count(union) == width).then(|| accept(chosen, union))?;
    }
    ones(eligible).skip(count - 1).find_map(|top| {
        let (wider, lower) = (union | masks[top], eligible & ((1 << top) - 1));
        (bits::count(wider) <= width).then(|| {
            extend_cover(masks, lower, count - 1, (chosen | 1 << top, wider), width, accept)
        })?
    })
}

/// The mask, if it has from two to `most` bits, and so can be part of a set of `most`.
pub fn if_within(mask: u16, most: usize) -> u16 {
    if (2..=most).contains(&bits::count(mask)) { mask } else { 0 }
}
