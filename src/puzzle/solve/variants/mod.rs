//! The search for grids with rules: backtracking, with every constraint narrowed at each guess.
//!
//! Sums make long and weak clauses, so this search learns none. It learns where to guess: at the
//! cells and cages where it has lately failed.

mod activity;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod compile;
mod group;
mod network;
mod state;
#[cfg(test)]
mod tests;
mod totals;

use std::collections::VecDeque;

use super::{Found, Problem};
use crate::puzzle::grid::SymbolSet;
use crate::puzzle::rules::Rules;
use crate::support::budget::{Budget, GaveUp};
use activity::{Activity, Guess};
use network::Network;
use state::State;

/// Short searches that are thrown away, so that the first guesses of the real one are informed.
const PROBES: u32 = 5;
const FAILURES_PER_PROBE: u64 = 100;

/// A part of the space that is still to be searched: where a guess is false.
struct Branch {
    slots: Box<[u32]>,
    depth: usize,
    guess: Guess,
}

/// Counts up to `limit` solutions. `has_no_solution` is a second opinion, for a slow search.
pub fn search(
    problem: Problem<'_>,
    rules: &Rules,
    limit: u64,
    has_no_solution: impl FnOnce() -> Result<bool, GaveUp>,
    budget: &Budget,
) -> Result<Found, GaveUp> {
    let (grid, network) = (problem.grid, Network::new(rules));
    let mut state = State::new(&network);
    let allowed = |cell| {
        let own =
            grid.get(cell).map_or(grid.size().symbols() - grid.removed(cell), SymbolSet::from);
        own - problem.excluded.iter().filter(|own| own.0 == cell).map(|own| own.1).collect()
    };
    let mut givens = grid.size().cells().map(allowed).enumerate();
    if givens
        .try_for_each(|(cell, own)| state.keep(cell, own))
        .and_then(|()| state.propagate())
        .is_err()
    {
        return Ok(Found::NONE);
    }
    let (root, activity) = (state.slots.clone(), Activity::new(&network));
    let mut search = Search {
        problem,
        state,
        activity,
        branches: VecDeque::new(),
        found: Found::NONE,
        depth: 0,
    };
    for _ in 0..PROBES {
        if search.run(limit, FAILURES_PER_PROBE, budget)? {
            return Ok(search.found);
        }
        (search.found, search.branches, search.depth) = (Found::NONE, VecDeque::new(), 0);
        search.state.slots.copy_from_slice(&root);
    }
    if has_no_solution()? {
        return Ok(Found::NONE);
    }
    let mut failures = FAILURES_PER_PROBE;
    while !search.run(limit, failures, budget)? {
        // Turning to the oldest branch escapes an early bad guess, as a restart would, and loses no work.
        search.branches.rotate_left(search.branches.len().min(1));
        failures *= 2;
    }
    Ok(search.found)
}

struct Search<'a> {
    problem: Problem<'a>,
    state: State<'a>,
    activity: Activity,
    branches: VecDeque<Branch>,
    found: Found,
    /// The guesses, true or false, that the state rests on.
    depth: usize,
}

impl Search<'_> {
    /// Searches on from a propagated state, and says whether it is done. If not, it has failed so
    /// often since its last solution, and stands at such a state again.
    fn run(&mut self, limit: u64, failures: u64, budget: &Budget) -> Result<bool, GaveUp> {
        let mut failures_left = failures;
        while failures_left > 0 {
            budget.check()?;
            if let Some(guess) = self.activity.best_guess(&self.state) {
                self.branches.push_back(Branch {
                    slots: self.state.slots.clone(),
                    depth: self.depth,
                    guess,
                });
                if self.assume(guess, true) {
                    continue;
                }
                failures_left -= 1;
            } else {
                self.found.count += 1;
                self.found
                    .first
                    .get_or_insert_with(|| self.problem.solution(&self.state.solution()));
                failures_left = failures;
            }
            if self.found.count == limit || !self.backtrack() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Goes to the latest branch that does not fail at once, if there is one.
    fn backtrack(&mut self) -> bool {
        while let Some(Branch { slots, depth, guess }) = self.branches.pop_back() {
            (self.state.slots, self.depth) = (slots, depth);
            if self.assume(guess, false) {
                return true;
            }
        }
        false
    }

    fn assume(&mut self, guess: Guess, truth: bool) -> bool {
        let outcome = guess.apply(&mut self.state, truth);
        self.activity.note(guess, outcome, self.depth, self.state.network);
        self.depth += 1;
        outcome.is_ok()
    }
}
