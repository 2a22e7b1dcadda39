//! One form for a grid and all its twins.

mod nine;
mod refinement;

use crate::puzzle::grid::Grid;
use crate::support::budget::{Budget, GaveUp};

#[derive(Debug, thiserror::Error)]
#[error("a grid with rules has no canonical form, as its twins would break them")]
pub struct HasRules;

/// That of the cells alone, without pencil marks.
pub fn canonical(grid: &Grid, budget: &Budget) -> Result<Result<Grid, HasRules>, GaveUp> {
    if grid.has_marks() {
        canonical(&grid.unmarked(), budget)
    } else if grid.is_classic_nine() {
        Ok(Ok(nine::smallest(grid)))
    } else if grid.rules().is_empty() {
        refinement::form(grid, budget).map(Ok)
    } else {
        Ok(Err(HasRules))
    }
}
