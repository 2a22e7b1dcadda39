//! Puzzles in the making, and the removal of their clues.

use super::fill::completed;
use super::symmetry::Orbit;
use crate::puzzle::grid::{Cell, Grid};
use crate::puzzle::solve::{Problem, search_quickly};
use crate::support::budget::{Budget, GaveUp};
use crate::support::random::Rng;

#[derive(Clone)]
pub struct Draft {
    pub solution: Grid,
    /// It always has exactly one solution.
    pub puzzle: Grid,
    /// The orbits still to be tried, the next one last.
    pub untried: Vec<Orbit>,
    /// No fewer clues than this are left.
    pub floor: usize,
}

impl Draft {
    pub fn new(solution: Grid, orbits: &[Orbit], floor: usize, rng: &mut Rng) -> Draft {
        let mut untried = orbits.to_vec();
        rng.shuffle(&mut untried);
        Draft { puzzle: solution.clone(), solution, untried, floor }
    }

    /// A neighbour with another solution: a clue or two go, the grid is completed anew, and the
    /// clues that stayed are the last to be tried.
    pub fn moved(&self, orbits: &[Orbit], rng: &mut Rng, budget: &Budget) -> Result<Draft, GaveUp> {
        let (mut kept, mut others) = self.shuffled_parts(orbits, rng);
        let gone = kept.split_off(kept.len().saturating_sub(1 + rng.below(2)));
        let mut loosened = self.puzzle.clone();
        gone.iter().flat_map(Orbit::cells).for_each(|&cell| loosened.put(cell, None));
        // Tried last of the others, their places are the likeliest to be clues again.
        others.splice(0..0, gone);
        let solution = completed(loosened, rng, budget)?;
        let untried = [kept, others].concat();
        Ok(Draft { puzzle: solution.clone(), solution, untried, floor: self.floor })
    }

    /// The orbits that are clues, and those that are not, each in a random order.
    fn shuffled_parts(&self, orbits: &[Orbit], rng: &mut Rng) -> (Vec<Orbit>, Vec<Orbit>) {
        let mut shuffled = orbits.to_vec();
        rng.shuffle(&mut shuffled);
        shuffled.iter().partition(|orbit| self.puzzle.get(orbit.cells()[0]).is_some())
    }

    /// A neighbour with the same solution: a few clues are put back, to be the last that are tried.
    pub fn varied(&self, orbits: &[Orbit], rng: &mut Rng) -> Draft {
        let (kept, mut added) = self.shuffled_parts(orbits, rng);
        added.truncate(1 + rng.below(3));
        let (mut puzzle, solution) = (self.puzzle.clone(), self.solution.clone());
        added.iter().flat_map(Orbit::cells).for_each(|&cell| puzzle.put(cell, solution.get(cell)));
        Draft { solution, puzzle, untried: [added, kept].concat(), floor: self.floor }
    }

    /// The next orbit that the floor allows, and the puzzle without it.
    pub fn next_trial(&mut self) -> Option<(Orbit, Grid)> {
        let clues = if self.floor == 0 { usize::MAX } else { self.puzzle.clue_count() };
        let fits = |orbit: &Orbit| orbit.cells().len() <= clues.saturating_sub(self.floor);
        let orbit = std::iter::from_fn(|| self.untried.pop()).find(fits)?;
        let mut trial = self.puzzle.clone();
        orbit.cells().iter().for_each(|&cell| trial.put(cell, None));
        Some((orbit, trial))
    }
}

/// Takes out of each draft, in its own order, every orbit without which it stays a proper puzzle.
/// The drafts go in step, so that the solver has many boards to search at once.
pub fn remove_clues(drafts: &mut [Draft], budget: &Budget) -> Result<(), GaveUp> {
    loop {
        budget.check()?;
        let next = drafts.iter_mut().map(Draft::next_trial).enumerate();
        let trials: Vec<_> = next.filter_map(|(number, trial)| Some((number, trial?))).collect();
        if trials.is_empty() {
            return Ok(());
        }
        // Any second solution differs from the first in some cell of the orbit.
        let mut problems = Vec::with_capacity(trials.len());
        for (number, (orbit, grid)) in &trials {
            let known = |&cell: &Cell| Some((cell, drafts[*number].solution.get(cell)?));
            problems.extend(orbit.cells().iter().map(|at| Problem { grid, excluded: known(at) }));
        }
        let mut answers = problems.iter().zip(search_quickly(&problems, 1, false, budget)?);
        for (number, (orbit, grid)) in &trials {
            let mut is_proper = true;
            for (problem, quick) in answers.by_ref().take(orbit.cells().len()) {
                is_proper = is_proper && problem.finish(quick, 1, budget)?.count == 0;
            }
            if is_proper {
                drafts[*number].puzzle.clone_from(grid);
            }
        }
    }
}
