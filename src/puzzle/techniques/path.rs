//! The way through a puzzle: always the first step of the first stage that has one.

use super::stages::{search, stages};
use super::{Level, Position, Rating, Step, Technique};
use crate::puzzle::grid::Grid;
use crate::support::budget::{Budget, GaveUp};

/// The stages that gain by looking only at what has changed.
const INCREMENTAL: [Technique; 3] =
    [Technique::AlignedPair, Technique::AlignedTriplet, Technique::Nishio];

pub struct Path {
    /// Steps may be applied to it, but no candidate put back.
    pub position: Position,
    /// For each incremental stage, the last position where it had no step.
    last_failure: [Option<Box<Position>>; INCREMENTAL.len()],
}

impl Path {
    pub fn new(position: Position) -> Path {
        Path { position, last_failure: Default::default() }
    }

    /// `None` if the grid is full, or needs more than these techniques.
    pub fn next_step(&mut self, budget: &Budget) -> Result<Option<Step>, GaveUp> {
        self.next_step_within(Rating::TOP, budget)
    }

    /// The same, without the stages whose steps are all rated above `ceiling`.
    pub fn next_step_within(
        &mut self,
        ceiling: Rating,
        budget: &Budget,
    ) -> Result<Option<Step>, GaveUp> {
        if self.position.is_full() {
            return Ok(None);
        }
        for technique in stages().take_while(|technique| technique.lowest_rating() <= ceiling) {
            let last_failure = INCREMENTAL
                .iter()
                .position(|&own| own == technique)
                .map(|slot| &mut self.last_failure[slot]);
            if let Some(step) = search(
                technique,
                &self.position,
                last_failure.as_ref().and_then(|own| own.as_deref()),
                budget,
            )? {
                return Ok(Some(step));
            }
            if let Some(last_failure) = last_failure {
                *last_failure = Some(self.position.clone().into());
            }
        }
        Ok(None)
    }

    /// Whether the technique has a step here, though an easier one may come first.
    pub fn offers(&self, technique: Technique, budget: &Budget) -> Result<bool, GaveUp> {
        Ok(search(technique, &self.position, None, budget)?
            .is_some_and(|step| step.technique == technique))
    }

    /// Whether the rest of the way uses the technique.
    pub fn needs(mut self, technique: Technique, budget: &Budget) -> Result<bool, GaveUp> {
        while let Some(step) = self.next_step(budget)? {
            if step.technique == technique {
                return Ok(true);
            }
            step.apply(&mut self.position);
        }
        Ok(false)
    }
}

/// A puzzle's rating, and the technique of the first step that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of the hardest step.
    pub rating: Rating,
    /// That step's technique, as Sudoku Explainer names it, such as `XY-Wing`.
    pub technique: String,
}

pub fn rate(puzzle: &Grid, budget: &Budget) -> Result<Difficulty, GaveUp> {
    let (mut path, mut hardest) = (Path::new(Position::new(puzzle, &[])), None::<Step>);
    while !path.position.is_full() && hardest.as_ref().is_none_or(|step| step.rating < Rating::TOP)
    {
        let Some(step) = path.next_step(budget)? else {
            return Ok(Difficulty {
                rating: Rating::TOP,
                technique: "Nested Forcing Chains".to_owned(),
            });
        };
        step.apply(&mut path.position);
        if hardest.as_ref().is_none_or(|hardest| step.rating > hardest.rating) {
            hardest = Some(step);
        }
    }
    Ok(match hardest {
        Some(step) => Difficulty { rating: step.rating.min(Rating::TOP), technique: step.name() },
        None => Difficulty { rating: Rating(0), technique: "Already Solved".to_owned() },
    })
}

/// Quicker than `rate`, as the slowest stages all mean `extreme`.
pub fn level(puzzle: &Grid, budget: &Budget) -> Result<Level, GaveUp> {
    let (mut path, mut rating) = (Path::new(Position::new(puzzle, &[])), Rating::default());
    while let Some(step) = path.next_step_within(*Level::Expert.ratings().end(), budget)? {
        rating = rating.max(step.rating);
        step.apply(&mut path.position);
    }
    Ok(if path.position.is_full() { rating.level() } else { Level::Extreme })
}
