use crate::puzzle::grid::{Cell, Grid, Symbol};
use crate::puzzle::rules::Rules;

/// A grid to solve, perhaps with one symbol ruled out of one empty cell.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub grid: &'a Grid,
    pub excluded: Option<(Cell, Symbol)>,
}

impl<'a> From<&'a Grid> for Problem<'a> {
    fn from(grid: &'a Grid) -> Problem<'a> {
        Problem { grid, excluded: None }
    }
}

impl<'a> Problem<'a> {
    /// The grid's rules, if they ask more than its geometry does.
    pub(super) fn constraints(self) -> Option<&'a Rules> {
        self.grid.variant().filter(|rules| !rules.constraints().is_empty())
    }
}
