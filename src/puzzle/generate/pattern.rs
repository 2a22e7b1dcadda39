//! Puzzles whose clues stand in given cells.
//!
//! The places are fixed, so the search is over the symbols. It starts with those of a random solved
//! grid, and keeps changing one clue of the nearest grid that has changes left to try.
//!
//! At first there are too many solutions to count, and fewer candidates must do for nearer. When no
//! change improves the best grid in that way, it is counted. From there on, a count stops soon after
//! it passes the one to beat, so that the search gets quicker as it closes in.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashSet;

use super::judge::judge;
use super::killer::Cages;
use super::miss::Miss;
use super::{PuzzleOptions, Variant, fill, logic, variant};
use crate::puzzle::grid::{Cell, Grid};
use crate::puzzle::solve::{Problem, search_quickly};
use crate::puzzle::techniques::{Position, Rating};
use crate::support::budget::{Budget, GaveUp};
use crate::support::random::Rng;

/// Their changes about fill the solver's lanes.
const CLUES_IN_A_ROUND: usize = 4;
/// Rounds without progress before the search starts afresh.
const MOST_IDLE_ROUNDS: usize = 400;

/// How far a grid is from a puzzle that fits. The nearest is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    /// It has one solution, and is this far from the options.
    Proper(usize),
    Solutions(u64),
    /// It has several solutions, which have not been counted.
    Candidates(usize),
}

const FITS: Distance = Distance::Proper(0);
const FARTHEST: Distance = Distance::Candidates(usize::MAX);

type Measured = (Distance, Grid);

/// `None` if so many rounds do not find one.
pub fn puzzle_on(
    pattern: &[Cell],
    options: &PuzzleOptions,
    rounds: usize,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Option<Grid>, Miss> {
    let mut options = options.clone();
    // A large puzzle that is merely proper may be beyond anyone.
    if options.size.side() > 9 && options.ratings().is_none() && options.needs.is_none() {
        options.rating = Some(Rating(0)..=PuzzleOptions::USUAL_CEILING);
    }
    let cells = pattern.to_vec();
    let mut search = Search { options, cells, rng, budget, rounds, tried: 0, nearest: None };
    while search.rounds > 0 {
        match search.best_first() {
            Ok(None) => {}
            Ok(found) => return Ok(found),
            Err(reason) => {
                let nearest = search.nearest.map(|(_, grid)| grid);
                return Err(Miss { reason, tried: search.tried, nearest });
            }
        }
    }
    Ok(None)
}

struct Search<'a> {
    options: PuzzleOptions,
    /// In the order in which their clues are changed.
    cells: Vec<Cell>,
    rng: &'a mut Rng,
    budget: &'a Budget,
    /// Those that are left.
    rounds: usize,
    tried: usize,
    nearest: Option<Measured>,
}

