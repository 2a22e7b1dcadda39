//! What keeps a grid from being a proper puzzle.

use super::deletion::{add_missing_clues, needed_clues};
use super::learning::{Groups, may_trade};
use super::{Mistakes, Problem, Solutions, first_solution, is_solvable, solutions};
use crate::puzzle::grid::{Candidate, Cell, Game, Grid, Violation};
use crate::support::budget::{Budget, GaveUp};
use crate::support::sort::sort_by_key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Proper,
    Illegal(Vec<Violation>, Mistakes),
    Unsolvable {
        /// Filled cells that have no solution together, and have one without any one of them.
        core: Vec<Cell>,
        /// The places of the rules that it takes for that.
        rules: Vec<usize>,
        mistakes: Mistakes,
    },
    /// Its cells have a solution, but not within its pencil marks.
    Overmarked {
        /// If no mistake is known: removed candidates that leave no solution, though fewer would.
        core: Vec<Candidate>,
        mistakes: Mistakes,
    },
    Ambiguous {
        solutions: Box<[Grid; 2]>,
        /// Cells that leave only the first solution when filled from it. None can be spared.
        remedy: Vec<Cell>,
    },
}

pub fn diagnose(game: &Game, budget: &Budget) -> Result<Diagnosis, GaveUp> {
    let grid = &game.grid;
    if !grid.is_legal() {
        return Ok(Diagnosis::Illegal(grid.violations().collect(), Mistakes::of(game, budget)?));
    }
    let solution = match solutions(grid, budget)? {
        Solutions::Unique(_) => return Ok(Diagnosis::Proper),
        Solutions::Multiple => first_solution(grid, budget)?,
        Solutions::None => None,
    };
    let Some(solution) = solution else {
        let (mistakes, bare) = (Mistakes::of(game, budget)?, grid.unmarked());
        if grid.has_marks() && is_solvable(&bare, budget)? {
            let core =
                if mistakes.is_empty() { needed_removals(grid, budget)? } else { Vec::new() };
            return Ok(Diagnosis::Overmarked { core, mistakes });
        }
        let (rules, with_those) = needed_rules(&bare, budget)?;
        return Ok(Diagnosis::Unsolvable {
            core: core(game, with_those, budget)?,
            rules,
            mistakes,
        });
    };
    let mut mended = grid.clone();
    let (added, nearest) = mend(&mut mended, &solution, budget)?;
    let Some(nearest) = nearest else { return Ok(Diagnosis::Proper) };
    let remedy = needed_clues(mended, added, Some(&solution), budget)?;
    Ok(Diagnosis::Ambiguous { solutions: [solution, nearest].into(), remedy })
}

/// Adds a clue wherever another solution still differs, so that at the end none does. The first
/// solution that differs there is the clue's rival. Gives those cells, and the earliest of the
/// nearest rivals. That is shown, so a quicker search that finds others will not do.
fn mend(
    grid: &mut Grid,
    solution: &Grid,
    budget: &Budget,
) -> Result<(Vec<Cell>, Option<Grid>), GaveUp> {
    let rival_at = |grid: &Grid, cell: Cell| {
        let excluded = solution.get(cell).map(|symbol| (cell, symbol));
        first_solution(Problem { grid, excluded }, budget)
    };
    let distance = |rival: &Grid| solution.differences(rival).count();
    // With few clues, rivals are soon found, and any cell has small trades.
    if 4 * grid.clue_count() < grid.size().cell_count() {
        let (mut added, mut rivals) = (Vec::new(), Vec::new());
        for cell in Vec::from_iter(grid.differences(solution)) {
            if let Some(rival) = rival_at(grid, cell)? {
                grid.put(cell, solution.get(cell));
                rivals.push(rival);
                added.push(cell);
            }
        }
        return Ok((added, rivals.into_iter().min_by_key(distance)));
    }
    // The last rivals are near and soon found, and then most others are known to be further.
    let added = add_missing_clues(grid, solution, budget)?;
    let (groups, mut before, mut nearest) = (Groups::of(grid), grid.clone(), None);
    for &cell in added.iter().rev() {
        before.put(cell, None);
        if nearest
            .as_ref()
            .is_none_or(|own| may_trade(&groups, &before, solution, cell, distance(own)))
        {
            nearest = rival_at(&before, cell)?.into_iter().chain(nearest).min_by_key(distance);
        }
    }
    Ok((added, nearest))
}

/// Brings back each candidate with which the grid still has no solution, and gives the others.
fn needed_removals(grid: &Grid, budget: &Budget) -> Result<Vec<Candidate>, GaveUp> {
    let mut reduced = grid.clone();
    for candidate in grid.eliminations() {
        let with_it = reduced.restoring(&[candidate]);
        if !is_solvable(&with_it, budget)? {
            reduced = with_it;
        }
    }
    Ok(reduced.eliminations().collect())
}

/// Drops each rule without which the grid still has no solution, and gives the places of the
/// others, and the grid with those. A rule stays if the meaning of another rests on it.
fn needed_rules(grid: &Grid, budget: &Budget) -> Result<(Vec<usize>, Grid), GaveUp> {
    let (all, mut reduced) = (grid.rules(), grid.clone());
    let mut kept = Vec::from_iter(0..all.len());
    sort_by_key(&mut kept, |&place| all[place].kind().definition().exempts.is_empty());
    for place in kept.clone() {
        let others = Vec::from_iter(kept.iter().copied().filter(|&own| own != place));
        let is_exemption =
            |&own: &usize| all[own].kind().definition().exempts.contains(&all[place].kind());
        if !all[place].is_regions()
            && !others.iter().any(is_exemption)
            && let Ok(without) =
                grid.with_rules(others.iter().map(|&own| all[own].clone()).collect())
            && !is_solvable(&without, budget)?
        {
            (kept, reduced) = (others, without);
        }
    }
    kept.sort_unstable();
    Ok((kept, reduced))
}

/// Drops each cell without which the others still have no solution. Givens go first, so that
/// the blame falls on entries where it can.
fn core(game: &Game, grid: Grid, budget: &Budget) -> Result<Vec<Cell>, GaveUp> {
    let mut cells: Vec<Cell> = game.grid.filled_cells().collect();
    sort_by_key(&mut cells, |&cell| !game.is_given(cell));
    // With a cell's own symbol there is no solution, as is known, so only the others need a search.
    let needed = needed_clues(grid, cells, None, budget)?;
    Ok(game.grid.filled_cells().filter(|cell| needed.contains(cell)).collect())
}
