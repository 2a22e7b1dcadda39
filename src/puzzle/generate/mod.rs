//! Making puzzles that fit the options.
//!
//! Every choice here is made at random or by a fact about a grid, such as whether it has a second
//! solution, and never by which solution a solver meets first. So tuning a solver cannot change
//! what a seed gives. Changing anything in this module can, and tests pin that.

mod draft;
mod fill;
mod judge;
mod options;
mod symmetry;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use fill::solved_grid;
pub use options::PuzzleOptions;
pub use symmetry::Symmetry;

use crate::puzzle::grid::{Grid, Size};
use crate::puzzle::solve::{Solutions, solutions};
use crate::puzzle::techniques::singles::NAKED_SINGLE;
use crate::puzzle::techniques::{EXPLAINER, Level, Rating};
use crate::support::budget::{Budget, GaveUp};
use crate::support::random::{Purpose, Rng};
use draft::{Draft, remove_clues};
use judge::judge;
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

/// A search that ended without a puzzle.
#[derive(Debug)]
pub struct Miss {
    pub reason: GaveUp,
    pub tried: usize,
    pub nearest: Option<Grid>,
}

impl From<GaveUp> for Miss {
    fn from(reason: GaveUp) -> Miss {
        Miss { reason, tried: 0, nearest: None }
    }
}

impl Miss {
    /// Says how near the search came. Rating the nearest puzzle gets a moment of its own.
    pub fn describe(&self, options: &PuzzleOptions) -> String {
        let Some(nearest) = &self.nearest else {
            return format!("{}, with no puzzle finished", self.reason);
        };
        let moment = Budget::default().limited_to(Some(std::time::Duration::from_secs(1)));
        let rated = crate::puzzle::techniques::rate(nearest, &moment)
            .map(|found| format!(" and is rated {} ({})", found.rating, found.technique));
        let sought = options.needs.map(|technique| format!(" that needs {}", technique.word()));
        let (sought, rated) = (sought.unwrap_or_default(), rated.unwrap_or_default());
        let (Miss { reason, tried, .. }, clues, line) =
            (self, nearest.clue_count(), nearest.to_line());
        format!(
            "{reason} with no such puzzle{sought}; the nearest of {tried} has {clues} clues{rated}: {line}"
        )
    }
}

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
        let mut own = Search { options, orbits, rng: &mut rng, budget, tried: 0, nearest: None };
        let found = own.hill_climb(batches);
        let nearest = own.nearest.map(|(_, puzzle)| puzzle);
        found.map_err(|reason| Miss { reason, tried: own.tried, nearest })
    };
    // A technique is best practised where it is the hardest step, but a rare one seldom is.
    if let (Some(technique), None, Size::NINE) = (options.needs, options.ratings(), options.size)
        && EXPLAINER.lowest(technique).level() != Level::Extreme
    {
        // The ratings of a step of it that is no long one.
        let (lowest, highest) = EXPLAINER.ratings(technique).into_inner();
        let rating = Some(lowest..=highest.min(Rating(lowest.0 + 3)));
        let practice = PuzzleOptions { rating, ..options.clone() };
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
        let is_slow = self.judges_each_removal() || self.options.size != Size::NINE;
        let (fresh_batches, batch) = if is_slow { (1, 1) } else { (FRESH_BATCHES, BATCH) };
        let (mut current, mut idle): (Option<(usize, Draft)>, usize) = (None, 0);
        for round in 0..batches {
            // Most options are met by one of the first few drafts.
            let size = if self.tried < batch { batch.div_ceil(4) } else { batch };
            let source = current.as_ref().filter(|_| round >= fresh_batches).map(|own| &own.1);
            let mut drafts: Vec<_> =
                (0..size).map(|_| self.draft(source)).collect::<Result<_, _>>()?;
            if self.judges_each_removal() {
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
        if let Some(current) = current {
            if self.options.size == Size::NINE && self.rng.below(2) == 0 {
                return current.moved(self.orbits, self.rng, self.budget);
            }
            return Ok(current.varied(self.orbits, self.rng));
        }
        let counts = self.options.clues.as_ref().map_or(vec![0], |_| self.options.clue_counts());
        let floor = counts[self.rng.below(counts.len())];
        let solution = fill::solved_grid(self.options.size, self.rng, self.budget)?;
        Ok(Draft::new(solution, self.orbits, floor, self.rng))
    }

    /// A minimal puzzle is never as easy as 1.0, and a minimal 16×16 is nearly always beyond the scale.
    fn judges_each_removal(&self) -> bool {
        let options = self.options;
        match (options.size, options.ratings()) {
            (Size::NINE, ratings) => ratings.is_some_and(|ratings| *ratings.end() < Rating(12)),
            (_, ratings) => ratings.is_some() || options.needs.is_some() || options.clues.is_none(),
        }
    }

    /// Takes out what leaves the puzzle proper and not too hard. Where judging is slow, it stops
    /// as soon as the puzzle fits the options.
    fn remove_clues_judging(&self, draft: &mut Draft) -> Result<(), GaveUp> {
        let (options, single) = (self.options, EXPLAINER.lowest(NAKED_SINGLE));
        // A technique is far likelier to turn up on the way through a puzzle that may need others.
        let expert = *Level::Expert.ratings().end();
        let usual = options.needs.map_or(single, |own| expert.max(*EXPLAINER.ratings(own).end()));
        let low = options.lowest_rating();
        let ceiling = options.ratings().map_or(usual, |ratings| *ratings.end());
        let bounded = PuzzleOptions { rating: Some(low..=ceiling), level: None, ..options.clone() };
        let stops_early = ceiling > single && low.max(usual) > single;
        while let Some((_, trial)) = draft.next_trial() {
            if !matches!(solutions(&trial, self.budget)?, Solutions::Unique(_)) {
                continue;
            }
            let verdict = judge(&trial, &bounded, self.budget)?;
            if !verdict.is_too_hard {
                draft.puzzle = trial;
                if stops_early && verdict.distance == 0 {
                    break;
                }
            }
        }
        Ok(())
    }
}
