//! Where a game has left the one solution of its givens.

use super::{InTime, Solutions, solutions};
use crate::puzzle::grid::{Candidate, Cell, Game, Grid};
use crate::support::budget::Budget;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    /// Filled cells that differ from the solution.
    pub entries: Vec<Cell>,
    /// Removed candidates that are in it, and are not entered.
    pub removals: Vec<Candidate>,
}

impl Mistakes {
    /// None are known unless the givens have exactly one solution.
    pub fn of(game: &Game, budget: &Budget) -> InTime<Mistakes> {
        if game.grid == game.givens && !game.grid.has_marks() {
            return Ok(Mistakes::default());
        }
        let solution = solution_of_givens(&game.givens, budget)?;
        Ok(solution.map(|own| Mistakes::against(&game.grid, &own)).unwrap_or_default())
    }

    pub fn against(grid: &Grid, solution: &Grid) -> Mistakes {
        let differs = |&cell: &Cell| grid.get(cell) != solution.get(cell);
        let is_needed =
            |own: &Candidate| solution.get(own.cell) == Some(own.symbol) && differs(&own.cell);
        let entries = grid.filled_cells().filter(differs).collect();
        Mistakes { entries, removals: grid.eliminations().filter(is_needed).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.removals.is_empty()
    }
}

/// The puzzle that these givens stand for. Few files tell a player's marks from a setter's, so
/// marks are taken for a part of it only where its cells leave several solutions.
pub fn puzzle_of(givens: &Grid, budget: &Budget) -> InTime<Grid> {
    let bare = givens.unmarked();
    let needs_marks = givens.has_marks() && solutions(&bare, budget)? == Solutions::Multiple;
    Ok(if needs_marks { givens.clone() } else { bare })
}

/// That of their puzzle, if it has exactly one.
pub fn solution_of_givens(givens: &Grid, budget: &Budget) -> InTime<Option<Grid>> {
    Ok(match solutions(&puzzle_of(givens, budget)?, budget)? {
        Solutions::Unique(solution) => Some(solution),
        _ => None,
    })
}
