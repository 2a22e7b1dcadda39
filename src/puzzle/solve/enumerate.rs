use super::{Found, Problem};
use crate::puzzle::grid::Grid;
use crate::support::budget::{Budget, GaveUp};

/// Every solution, each found when it is asked for. They come in the order of their lines of
/// text, which depends on no solver.
pub fn all_solutions(
    grid: &Grid,
    budget: Budget,
) -> impl Iterator<Item = Result<Grid, GaveUp>> + use<> {
    // The smallest is last.
    let mut branches = vec![grid.clone()];
    std::iter::from_fn(move || {
        loop {
            let grid = branches.pop()?;
            match Problem::from(&grid).search(2, &budget) {
                Ok(Found { count: 0, .. }) => {}
                Ok(Found { count: 1, first }) => return first.map(Ok),
                Ok(_) => branches.extend(with_one_more(&grid).into_iter().rev()),
                Err(reason) => return Some(Err(reason)),
            }
        }
    })
}

/// The grid with each symbol that its first empty cell may hold.
fn with_one_more(grid: &Grid) -> Vec<Grid> {
    let size = grid.size();
    let Some(cell) = size.cells().find(|&cell| grid.get(cell).is_none()) else { return Vec::new() };
    let candidates = grid.unblocked(cell) - grid.removed(cell);
    candidates.map(|symbol| grid.with(cell, Some(symbol))).collect()
}
