use super::{Cell, Grid};

/// A grid, with the givens that it started from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    pub givens: Grid,
    pub grid: Grid,
}

impl Game {
    /// A game whose filled cells are all givens.
    pub fn start(grid: Grid) -> Game {
        Game { givens: grid.clone(), grid }
    }

    /// Whether the cell holds what it was given. `set` may overwrite a given.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens.get(cell).is_some() && self.givens.get(cell) == self.grid.get(cell)
    }
}
