//! Deletion: which clues are needed, by a search without each of them in turn.
//!
//! The problems differ little, so each search starts at the cells where the last one met its
//! conflicts, and its guesses follow a solution that nearly fits. Only whether it finds one
//! matters, so that cannot change the answer.

use super::learning::{self, Analysis, Groups, Patience};
use super::{InTime, Problem};
use crate::puzzle::grid::{Cell, Grid};
use crate::support::budget::Budget;

/// A count that makes one of these searches hard makes dozens hard, so they weigh early.
const PATIENCE: Patience = Patience { counting: 2, weighing: 24, checking: None };

/// Drops each of the `cells` in turn, unless some solution would then have another symbol there.
/// Gives those that stay. Guesses follow the grid's own `solution`, or else the latest one found.
pub fn needed_clues(
    mut grid: Grid,
    cells: Vec<Cell>,
    solution: Option<&Grid>,
    budget: &Budget,
) -> InTime<Vec<Cell>> {
    let groups = Groups::of(&grid);
    let (mut analysis, mut needed, mut latest) = (Analysis::new(&groups), Vec::new(), None);
    for cell in cells {
        let symbol = grid.get(cell);
        grid.put(cell, None);
        let problem = Problem { grid: &grid, excluded: symbol.map(|symbol| (cell, symbol)) };
        let general = || {
            if problem.constraints().is_some() {
                return problem.search(1, budget);
            }
            if let Some(near) = solution.or(latest.as_ref()) {
                analysis.prefer(near);
            }
            learning::search_with(&groups, &mut analysis, problem, 1, PATIENCE, budget)
        };
        let found = problem.in_lanes(1, false, budget)?.map_or_else(general, Ok)?;
        if found.count > 0 {
            grid.put(cell, symbol);
            needed.push(cell);
            latest = found.first;
        }
    }
    Ok(needed)
}
