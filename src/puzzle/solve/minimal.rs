//! Clues that can be spared.
//!
//! A proper puzzle can spare a clue exactly when no solution has another symbol in its cell.
//! Asking that is quicker than counting to two, as the known solution is not found again.

use super::{Problem, Solutions, is_solvable, solutions};
use crate::puzzle::grid::{Cell, Grid};
use crate::support::budget::{Budget, GaveUp};

/// Takes the clue out of a proper puzzle if it can be spared, and says whether it could.
pub fn remove_if_redundant(puzzle: &mut Grid, cell: Cell, budget: &Budget) -> Result<bool, GaveUp> {
    let Some(symbol) = puzzle.get(cell) else { return Ok(false) };
    let (without, excluded) = (puzzle.with(cell, None), Some((cell, symbol)));
    let is_redundant = !is_solvable(Problem { grid: &without, excluded }, budget)?;
    if is_redundant {
        *puzzle = without;
    }
    Ok(is_redundant)
}

pub fn is_minimal(grid: &Grid, budget: &Budget) -> Result<bool, GaveUp> {
    if !matches!(solutions(grid, budget)?, Solutions::Unique(_)) {
        return Ok(false);
    }
    for cell in grid.size().cells() {
        if remove_if_redundant(&mut grid.clone(), cell, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The clues of a proper puzzle that could each be spared, if all the others stayed.
pub fn redundant_clues(puzzle: &Grid, budget: &Budget) -> Result<Vec<Cell>, GaveUp> {
    let mut redundant = Vec::new();
    for cell in puzzle.filled_cells() {
        redundant.extend(remove_if_redundant(&mut puzzle.clone(), cell, budget)?.then_some(cell));
    }
    Ok(redundant)
}

/// A proper puzzle without the clues that it can spare, where those of an orbit go together or
/// not at all. They are tried in a fixed order that hops about the grid, so that no part of it is
/// left bare.
pub fn minimized(puzzle: &Grid, orbits: &[&[Cell]], budget: &Budget) -> Result<Grid, GaveUp> {
    // No number of orbits is a multiple of this prime, so the hops reach them all.
    const HOP: usize = 103;
    let mut puzzle = puzzle.clone();
    'orbits: for step in 0..orbits.len() {
        let mut trial = puzzle.clone();
        for &cell in orbits[step * HOP % orbits.len()] {
            if trial.get(cell).is_some() && !remove_if_redundant(&mut trial, cell, budget)? {
                continue 'orbits;
            }
        }
        puzzle = trial;
    }
    Ok(puzzle)
}
