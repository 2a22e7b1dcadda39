//! Proofs by techniques. On a large grid they are far quicker than a search for a second solution.

use super::draft::Draft;
use super::symmetry::Orbit;
use super::{PuzzleOptions, Variant};
use crate::puzzle::grid::{Candidate, CellSet, Grid};
use crate::puzzle::techniques::{Path, Position, Rating};
use crate::support::budget::{Budget, GaveUp};

/// Takes steps up to the ceiling until `is_done`, or none is left. The ceiling is below the
/// techniques that assume one solution, so what the steps fill in is proved.
fn follow(
    path: &mut Path,
    ceiling: Rating,
    is_done: impl Fn(&Grid) -> bool,
    budget: &Budget,
) -> Result<(), GaveUp> {
    while !is_done(&path.position.grid)
        && let Some(step) = path.next_step_within(Some(ceiling), budget)?
        && step.rating <= ceiling
    {
        step.apply(&mut path.position);
    }
    budget.check()
}

/// As far as such steps go.
pub fn reach(puzzle: &Grid, ceiling: Rating, budget: &Budget) -> Result<Position, GaveUp> {
    let mut path = Path::new(Position::new(puzzle));
    follow(&mut path, ceiling, |_| false, budget).map(|()| path.position)
}

fn is_filled(orbit: &Orbit, grid: &Grid) -> bool {
    orbit.cells().iter().all(|&cell| grid.get(cell).is_some())
}

/// Takes out each orbit that gentle steps put back. From there on the way is known.
pub fn remove_clues(
    draft: &mut Draft,
    options: &PuzzleOptions,
    budget: &Budget,
) -> Result<(), GaveUp> {
    // A path takes so long there that the clues that one finds have to do.
    let is_slow = options.size.side() > 16 && options.has(Variant::COUNTING);
    let ceiling = options.gentle_ceiling();
    let (implied, mut kept) = (implied_clues(draft, ceiling, budget)?, Vec::new());
    while let Some((orbit, trial)) = draft.next_trial() {
        let is_put_back = || {
            let mut path = Path::new(Position::new(&trial));
            follow(&mut path, ceiling, |grid| is_filled(&orbit, grid), budget)
                .map(|()| is_filled(&orbit, &path.position.grid))
        };
        if implied.contains(orbit.cells()[0]) || (!is_slow && is_put_back()?) {
            draft.puzzle = trial;
        } else {
            kept.push(orbit);
        }
    }
    // Harder steps may yet spare these.
    draft.untried = kept;
    Ok(())
}

/// The clues that follow from those that are tried after them. One path finds them all, if it
/// starts with none and is given the next whenever it is stuck.
fn implied_clues(draft: &Draft, ceiling: Rating, budget: &Budget) -> Result<CellSet, GaveUp> {
    let mut path = Path::new(Position::new(&draft.solution.emptied()));
    let mut implied = CellSet::default();
    for orbit in &draft.untried {
        follow(&mut path, ceiling, |grid| is_filled(orbit, grid), budget)?;
        if is_filled(orbit, &path.position.grid) {
            implied.insert(orbit.cells()[0]);
        }
        for &cell in orbit.cells() {
            if let (None, Some(symbol)) = (path.position.grid.get(cell), draft.solution.get(cell)) {
                path.position.place(Candidate { cell, symbol });
            }
        }
    }
    Ok(implied)
}
