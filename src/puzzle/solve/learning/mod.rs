//! The general solver, for any size and any regions: search that learns a clause from each failure.
//!
//! Plain backtracking can prove the same small contradiction again under every unrelated guess,
//! which is what makes a trap. Learning proves it once, and steers later guesses towards it.
//! Clauses cannot count, though, so a search that takes long turns to `counting` and `weighing`.
//!
//! Solutions are counted without a clause for each. A path of guesses marks the part of the
//! space that is being searched; when that part is done, the path's last guess is flipped. What
//! is learnt holds everywhere, so the search may jump back or restart, and replay the path.

mod analysis;
mod clauses;
mod counting;
mod groups;
mod matching;
mod schedule;
mod shares;
mod state;
mod subsets;
#[cfg(test)]
mod tests;
mod trades;
mod weighing;

use super::{Found, Problem};
use crate::support::budget::{Budget, GaveUp};
pub use analysis::Analysis;
pub use groups::Groups;
use groups::Literal;
pub use schedule::Patience;
use schedule::Schedule;
use state::{Reason, State};
pub use trades::may_trade;

const STEPS_BETWEEN_CHECKS: u64 = 256;

#[derive(Clone, Copy)]
struct Turn {
    guess: Literal,
    /// Whether the opposite has been searched already.
    is_flipped: bool,
}

/// Counts up to `limit` solutions, of those that do not have the `excluded` symbol in its cell.
/// It knows no rule but the regions.
pub fn search(
    problem: Problem<'_>,
    limit: u64,
    patience: Patience,
    budget: &Budget,
) -> Result<Found, GaveUp> {
    let groups = Groups::of(problem.grid);
    search_with(&groups, &mut Analysis::new(&groups), problem, limit, patience, budget)
}

/// The same, with guesses that go by what the `analysis` has seen in other problems.
pub fn search_with(
    groups: &Groups,
    analysis: &mut Analysis,
    problem: Problem<'_>,
    limit: u64,
    patience: Patience,
    budget: &Budget,
) -> Result<Found, GaveUp> {
    let Some(mut state) = State::new(problem.grid, groups) else { return Ok(Found::NONE) };
    let excluded = problem.excluded.map(|(cell, symbol)| !state.groups.holds(cell, symbol));
    if excluded.is_some_and(|fact| state.require(fact, Reason::Guess).is_err()) {
        return Ok(Found::NONE);
    }
    let schedule = Schedule::new(patience);
    let has_no_solution = |conflicts| {
        Ok(patience.checking == Some(conflicts)
            && search(problem, 1, Patience::USUAL, budget)?.count == 0)
    };
    let search =
        Search { problem, state, analysis, schedule, path: Vec::new(), found: Found::NONE };
    search.run(limit, has_no_solution, budget)
}

struct Search<'a> {
    problem: Problem<'a>,
    state: State<'a>,
    analysis: &'a mut Analysis,
    schedule: Schedule,
    /// Level k + 1 of the state, where it exists, stands for turn k.
    path: Vec<Turn>,
    found: Found,
}

impl Search<'_> {
    fn run(
        mut self,
        limit: u64,
        has_no_solution: impl Fn(u64) -> Result<bool, GaveUp>,
        budget: &Budget,
    ) -> Result<Found, GaveUp> {
        let (mut restarts, mut conflicts_left) = (1, self.schedule.restart_unit);
        for step in 1u64.. {
            if step.is_multiple_of(STEPS_BETWEEN_CHECKS) {
                budget.check()?;
            }
            if let Err(conflict) = self.schedule.deduce(&mut self.state, self.analysis) {
                if self.state.level() == 0 || has_no_solution(self.schedule.conflicts)? {
                    break;
                }
                self.analysis.learn(&mut self.state, conflict, self.schedule.minimizing_depth());
                self.schedule.conflicts += 1;
                conflicts_left = conflicts_left.saturating_sub(1);
            } else if conflicts_left == 0 {
                self.state.restart();
                restarts += 1;
                conflicts_left = self.schedule.restart_unit * luby(restarts);
            } else if !self.go_deeper(limit) {
                break;
            }
        }
        Ok(self.found)
    }

    /// Makes the next guess, and says whether there is more to search.
    fn go_deeper(&mut self, limit: u64) -> bool {
        let level = self.state.level();
        if let Some(&Turn { guess, .. }) = self.path.get(level) {
            if self.state.value(guess) == Some(false) {
                self.path.truncate(level + 1);
                return self.flip_last_turn();
            }
            self.state.guess(guess);
        } else if let Some(guess) = self.analysis.best_guess(&self.state) {
            self.state.guess(guess);
        } else {
            self.found.count += 1;
            self.found.first.get_or_insert_with(|| self.problem.solution(&self.state.solution()));
            let fresh = self.state.guesses_from(self.path.len());
            self.path.extend(fresh.map(|guess| Turn { guess, is_flipped: false }));
            return self.found.count < limit && self.flip_last_turn();
        }
        true
    }

    /// Moves on from a part of the space that is done, and says whether any is left.
    fn flip_last_turn(&mut self) -> bool {
        while self.path.pop_if(|turn| turn.is_flipped).is_some() {}
        let Some(turn) = self.path.last_mut() else { return false };
        *turn = Turn { guess: !turn.guess, is_flipped: true };
        self.state.backtrack_to(self.path.len() - 1);
        true
    }
}

/// Term `n`, from 1, of 1, 1, 2, 1, 1, 2, 4, …: within a small factor of the best fixed restart.
fn luby(n: u64) -> u64 {
    if (n + 1).is_power_of_two() { n.div_ceil(2) } else { luby(n - (1 << n.ilog2()) + 1) }
}
