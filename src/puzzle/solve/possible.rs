use super::{InTime, Problem};
use crate::puzzle::grid::{Candidate, Grid, SymbolSet};
use crate::support::budget::Budget;

/// Those of the candidates that are in no solution. One solution speaks for all that it has.
pub fn false_candidates(
    grid: &Grid,
    candidates: Vec<Candidate>,
    budget: &Budget,
) -> InTime<Vec<Candidate>> {
    let (size, found) = (grid.size(), Problem::from(grid).search(2, budget)?);
    let Some(first) = found.first else { return Ok(candidates) };
    let mut seen = Vec::from_iter(size.cells().map(|cell| SymbolSet::from_iter(first.get(cell))));
    let mut wrong = Vec::new();
    for candidate @ Candidate { cell, symbol } in candidates {
        if seen[cell.index(size)].contains(symbol) {
            continue;
        }
        let supposed = grid.with(cell, Some(symbol));
        let other = (found.count > 1).then(|| Problem::from(&supposed).search(1, budget));
        match other.transpose()?.and_then(|other| other.first) {
            Some(other) => (size.cells().zip(&mut seen)).for_each(|(cell, seen)| {
                other.get(cell).into_iter().for_each(|own| seen.insert(own))
            }),
            None => wrong.push(candidate),
        }
    }
    Ok(wrong)
}
