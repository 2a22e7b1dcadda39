//! The search for solutions.
//!
//! A classic 9×9 board goes to `lanes`, which is the fastest on all but traps. Those, other sizes
//! and jigsaws go to `learning`, and grids with other rules to `variants`. None depends on the
//! processor or on what else is being solved for the solution that [`first_solution`] gives.

mod deletion;
mod diagnosis;
mod enumerate;
mod found;
mod lanes;
mod learning;
mod minimal;
mod mistakes;
#[cfg(test)]
pub mod plain;
mod possible;
mod problem;
#[cfg(test)]
mod tests;
mod variants;

pub use diagnosis::{Diagnosis, diagnose};
pub use enumerate::all_solutions;
pub use found::{Found, Solutions};
pub use minimal::{is_minimal, minimized, redundant_clues};
pub use mistakes::{Mistakes, puzzle_of, solution_of_givens};
pub use possible::false_candidates;
pub use problem::Problem;

use crate::puzzle::grid::{Cell, Grid, Size, SymbolSet};
use crate::support::budget::{Budget, GaveUp};
use lanes::{Candidates, Request};
use learning::Patience;

pub const DEFAULT_COUNT_LIMIT: u64 = 1_000_000;

/// For where a user sees which solution comes first, as counting can change that.
const PATIENCE_FOR_FIRST: Patience =
    Patience { counting: 100_000, weighing: 100_000, checking: Some(200) };

type InTime<T> = Result<T, GaveUp>;

impl Problem<'_> {
    #[inline]
    fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::of_values(self.grid.values());
        if let Some((cell, symbol)) = self.excluded {
            remove(&mut candidates, cell, symbol.into());
        }
        if self.grid.has_marks() {
            remove_marked(&mut candidates, self.grid);
        }
        candidates
    }

    /// Counts up to `limit` solutions, which is at least 1.
    pub fn search(self, limit: u64, budget: &Budget) -> InTime<Found> {
        self.finish(self.in_lanes(limit, false, budget)?, limit, budget)
    }

    /// With `in_order`, `first` depends on nothing but the problem.
    fn in_lanes(self, limit: u64, in_order: bool, budget: &Budget) -> InTime<Option<Found>> {
        budget.check()?;
        if !self.fits_lanes() {
            return Ok(None);
        }
        let request = Request { boards: &[self.candidates()], limit, in_order, budget };
        Ok(lanes::search(request)?.first().and_then(found_in))
    }

    /// The answer of the lanes, or else that of the general solver.
    pub fn finish(self, quick: Option<Found>, limit: u64, budget: &Budget) -> InTime<Found> {
        quick.map_or_else(|| self.in_general(limit, Patience::USUAL, budget), Ok)
    }

    fn in_general(self, limit: u64, patience: Patience, budget: &Budget) -> InTime<Found> {
        let Some(rules) = self.constraints() else {
            return learning::search(self, limit, patience, budget);
        };
        // Backtracking can be trapped by the houses alone, and learning cannot.
        let has_no_solution = || Ok(learning::search(self, 1, Patience::USUAL, budget)?.count == 0);
        variants::search(self, rules, limit, has_no_solution, budget)
    }
}

#[inline]
fn remove(candidates: &mut Candidates, cell: Cell, symbols: SymbolSet) {
    let cell = cell.index(Size::NINE);
    candidates.set(cell, candidates.get(cell) & !(symbols.bits() as u16));
}

#[cold]
fn remove_marked(candidates: &mut Candidates, grid: &Grid) {
    let empty = Size::NINE.cells().filter(|&cell| grid.get(cell).is_none());
    empty.for_each(|cell| remove(candidates, cell, grid.removed(cell)));
}

#[inline]
fn found_in(outcome: &lanes::Outcome) -> Option<Found> {
    let first = (outcome.count > 0).then(|| Grid::from_values(Size::NINE, &outcome.first));
    (!outcome.is_trap()).then_some(Found { count: outcome.count, first })
}

/// Searches many boards at once, which is several times quicker than one by one, and takes a
/// bounded time for a small `limit`. `None` is for [`Problem::finish`] to answer.
/// With `in_order`, `first` is what [`first_solution`] gives.
pub fn search_quickly<'a>(
    problems: &'a [Problem<'a>],
    limit: u64,
    in_order: bool,
    budget: &Budget,
) -> InTime<impl Iterator<Item = Option<Found>> + use<'a>> {
    let is_small = |problem: &Problem<'_>| problem.fits_lanes();
    let mut boards = Vec::with_capacity(problems.len());
    boards.extend(problems.iter().filter(|problem| is_small(problem)).map(Problem::candidates));
    let request = Request { boards: &boards, limit, in_order, budget };
    let mut outcomes = lanes::search(request)?.into_iter();
    Ok(problems.iter().map(move |problem| found_in(&is_small(problem).then(|| outcomes.next())??)))
}

pub fn is_solvable<'a>(problem: impl Into<Problem<'a>>, budget: &Budget) -> InTime<bool> {
    Ok(problem.into().search(1, budget)?.count > 0)
}

pub fn solutions(grid: &Grid, budget: &Budget) -> InTime<Solutions> {
    Problem::from(grid).search(2, budget).map(Solutions::from)
}

/// A solution, which depends on nothing but the problem.
pub fn first_solution<'a>(task: impl Into<Problem<'a>>, budget: &Budget) -> InTime<Option<Grid>> {
    let problem = task.into();
    let quick = problem.in_lanes(1, true, budget)?;
    Ok(quick.map_or_else(|| problem.in_general(1, PATIENCE_FOR_FIRST, budget), Ok)?.first)
}
