//! The families of puzzles that `dedupe` has met.

use std::collections::HashSet;

use super::answer::Class;
use super::collector::Answered;
use crate::puzzle::grid::Grid;

/// A canonical form, 27 cells to twelve bytes. It is exact: no two families share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Family([[u8; 12]; 3]);

impl Family {
    pub fn of_canonical(form: &Grid) -> Family {
        let mut family = Family([[0; 12]; 3]);
        for (bytes, band) in family.0.iter_mut().zip(form.values().chunks(27)) {
            let number = band.iter().fold(0u128, |number, &value| 10 * number + u128::from(value));
            bytes.copy_from_slice(&number.to_le_bytes()[..12]);
        }
        family
    }
}

#[derive(Default)]
pub struct Families(HashSet<Family>);

impl Families {
    /// Takes the records of families that have been met out of the output, and notes the others.
    pub fn drop_twins(&mut self, answered: &mut Answered) {
        if answered.families.is_empty() {
            return;
        }
        let (mut kept, mut copied) = (Vec::with_capacity(answered.out.len()), 0);
        let mut complaints = answered.complaints.iter_mut().peekable();
        for (place, family) in answered.families.drain(..) {
            while let Some((at, _)) = complaints.next_if(|(at, _)| *at <= place.start) {
                *at -= copied - kept.len();
            }
            let is_new = self.0.insert(family);
            kept.extend_from_slice(
                &answered.out[copied..if is_new { place.end } else { place.start }],
            );
            copied = place.end;
            answered.tally.add(if is_new { Class::Passed } else { Class::Dropped }, 1);
        }
        complaints.for_each(|(at, _)| *at -= copied - kept.len());
        kept.extend_from_slice(&answered.out[copied..]);
        answered.out = kept;
    }
}
