//! Which clues are needed, or missing, by a search without each of them in turn.
//!
//! The problems differ little, so each search starts at the cells where the last one met its
//! conflicts, and its guesses follow a solution that nearly fits. Only whether it finds one
//! matters, so that cannot change the answer.

use super::learning::{self, Analysis, Groups, Patience};
use super::{InTime, Problem};
use crate::puzzle::grid::{Cell, Grid};
use crate::support::budget::Budget;

/// A count that makes one of these searches hard makes dozens hard, so they weigh early.
const PATIENCE: Patience = Patience { counting: 6, weighing: 24, checking: None };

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
        let near = solution.or(latest.as_ref());
        if let Some(found) = any_solution(&groups, &mut analysis, problem, near, budget)? {
            grid.put(cell, symbol);
            needed.push(cell);
            latest = Some(found);
        }
    }
    Ok(needed)
}

/// Fills each cell in turn where another solution still differs from this one, so that at the end
/// none does. Gives those cells.
pub fn add_missing_clues(grid: &mut Grid, solution: &Grid, budget: &Budget) -> InTime<Vec<Cell>> {
    let groups = Groups::of(grid);
    let (mut analysis, mut added) = (Analysis::new(&groups), Vec::new());
    for cell in Vec::from_iter(grid.differences(solution)) {
        let problem = Problem { grid, excluded: solution.get(cell).map(|symbol| (cell, symbol)) };
        if any_solution(&groups, &mut analysis, problem, Some(solution), budget)?.is_some() {
            grid.put(cell, solution.get(cell));
            added.push(cell);
        }
    }
    Ok(added)
}

fn any_solution(
    groups: &Groups,
    analysis: &mut Analysis,
    problem: Problem<'_>,
    near: Option<&Grid>,
    budget: &Budget,
) -> InTime<Option<Grid>> {
    let general = || {
        if problem.constraints().is_some() {
            return problem.search(1, budget);
        }
        if let Some(near) = near {
            analysis.prefer(near);
        }
        learning::search_with(groups, analysis, problem, 1, PATIENCE, budget)
    };
    Ok(problem.in_lanes(1, false, budget)?.map_or_else(general, Ok)?.first)
}
