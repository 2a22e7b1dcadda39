//! Every record or family draws a random number, and those with the lowest are the sample.

use std::collections::BTreeMap;

pub struct Draw {
    wanted: usize,
    /// The lowest numbers so far, and how many records have each.
    lowest: BTreeMap<u64, usize>,
}

impl Draw {
    pub fn new(wanted: usize) -> Draw {
        Draw { wanted, lowest: BTreeMap::new() }
    }

    /// Says whether a record with this number may still be drawn.
    pub fn enter(&mut self, number: u64) -> bool {
        let is_full = self.lowest.len() >= self.wanted;
        if is_full && self.lowest.last_key_value().is_none_or(|(&highest, _)| number > highest) {
            return false;
        }
        *self.lowest.entry(number).or_default() += 1;
        if self.lowest.len() > self.wanted {
            self.lowest.pop_last();
        }
        true
    }

    /// Passes over the families that are too large to fit, unless one is needed to have enough.
    /// Gives the number of records that are drawn.
    pub fn close(&mut self) -> usize {
        let (mut taken, mut smallest_passed) = (0, None);
        self.lowest.retain(|&number, &mut size| {
            let fits = taken + size <= self.wanted;
            if fits {
                taken += size;
            } else if smallest_passed.is_none_or(|(_, least)| size < least) {
                smallest_passed = Some((number, size));
            }
            fits
        });
        self.lowest.extend(smallest_passed.filter(|_| taken < self.wanted));
        self.lowest.values().sum()
    }

    pub fn has(&self, number: u64) -> bool {
        self.lowest.contains_key(&number)
    }
}
