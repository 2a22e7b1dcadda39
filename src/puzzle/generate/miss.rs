use std::time::Duration;

use super::PuzzleOptions;
use crate::puzzle::grid::Grid;
use crate::puzzle::solve::Problem;
use crate::puzzle::techniques::rate;
use crate::support::budget::{Budget, GaveUp};

/// Of the solutions of a near miss.
const MOST_COUNTED: u64 = 100_000;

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
    /// Says how near the search came. Counting and rating the nearest grid gets a moment of its own.
    pub fn describe(&self, options: &PuzzleOptions) -> String {
        let Some(nearest) = &self.nearest else {
            return format!("{}, with no puzzle finished", self.reason);
        };
        let moment = Budget::default().limited_to(Some(Duration::from_secs(1)));
        let rated = match Problem::from(nearest).search(MOST_COUNTED, &moment).map(|own| own.count)
        {
            Ok(1) => rate(nearest, &moment)
                .map(|found| format!(" and is rated {} ({})", found.rating, found.technique)),
            Ok(MOST_COUNTED) => Ok(format!(" and {MOST_COUNTED} solutions or more")),
            count => count.map(|count| format!(" and {count} solutions")),
        };
        let sought = options.needs.map(|technique| format!(" that needs {}", technique.word()));
        let (sought, rated) = (sought.unwrap_or_default(), rated.unwrap_or_default());
        let (Miss { reason, tried, .. }, clues, line) =
            (self, nearest.clue_count(), nearest.to_line());
        format!(
            "{reason} with no such puzzle{sought}; the nearest of {tried} has {clues} clues{rated}: {line}"
        )
    }
}
