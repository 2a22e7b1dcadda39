//! When to count, to weigh and to restart. Each costs more than a conflict.

use super::analysis::Analysis;
use super::counting::count;
use super::shares::Shares;
use super::state::{Conflict, State};
use super::subsets::rule_out_by_subsets;
use super::weighing::weigh;

/// The conflicts between two counts. The gap grows while counts find nothing.
const SHORTEST_GAP: u64 = 6;
const LONGEST_GAP: u64 = 256;
/// The sweeps before the weights are first tried. Each try that fails doubles that, up to the most.
const FIRST_RUN: u64 = 4;
const LONGEST_RUN: u64 = 128;
/// The bounds on the sweeps of all the tries in one turn, during which nothing asks the budget.
const LEAST_SWEEPS: u64 = 28;
const MOST_SWEEPS: u64 = 10_000;

/// The conflicts before a search first counts, and before it first weighs, which is no sooner.
#[derive(Clone, Copy)]
pub struct Patience {
    pub counting: u64,
    pub weighing: u64,
    /// When a search that is slow to count has a quicker one check that there is any solution.
    /// Its own solution is one that users see, so nothing new may steer its guesses.
    pub checking: Option<u64>,
}

impl Patience {
    /// Ordinary puzzles gain by counting, and nothing by weighing.
    pub const USUAL: Patience = Patience { counting: 2, weighing: 200, checking: None };
}

/// Its times are numbers of conflicts.
pub struct Schedule {
    pub conflicts: u64,
    /// The shortest run between restarts.
    pub restart_unit: u64,
    /// Whether the search must make the guesses that it always has.
    is_pinned: bool,
    first_count: u64,
    next_count: u64,
    gap: u64,
    next_weighing: u64,
    /// The sweeps of the next try.
    run: u64,
    shares: Shares,
}

impl Schedule {
    pub fn new(Patience { counting, weighing, checking }: Patience) -> Schedule {
        Schedule {
            conflicts: 0,
            // Where counts are tight, an early guess that is wrong takes long to refute.
            restart_unit: (weighing / 2).clamp(10, 100),
            is_pinned: checking.is_some(),
            first_count: counting,
            next_count: counting,
            gap: 1,
            next_weighing: weighing,
            run: FIRST_RUN,
            shares: Shares::default(),
        }
    }

    /// A deeper search for shorter clauses does not pay, but it steers the guesses.
    pub fn minimizing_depth(&self) -> usize {
        if self.is_pinned { 6 } else { 0 }
    }

    /// Propagates, and does what else is due. That may take the state back to an earlier level.
    #[inline]
    pub fn deduce(
        &mut self,
        state: &mut State<'_>,
        analysis: &mut Analysis,
    ) -> Result<(), Conflict> {
        state.propagate()?;
        if self.conflicts >= self.next_count {
            self.take_stock(state, analysis)?;
        }
        // The first count has found the subsets that were there from the start.
        let seeks_subsets = !self.is_pinned && self.conflicts >= self.first_count;
        while seeks_subsets && state.examined < state.trail.len() {
            rule_out_by_subsets(state);
            state.propagate()?;
        }
        Ok(())
    }

    fn take_stock(
        &mut self,
        state: &mut State<'_>,
        analysis: &mut Analysis,
    ) -> Result<(), Conflict> {
        // Level 0 is where candidates can be ruled out for good.
        if self.next_count == self.first_count {
            state.backtrack_to(0);
        }
        if self.conflicts >= self.next_weighing && state.groups.size.side() <= Shares::MOST_SYMBOLS
        {
            self.weigh(state)?;
            if !self.is_pinned {
                analysis.prefer_shares(&self.shares);
            }
        }
        let shortest = if self.is_pinned { 1 } else { SHORTEST_GAP };
        self.gap = self.gap.max(shortest);
        loop {
            let known = state.trail.len();
            self.next_count = self.conflicts + self.gap;
            count(state).inspect_err(|_| {
                (self.next_count, self.gap) = (self.conflicts + shortest, shortest)
            })?;
            if state.trail.len() == known {
                self.gap = LONGEST_GAP.min(2 * self.gap);
                return Ok(());
            }
            state.propagate()?;
        }
    }

    fn weigh(&mut self, state: &mut State<'_>) -> Result<(), Conflict> {
        // Sweeps in step with the conflicts keep weighing to a share of the time.
        self.next_weighing = 2 * self.conflicts + 1;
        let mut sweeps = (2 * self.conflicts).clamp(LEAST_SWEEPS, MOST_SWEEPS);
        state.backtrack_to(0);
        while sweeps > 0 {
            let known = state.trail.len();
            sweeps = sweeps.saturating_sub(self.run);
            weigh(state, &mut self.shares, self.run)?;
            state.propagate()?;
            if state.trail.len() == known {
                self.run = LONGEST_RUN.min(2 * self.run);
            }
        }
        Ok(())
    }
}
