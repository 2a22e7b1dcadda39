//! A puzzle's ratings on the whole of Sudoku Explainer's scale.

use std::fmt;

use super::{Path, Position, Rating};
use crate::puzzle::grid::Grid;
use crate::support::budget::{Budget, GaveUp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullRating {
    /// ER: that of the hardest step.
    pub hardest: Rating,
    /// EP: that of the hardest up to and including the first placement.
    pub pearl: Rating,
    /// ED: that of the first step.
    pub diamond: Rating,
    /// That of the first step that reaches ER.
    pub technique: String,
}

/// What Sudoku Explainer gives where it has no step.
const UNSOLVED: Rating = Rating(200);

/// Before each step, `go_on` is told how far it has come, and says how many threads may be used.
pub fn rate_in_full<E: From<GaveUp>>(
    puzzle: &Grid,
    budget: &Budget,
    mut go_on: impl FnMut(&dyn fmt::Display) -> Result<usize, E>,
) -> Result<FullRating, E> {
    let mut path = Path::new(Position::new(puzzle));
    let (mut hardest, mut technique) = (Rating(0), "Already Solved".to_owned());
    let (mut pearl, mut diamond) = (None, None);
    while !path.position.is_full() {
        let (value, empty) = (hardest.value(), path.position.empty_cells().count());
        let threads = go_on(&format_args!("{value:.1} so far, {empty} empty"))?;
        let Some(step) = path.next_step_in_full(threads, budget)? else {
            (hardest, technique) = (UNSOLVED, "Unknown".to_owned());
            break;
        };
        if step.rating > hardest {
            (hardest, technique) = (step.rating, step.name());
        }
        diamond = diamond.or(Some(hardest));
        pearl = pearl.or(step.placement.map(|_| hardest));
        step.apply(&mut path.position);
    }
    let [pearl, diamond] = [pearl, diamond].map(|own| own.unwrap_or(hardest));
    Ok(FullRating { hardest, pearl, diamond, technique })
}

impl FullRating {
    /// The three, by their usual names.
    pub fn parts(&self) -> [(&'static str, f64); 3] {
        [("er", self.hardest.value()), ("ep", self.pearl.value()), ("ed", self.diamond.value())]
    }
}

impl fmt::Display for FullRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.parts().map(|(_, value)| format!("{value:.1}")).join("/"))
    }
}
