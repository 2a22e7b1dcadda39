use std::time::{Duration, Instant};

use crate::puzzle::grid::Grid;

/// What `play` has begun. It is on for as long as the grid has its givens.
pub struct Play {
    pub givens: Grid,
    pub hints: usize,
    /// The time that earlier sessions have spent on it.
    earlier: Duration,
    since: Instant,
    /// Whether the prompt has yet to show it for the first time.
    pub is_new: bool,
}

impl Play {
    pub fn new(givens: Grid, hints: usize, earlier: Duration) -> Play {
        Play { givens, hints, earlier, since: Instant::now(), is_new: true }
    }

    pub fn time(&self) -> Duration {
        self.earlier.saturating_add(self.since.elapsed())
    }
}
