//! A random solved grid. It depends on the random numbers alone, and not on how any solver searches.

use crate::puzzle::grid::{Cell, Geometry, Grid, House, Size, Symbol, SymbolSet};
use crate::puzzle::solve::{Problem, Solutions, solutions};
use crate::support::budget::{Budget, GaveUp};
use crate::support::random::Rng;

pub fn solved_grid(size: Size, rng: &mut Rng, budget: &Budget) -> Result<Grid, GaveUp> {
    match size {
        Size::NINE => Ok(by_backtracking(rng)),
        _ => completed(Grid::empty(size), rng, budget),
    }
}

/// Fills the cells in reading order, and starts again if a dead end takes long to get out of.
fn by_backtracking(rng: &mut Rng) -> Grid {
    const MOST_MOVES: usize = 400;
    let geometry = Geometry::of(Size::NINE);
    let houses = |index| geometry.houses_of(Cell::at_index(index, Size::NINE)).map(House::index);
    loop {
        let (mut used, mut tried) = ([SymbolSet::EMPTY; House::COUNT], [SymbolSet::EMPTY; 81]);
        let (mut values, mut index) = ([0u8; 81], 0);
        for _ in 0..MOST_MOVES {
            let untried = Size::NINE.symbols() - tried[index];
            let mut open = houses(index).iter().fold(untried, |open, &house| open - used[house]);
            let choice = if open.size() > 1 { rng.below(open.size()) } else { 0 };
            if let Some(symbol) = open.nth(choice) {
                tried[index].insert(symbol);
                houses(index).iter().for_each(|&house| used[house].insert(symbol));
                values[index] = symbol.rank() as u8 + 1;
                index += 1;
                if index == 81 {
                    return Grid::from_values(Size::NINE, &values);
                }
            } else {
                tried[index] = SymbolSet::EMPTY;
                index -= 1;
                let taken_back = SymbolSet::from(Symbol::new(usize::from(values[index]) - 1));
                houses(index).iter().for_each(|&house| used[house] = used[house] - taken_back);
            }
        }
    }
}

/// A random solution of a solvable grid: each empty cell gets the first symbol, in a random
/// order, that leaves it solvable. Backtracking would hardly ever finish a large grid.
pub fn completed(mut grid: Grid, rng: &mut Rng, budget: &Budget) -> Result<Grid, GaveUp> {
    let (size, mut witness) = (grid.size(), grid.clone());
    let mut cells: Vec<Cell> = size.cells().filter(|&cell| grid.get(cell).is_none()).collect();
    let mut symbols: Vec<Symbol> = size.symbols().collect();
    rng.shuffle(&mut cells);
    for (number, cell) in cells.into_iter().enumerate() {
        // Where one solution is left, it is the answer whatever is drawn.
        if size == Size::NINE
            && number % 2 == 1
            && let Solutions::Unique(solution) = solutions(&grid, budget)?
        {
            return Ok(solution);
        }
        rng.shuffle(&mut symbols);
        for &symbol in &symbols {
            grid.put(cell, Some(symbol));
            // The last solution that was found may show the answer without a search.
            if witness.get(cell) == Some(symbol) {
                break;
            }
            if grid.check().is_ok()
                && let Some(solution) = Problem::from(&grid).search(1, budget)?.first
            {
                witness = solution;
                break;
            }
        }
    }
    Ok(grid)
}
