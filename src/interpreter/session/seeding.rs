use std::cell::Cell;

use crate::puzzle::grid::Grid;
use crate::support::random::{SeedState, mixed};

/// A session's seed state. It is in cells, since a function may move it on.
#[derive(Default)]
pub struct Seeding {
    state: Cell<SeedState>,
    grid: Grid,
    /// Whether the seed is yet to be mixed with the grid. That is slow, and seldom needed.
    awaits_mixing: Cell<bool>,
}

impl Seeding {
    /// Starts from a seed that depends on the grid too.
    #[inline]
    pub fn start(&mut self, seed: u64, grid: &Grid) {
        self.state.set(SeedState::seeded(seed));
        self.grid.clone_from(grid);
        self.awaits_mixing.set(true);
    }

    pub fn get(&self) -> SeedState {
        if self.awaits_mixing.take() {
            self.state.update(|own| SeedState::seeded(mixed(own.seed, self.grid.values())));
        }
        self.state.get()
    }

    pub fn set(&self, state: SeedState) {
        self.awaits_mixing.set(false);
        self.state.set(state);
    }
}
