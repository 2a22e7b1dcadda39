//! Making puzzles that fit the options.
//!
//! Every choice here is made at random or by a fact about a grid, such as whether it has a second
//! solution, and never by which solution a solver meets first. So tuning a solver cannot change
//! what a seed gives. Changing anything in this module can, and tests pin that.
//!
//! A classic 9×9 or 16×16 puzzle starts from `fill`, and the solver says which clues can go. Any
//! other starts from `variant`, and `logic` says that, for as long as gentle steps will do.
//! On a `pattern` no clue can go, so that has a search of its own.

mod draft;
mod fill;
mod jigsaw;
mod judge;
mod killer;
mod kropki;
mod logic;
mod miss;
mod options;
mod pattern;
mod reading;
mod refusal;
mod symmetry;
mod tabu;
#[cfg(test)]
mod tests;
mod thermo;
mod variant;

use std::ops::Range;

pub use fill::solved_grid;
pub use options::PuzzleOptions;
pub use symmetry::Symmetry;
pub use variant::Variant;

use crate::puzzle::grid::Grid;
use crate::puzzle::techniques::{Level, Rating};
use crate::support::budget::{Budget, GaveUp};
use crate::support::random::{Purpose, Rng};
use draft::{Draft, remove_clues};
use judge::{judge, judge_if_proper};
use killer::Cages;
use miss::Miss;
use symmetry::Orbit;

/// Drafts whose clues are removed together.
const BATCH: usize = 16;
/// Batches of unrelated drafts before the search turns to the neighbours of the nearest miss.
/// Common options are met by then, with no bias.
const FRESH_BATCHES: usize = 24;
/// Batches without progress before the search starts afresh.
const MOST_IDLE_BATCHES: usize = 150;

/// Batches in which a puzzle for practising a technique must need nothing harder.
const PRACTICE_BATCHES: usize = 120;

type Made<T = Vec<Grid>> = Result<T, Miss>;

/// The puzzles with these numbers, of the endless row that the seed stands for.
pub fn puzzles(options: &PuzzleOptions, seed: u64, numbers: Range<u64>, budget: &Budget) -> Made {
    let orbits = options.symmetry.orbits(options.size);
    let rng = numbers.map(|number| Rng::new(seed, Purpose::Puzzle, number));
    if !options.is_plain() {
        return rng.map(|rng| fitting(options, &orbits, rng, budget)).collect();
    }
    let draft = |mut rng: Rng| {
        Ok(Draft::new(fill::solved_grid(options.size, &mut rng, budget)?, &orbits, 0, &mut rng))
    };
    let mut drafts = rng.map(draft).collect::<Result<Vec<Draft>, GaveUp>>()?;
    remove_clues(&mut drafts, budget)?;
    Ok(drafts.into_iter().map(|draft| draft.puzzle).collect())
}

fn fitting(options: &PuzzleOptions, orbits: &[Orbit], mut rng: Rng, budget: &Budget) -> Made<Grid> {
    let mut search = |options: &PuzzleOptions, batches: usize| {
        if let Some(cells) = &options.pattern {
            let rounds = batches.saturating_mul(BATCH);
            return pattern::puzzle_on(cells, options, rounds, &mut rng, budget);
        }
        let mut own = Search { options, orbits, rng: &mut rng, budget, tried: 0, nearest: None };
        let found = own.hill_climb(batches);
        let nearest = own.nearest.map(|(_, puzzle)| puzzle);
        found.map_err(|reason| Miss { reason, tried: own.tried, nearest })
    };
    // A technique is best practised where it is the hardest step, but a rare one seldom is.
    if let (Some(technique), None, true) =
        (options.needs, options.ratings(), options.is_classic_nine())
        && technique.lowest_rating().level() != Level::Extreme
    {
        // The ratings of a step of it that is no long one.
        let (lowest, highest) = technique.ratings().into_inner();
        let rating = Some(lowest..=highest.min(Rating(lowest.0 + 3)));
        let practice = match technique.is_modern() {
            true => PuzzleOptions { is_for_practice: true, ..options.clone() },
            false => PuzzleOptions { rating, ..options.clone() },
        };
        if let Some(puzzle) = search(&practice, PRACTICE_BATCHES)? {
            return Ok(puzzle);
        }
    }
    loop {
        if let Some(puzzle) = search(options, usize::MAX)? {
            return Ok(puzzle);
        }
    }
}

struct Search<'a> {
    options: &'a PuzzleOptions,
    orbits: &'a [Orbit],
    rng: &'a mut Rng,
    budget: &'a Budget,
    tried: usize,
    nearest: Option<(usize, Grid)>,
}