impl Search<'_> {
    /// Goes from one random start until a puzzle fits, or it gets no nearer.
    fn best_first(&mut self) -> Result<Option<Grid>, GaveUp> {
        let start = self.start()?;
        let mut found = self.measured(vec![start], FARTHEST)?;
        let parts = Vec::from_iter(self.cells.chunks(CLUES_IN_A_ROUND).map(<[Cell]>::to_vec));
        // The queue has each grid's distance, its number, and how many parts have had their turn.
        // Of equals the latest is first, so that the search wanders across a plateau.
        let (mut queue, mut grids, mut seen) = (BinaryHeap::new(), vec![], HashSet::default());
        let (mut best, mut last_counted, mut idle) = (FARTHEST, FARTHEST, 0);
        loop {
            for (distance, grid) in found {
                if distance == FITS {
                    return Ok(Some(grid));
                }
                if distance < best {
                    (best, idle) = (distance, 0);
                }
                if self.nearest.as_ref().is_none_or(|(nearest, _)| distance < *nearest) {
                    self.nearest = Some((distance, grid.clone()));
                }
                queue.push((Reverse(distance), grids.len(), 0));
                grids.push(grid);
            }
            self.budget.check()?;
            (self.rounds, idle) = (self.rounds.saturating_sub(1), idle + 1);
            let goes_on = self.rounds > 0 && idle <= MOST_IDLE_ROUNDS;
            let Some((Reverse(distance), number, turn)) = queue.pop().filter(|_| goes_on) else {
                return Ok(None);
            };
            let is_counted = !matches!(distance, Distance::Candidates(_));
            found = if turn < parts.len() {
                queue.push((Reverse(distance), number, turn + 1));
                let mut changed = changed(&grids[number], &parts[(number + turn) % parts.len()]);
                changed.retain(|grid| !is_counted || seen.insert(grid.clone()));
                self.measured(changed, distance)?
            } else if is_counted || distance >= last_counted {
                Vec::new()
            } else {
                last_counted = distance;
                self.measured(
                    vec![grids[number].clone()],
                    Distance::Solutions(self.most_counted()),
                )?
            };
        }
    }

    /// The pattern's cells of a random solved grid, with its rules.
    fn start(&mut self) -> Result<Grid, GaveUp> {
        let PuzzleOptions { size, variants, .. } = &self.options;
        let mut solution = match self.options.is_classic_nine() {
            true => fill::solved_grid(*size, self.rng, self.budget)?,
            false => variant::solved(*size, variants, self.rng, self.budget)?,
        };
        if self.options.has(&[Variant::Killer]) {
            solution = Cages::random(&solution, self.rng).solved();
        }
        self.rng.shuffle(&mut self.cells);
        let mut grid = solution.emptied();
        self.cells.iter().for_each(|&cell| grid.put(cell, solution.get(cell)));
        Ok(grid)
    }

    /// Only the solver of classic 9×9 grids counts quickly.
    fn most_counted(&self) -> u64 {
        if self.options.is_classic_nine() { 200_000 } else { 100 }
    }

    /// Those of the grids that have a solution, and are not much farther than the one that they
    /// come `from`. One that fits is the last.
    fn measured(&mut self, grids: Vec<Grid>, from: Distance) -> Result<Vec<Measured>, GaveUp> {
        self.tried += grids.len();
        let mut kept = Vec::new();
        for grid in grids {
            let uncounted = match from {
                Distance::Candidates(_) => Some(Distance::Candidates(self.candidates(&grid)?)),
                _ => None,
            };
            kept.extend(uncounted.is_none_or(|own| own < from).then_some((uncounted, grid)));
        }
        // The slack lets the search get out of a dip.
        let limit = match from {
            Distance::Proper(_) => 5,
            Distance::Solutions(count) => self.most_counted().min(count + count / 4 + 4),
            Distance::Candidates(_) => 2,
        };
        let problems = Vec::from_iter(kept.iter().map(|(_, grid)| Problem::from(grid)));
        let answers = search_quickly(&problems, limit, false, self.budget)?;
        let mut measured = Vec::new();
        for ((uncounted, grid), quick) in kept.iter().zip(answers) {
            let distance = match Problem::from(grid).finish(quick, limit, self.budget)?.count {
                0 => None,
                1 => Some(self.judged(grid)?),
                count if count < limit => Some(Distance::Solutions(count)),
                _ => *uncounted,
            };
            measured.extend(distance.map(|distance| (distance, grid.clone())));
            if distance == Some(FITS) {
                break;
            }
        }
        Ok(measured)
    }

    /// Of those that are too hard, the nearest is the one in which gentle steps get furthest.
    fn judged(&self, puzzle: &Grid) -> Result<Distance, GaveUp> {
        let verdict = judge(puzzle, &self.options, self.budget)?;
        let left = if verdict.is_too_hard { self.candidates_after_steps(puzzle)? } else { 0 };
        Ok(Distance::Proper(verdict.distance + left))
    }

    /// Where counting is quick, it takes over sooner than steps would pay.
    fn candidates(&self, grid: &Grid) -> Result<usize, GaveUp> {
        match self.options.is_classic_nine() {
            true => Ok(Position::new(grid).candidates().count()),
            false => self.candidates_after_steps(grid),
        }
    }

    fn candidates_after_steps(&self, grid: &Grid) -> Result<usize, GaveUp> {
        let ceiling = self.options.ceiling().min(PuzzleOptions::USUAL_CEILING);
        Ok(logic::reach(grid, ceiling, self.budget)?.candidates().count())
    }
}

/// The grid with one of these clues changed, in each way that its houses allow.
fn changed(grid: &Grid, cells: &[Cell]) -> Vec<Grid> {
    let mut changed = Vec::new();
    for &cell in cells {
        let symbols = grid.with(cell, None).unblocked(cell).map(Some);
        let others = symbols.filter(|&symbol| symbol != grid.get(cell));
        changed.extend(others.map(|symbol| grid.with(cell, symbol)));
    }
    changed
}
