//! When to count and to weigh. Both cost more than a conflict, and most boards need neither.

use super::counting::count;
use super::state::{Conflict, State};
use super::weighing::weigh;

/// The most conflicts between two counts, while counts find nothing.
const LONGEST_GAP: u64 = 64;
/// The conflicts between the first count and the first weighing.
const FIRST_WEIGHING: u64 = 200;

/// Its times are numbers of conflicts.
pub struct Schedule {
    pub conflicts: u64,
    patience: u64,
    next_count: u64,
    gap: u64,
    next_weighing: u64,
}

impl Schedule {
    /// For so many conflicts, the search goes as if it could not count.
    pub fn new(patience: u64) -> Schedule {
        let next_weighing = patience + FIRST_WEIGHING;
        Schedule { conflicts: 0, patience, next_count: patience, gap: 1, next_weighing }
    }

    /// Propagates, and does what else is due. That may take the state back to an earlier level.
    #[inline]
    pub fn deduce(&mut self, state: &mut State) -> Result<(), Conflict> {
        state.propagate()?;
        if self.conflicts < self.next_count { Ok(()) } else { self.take_stock(state) }
    }

    fn take_stock(&mut self, state: &mut State) -> Result<(), Conflict> {
        // Level 0 is where candidates can be ruled out for good.
        if self.next_count == self.patience {
            state.backtrack_to(0);
        }
        if self.conflicts >= self.next_weighing {
            // Sweeps in step with the conflicts keep weighing to a fixed share of the time.
            let waited = self.conflicts - self.patience;
            self.next_weighing = self.patience + 3 * waited;
            state.backtrack_to(0);
            weigh(state, waited / 3)?;
            state.propagate()?;
        }
        loop {
            let known = state.trail.len();
            self.next_count = self.conflicts + self.gap;
            count(state).inspect_err(|_| (self.next_count, self.gap) = (self.conflicts + 1, 1))?;
            if state.trail.len() == known {
                self.gap = LONGEST_GAP.min(2 * self.gap);
                return Ok(());
            }
            state.propagate()?;
        }
    }
}