impl Search<'_> {
    /// Tries fresh drafts, and then the neighbours of the best so far, until one fits the options.
    fn hill_climb(&mut self, batches: usize) -> Result<Option<Grid>, GaveUp> {
        let is_slow = self.judges_each_removal() || !self.options.is_classic_nine();
        let (fresh_batches, batch) = if is_slow { (1, 1) } else { (FRESH_BATCHES, BATCH) };
        let (mut current, mut idle): (Option<(usize, Draft)>, usize) = (None, 0);
        for round in 0..batches {
            // Most options are met by one of the first few drafts.
            let size = if self.tried < batch { batch.div_ceil(4) } else { batch };
            let source = current.as_ref().filter(|_| round >= fresh_batches).map(|own| &own.1);
            let mut drafts: Vec<_> =
                (0..size).map(|_| self.draft(source)).collect::<Result<_, _>>()?;
            if !self.options.is_of_exercises() && !self.options.is_for_beginners {
                drafts.iter_mut().try_for_each(|draft| self.remove_clues_by_logic(draft))?;
            } else if self.judges_each_removal() {
                drafts.iter_mut().try_for_each(|draft| self.remove_clues_judging(draft))?;
            } else {
                remove_clues(&mut drafts, self.budget)?;
            }
            idle += 1;
            for draft in drafts {
                if current.as_ref().is_some_and(|(_, current)| current.puzzle == draft.puzzle) {
                    continue;
                }
                let distance = judge(&draft.puzzle, self.options, self.budget)?.distance;
                self.tried += 1;
                if distance == 0 {
                    return Ok(Some(draft.puzzle));
                }
                if self.nearest.as_ref().is_none_or(|(best, _)| distance < *best) {
                    self.nearest = Some((distance, draft.puzzle.clone()));
                }
                let to_beat = current.as_ref().map_or(usize::MAX, |(distance, _)| *distance);
                idle = if distance < to_beat { 0 } else { idle };
                // An equal takes over too, so that the search wanders across a plateau.
                if distance <= to_beat {
                    current = Some((distance, draft));
                }
            }
            if idle > MOST_IDLE_BATCHES {
                (current, idle) = (None, 0);
            }
        }
        Ok(None)
    }

    fn draft(&mut self, current: Option<&Draft>) -> Result<Draft, GaveUp> {
        let (options, budget) = (self.options, self.budget);
        if let Some(current) = current {
            if options.is_classic_nine() && self.rng.below(2) == 0 {
                return current.moved(self.orbits, self.rng, budget);
            }
            // Other rules and regions may do what no other clues can.
            if options.is_of_exercises() || (!options.is_bare_killer() && self.rng.below(2) == 0) {
                return Ok(current.varied(self.orbits, self.rng));
            }
        }
        let fewest = if options.is_for_beginners { options.fewest_clues() } else { 0 };
        let counts = options.clues.as_ref().map_or(vec![fewest], |_| options.clue_counts());
        let floor = counts[self.rng.below(counts.len())];
        if options.is_of_exercises() {
            let solution = fill::solved_grid(options.size, self.rng, budget)?;
            return Ok(Draft::new(solution, self.orbits, floor, self.rng));
        }
        loop {
            let solution = variant::solved(options.size, &options.variants, self.rng, budget)?;
            if !options.has(&[Variant::Killer]) {
                return Ok(Draft::new(solution, self.orbits, floor, self.rng));
            }
            let cages = Cages::random(&solution, self.rng);
            if !options.is_bare_killer() {
                return Ok(Draft::new(cages.solved(), self.orbits, floor, self.rng));
            }
            if let Some(cages) = cages.needing_no_givens(options, self.rng, budget)? {
                let (solution, puzzle) = (cages.solved(), cages.without_givens());
                return Ok(Draft { solution, puzzle, untried: Vec::new(), floor });
            }
        }
    }

    /// A minimal puzzle is never as easy as 1.0, and a minimal 16×16 is nearly always beyond the scale.
    fn judges_each_removal(&self) -> bool {
        let options = self.options;
        match (options.is_classic_nine(), options.ratings()) {
            _ if options.is_for_beginners => true,
            (true, ratings) => ratings.is_some_and(|ratings| *ratings.end() < Rating(12)),
            (_, ratings) => ratings.is_some() || options.needs.is_some() || options.clues.is_none(),
        }
    }

    /// Takes out what gentle steps can spare, and asks the solver only if that is not enough.
    fn remove_clues_by_logic(&self, draft: &mut Draft) -> Result<(), GaveUp> {
        let options = self.options;
        logic::remove_clues(draft, options, self.budget)?;
        if draft.untried.is_empty() || judge(&draft.puzzle, options, self.budget)?.distance == 0 {
            Ok(())
        } else if !self.judges_each_removal() {
            remove_clues(std::slice::from_mut(draft), self.budget)
        } else if options.ceiling() > options.gentle_ceiling() {
            self.remove_clues_judging(draft)
        } else {
            Ok(())
        }
    }

    /// Takes out what leaves the puzzle proper and not too hard. Where judging is slow, it stops
    /// as soon as the puzzle fits the options.
    fn remove_clues_judging(&self, draft: &mut Draft) -> Result<(), GaveUp> {
        let (options, bounded, single) =
            (self.options, self.options.bounded(), PuzzleOptions::SINGLES);
        let stops_early = options.ceiling() > single
            && (options.lowest_rating() > single || options.needs.is_some());
        while let Some((_, trial)) = draft.next_trial() {
            if let Some(verdict) = judge_if_proper(&trial, &bounded, self.budget)? {
                draft.puzzle = trial;
                if stops_early && verdict.distance == 0 {
                    break;
                }
            }
        }
        Ok(())
    }
}
