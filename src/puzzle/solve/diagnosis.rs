//! What keeps a grid from being a proper puzzle.

use super::minimal::remove_if_redundant;
use super::{PATIENCE, Problem, Solutions, first_solution, is_solvable, solutions};
use crate::puzzle::grid::{Cell, Conflict, Game, Grid};
use crate::support::budget::{Budget, GaveUp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Proper,
    Illegal(Vec<Conflict>),
    Unsolvable {
        /// Filled cells that have no solution together, and have one without any one of them.
        core: Vec<Cell>,
        /// Where the givens alone have one solution: the filled cells that differ from it.
        wrong_entries: Vec<Cell>,
    },
    Ambiguous {
        solutions: Box<[Grid; 2]>,
        /// Cells that leave only the first solution when filled from it. None can be spared.
        remedy: Vec<Cell>,
    },
}

pub fn diagnose(game: &Game, budget: &Budget) -> Result<Diagnosis, GaveUp> {
    let grid = &game.grid;
    if grid.check().is_err() {
        return Ok(Diagnosis::Illegal(grid.conflicts().collect()));
    }
    // The first search is the quicker to find that there is none.
    let solution = if is_solvable(grid, budget)? { first_solution(grid, budget)? } else { None };
    let Some(solution) = solution else {
        let (core, wrong_entries) = (core(game, budget)?, wrong_entries(game, budget)?);
        return Ok(Diagnosis::Unsolvable { core, wrong_entries });
    };
    // A clue goes wherever another solution still differs, so that at the end none does.
    let (mut mended, mut rivals, mut added) = (grid.clone(), Vec::new(), Vec::new());
    for cell in grid.size().cells().filter(|&cell| grid.get(cell).is_none()) {
        let excluded = solution.get(cell).map(|symbol| (cell, symbol));
        if let Some(rival) = (Problem { grid: &mended, excluded }).first(PATIENCE, budget)? {
            mended.put(cell, solution.get(cell));
            rivals.push(rival);
            added.push(cell);
        }
    }
    let nearest = rivals.into_iter().min_by_key(|rival| solution.differences(rival).count());
    let Some(nearest) = nearest else { return Ok(Diagnosis::Proper) };
    let mut remedy = Vec::new();
    for cell in added {
        if !remove_if_redundant(&mut mended, cell, budget)? {
            remedy.push(cell);
        }
    }
    Ok(Diagnosis::Ambiguous { solutions: [solution, nearest].into(), remedy })
}

/// Drops each cell without which the others still have no solution. Givens go first, so that
/// the blame falls on entries where it can.
fn core(game: &Game, budget: &Budget) -> Result<Vec<Cell>, GaveUp> {
    let mut kept = game.grid.clone();
    let mut cells: Vec<Cell> = kept.filled_cells().collect();
    cells.sort_by_key(|&cell| !game.is_given(cell));
    for cell in cells {
        let symbol = kept.get(cell);
        kept.put(cell, None);
        // With that symbol there is no solution, as is known, so only the others need a search.
        let excluded = symbol.map(|symbol| (cell, symbol));
        if is_solvable(Problem { grid: &kept, excluded }, budget)? {
            kept.put(cell, symbol);
        }
    }
    Ok(kept.filled_cells().collect())
}

/// The filled cells that differ from the givens' solution, if those have exactly one.
pub fn wrong_entries(game: &Game, budget: &Budget) -> Result<Vec<Cell>, GaveUp> {
    let of_givens = solutions(&game.givens, budget)?;
    let Solutions::Unique(solution) = of_givens else { return Ok(Vec::new()) };
    Ok(game.grid.filled_cells().filter(|&cell| game.grid.get(cell) != solution.get(cell)).collect())
}
