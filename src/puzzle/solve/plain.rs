//! A solver too simple to be wrong, for tests to hold the tuned ones against.

use crate::puzzle::grid::{Cell, Grid, Size, Symbol};

/// Up to `limit` solutions. Of rules it knows only their plain checkers.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    if grid.is_legal() {
        extend(&mut grid.unmarked(), grid, limit, &mut found);
    }
    found
}

fn extend(grid: &mut Grid, marks: &Grid, limit: usize, found: &mut Vec<Grid>) {
    let (size, mut used) = (grid.size(), [[0u32; Size::MAX_SIDE]; 3]);
    let geometry = grid.geometry().clone();
    let houses = |cell: Cell| geometry.houses_of(cell).map(|house| house.number());
    for cell in size.cells() {
        for (kind, house) in houses(cell).into_iter().enumerate() {
            used[kind][house] |= grid.get(cell).map_or(0, |symbol| 1 << symbol.rank());
        }
    }
    let taken = |cell: Cell| {
        houses(cell)
            .into_iter()
            .enumerate()
            .fold(marks.removed(cell).bits(), |all, (kind, house)| all | used[kind][house])
    };
    let empty = size.cells().filter(|&cell| grid.get(cell).is_none());
    let Some(cell) = empty.max_by_key(|&cell| taken(cell).count_ones()) else {
        return found.push(grid.clone());
    };
    for rank in (0..size.side()).filter(|rank| taken(cell) >> rank & 1 == 0) {
        grid.put(cell, Some(Symbol::new(rank)));
        if found.len() < limit && (grid.rules().is_empty() || grid.is_legal()) {
            extend(grid, marks, limit, found);
        }
    }
    grid.put(cell, None);
}
