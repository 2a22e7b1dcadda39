//! The search for grids with rules.

use super::{Found, InTime, Problem};
use crate::puzzle::grid::{Grid, SymbolSet};
use crate::support::budget::Budget;

pub fn search(problem: Problem<'_>, limit: u64, budget: &Budget) -> InTime<Found> {
    let (grid, size, mut found) = (problem.grid, problem.grid.size(), Found::NONE);
    let mut marks = Vec::from_iter(
        size.cells().map(|cell| grid.get(cell).map_or(size.symbols(), SymbolSet::from)),
    );
    if let Some((cell, symbol)) = problem.excluded {
        marks[cell.index(size)] = marks[cell.index(size)] - symbol.into();
    }
    let mut pending = vec![marks];
    while found.count < limit
        && let Some(mut marks) = pending.pop()
    {
        budget.check()?;
        if propagate(grid, &mut marks).is_none() {
            continue;
        }
        let open = (0..marks.len()).filter(|&cell| marks[cell].has_several());
        let Some(cell) = open.min_by_key(|&cell| marks[cell].size()) else {
            found.count += 1;
            found.first.get_or_insert_with(|| {
                grid.with_values(&Vec::from_iter(marks.iter().map(|own| own.lowest() as u8)))
            });
            continue;
        };
        for symbol in marks[cell] {
            marks[cell] = symbol.into();
            pending.push(marks.clone());
        }
    }
    Ok(found)
}

fn propagate(grid: &Grid, marks: &mut [SymbolSet]) -> Option<()> {
    let (size, geometry) = (grid.size(), grid.geometry());
    loop {
        let before = marks.to_vec();
        for house in geometry.rows_first() {
            let (mut once, mut twice, mut placed) =
                (SymbolSet::EMPTY, SymbolSet::EMPTY, SymbolSet::EMPTY);
            for own in geometry.cells(house).map(|cell| marks[cell.index(size)]) {
                (once, twice) = (once | own, twice | (once & own));
                if !own.has_several() {
                    (!own.is_empty() && (placed & own).is_empty()).then_some(())?;
                    placed = placed | own;
                }
            }
            (once == size.symbols()).then_some(())?;
            for cell in geometry.cells(house) {
                let own = &mut marks[cell.index(size)];
                if own.has_several() {
                    *own = if (*own - twice).is_empty() { *own - placed } else { *own - twice };
                }
            }
        }
        (!marks.contains(&SymbolSet::EMPTY)).then_some(())?;
        for (_, constraint) in grid.variant().into_iter().flat_map(|rules| rules.constraints()) {
            let mut own =
                Vec::from_iter(constraint.cells().iter().map(|cell| marks[cell.index(size)]));
            constraint.narrow(&mut own);
            (!own.contains(&SymbolSet::EMPTY)).then_some(())?;
            constraint
                .cells()
                .iter()
                .zip(own)
                .for_each(|(cell, own)| marks[cell.index(size)] = own);
        }
        if before == marks {
            return Some(());
        }
    }
}
