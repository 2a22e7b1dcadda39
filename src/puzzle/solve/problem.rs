use crate::puzzle::grid::{Cell, Grid, Size, Symbol};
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
    /// Whether it is a 9×9 grid with no rules, marked or not.
    #[inline]
    pub(super) fn fits_lanes(self) -> bool {
        self.grid.is_classic_nine() || (self.grid.size() == Size::NINE && self.grid.is_plain())
    }

    /// The solution with these values. Marks are no part of it.
    pub(super) fn solution(self, values: &[u8]) -> Grid {
        let solution = self.grid.with_values(values);
        if solution.has_marks() { solution.unmarked() } else { solution }
    }

    /// The grid's rules, if they ask more than its geometry does.
    pub(super) fn constraints(self) -> Option<&'a Rules> {
        self.grid.variant().filter(|rules| !rules.constraints().is_empty())
    }
}
