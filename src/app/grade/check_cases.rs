//! Cases for the rules of the check.

use super::boards::{Boards, pairs};
use crate::puzzle::grid::{Cell, Grid, House, HouseKind, Size, Symbol};
use crate::puzzle::solve::is_solvable;
use crate::support::budget::Budget;

/// Every symbol repeated in every house of a kind, in places that no other check would notice.
pub fn houses(boards: &mut Boards, kind: HouseKind) -> Vec<Grid> {
    let (geometry, side, mut grids) = (boards.geometry, boards.size.side(), Vec::new());
    let places: Vec<usize> = (0..side).collect();
    for house in geometry.houses(&[kind]) {
        // A third of a large house's pairs still has each cell, and the next houses have the rest.
        let is_kept = |[one, other]: &[usize; 2]| {
            side == 9 || (one + other + house.number()).is_multiple_of(3)
        };
        let mut repeats: Vec<Vec<Cell>> = (pairs(&places).filter(is_kept))
            .map(|pair| pair.map(|place| geometry.cell(house, place)))
            .filter(|&pair| boards.share_one_house(pair))
            .map(Vec::from)
            .collect();
        boards.rng.shuffle(&mut repeats);
        repeats.push(boards.cells_in(house, 3, &[]));
        for (number, cells) in repeats.iter().enumerate() {
            grids.extend(boards.with_repeats(&[(Symbol::new(number % side), cells)]));
        }
        // These are legal, and catch a check that runs over into the next house.
        let (whole, next) = (boards.filled(100), House::new(kind, (house.number() + 1) % side));
        let symbol = Some(Symbol::new(house.number()));
        grids.push(only(&whole, |cell| whole.get(cell) == symbol));
        grids.push(only(&whole, |cell| geometry.has(house, cell) || geometry.has(next, cell)));
    }
    grids
}

fn only(whole: &Grid, is_kept: impl Fn(Cell) -> bool) -> Grid {
    let others = whole.size().cells().filter(|&cell| !is_kept(cell));
    others.fold(whole.clone(), |grid, cell| grid.with(cell, None))
}

/// A repeat in each of two houses of different kinds, or one repeat that breaks both.
pub fn order_of_kinds(boards: &mut Boards) -> Vec<Grid> {
    let mut grids = two_houses(boards, |first, last| first.kind() != last.kind());
    for block in boards.geometry.houses(&[HouseKind::Block]) {
        let cells: Vec<Cell> = boards.geometry.cells(block).collect();
        for pair in pairs(&cells) {
            if !boards.share_one_house(pair) && boards.rng.below(3) == 0 {
                let [symbol] = boards.symbols();
                grids.extend(boards.with_repeats(&[(symbol, &pair)]));
            }
        }
    }
    grids
}

pub fn order_within_kinds(boards: &mut Boards) -> Vec<Grid> {
    two_houses(boards, |first, last| first.kind() == last.kind())
}

/// The house to be named has the greater symbol, so that a search symbol by symbol goes wrong.
fn two_houses(boards: &mut Boards, are_wanted: fn(House, House) -> bool) -> Vec<Grid> {
    let (all, mut grids) = (boards.geometry.rows_first().collect::<Vec<House>>(), Vec::new());
    for [first, last] in pairs(&all).filter(|&[first, last]| are_wanted(first, last)) {
        let named = boards.cells_in(first, 2, &[]);
        let (other, [small, great]) = (boards.cells_in(last, 2, &named), boards.symbols());
        grids.extend(boards.with_repeats(&[(great, &named), (small, &other)]));
    }
    grids
}

/// Two repeats in a house, both ways round: the first, last or commonest is wrong in one of them.
pub fn smallest_symbol(boards: &mut Boards) -> Vec<Grid> {
    let mut grids = Vec::new();
    for house in boards.geometry.rows_first() {
        for count in [2, 2, 3] {
            let one = boards.cells_in(house, count, &[]);
            let (other, [small, great]) = (boards.cells_in(house, 2, &one), boards.symbols());
            grids.extend(boards.with_repeats(&[(small, &one), (great, &other)]));
            grids.extend(boards.with_repeats(&[(great, &one), (small, &other)]));
        }
    }
    grids
}

/// Legal boards with one, two or all cells of each house empty.
pub fn empty_cells(boards: &mut Boards) -> Vec<Grid> {
    let mut grids = Vec::from([0, 5, 20, 40, 60, 80].map(|percent| boards.filled(percent)));
    let geometry = boards.geometry;
    for house in geometry.rows_first() {
        let pair = boards.cells_in(house, 2, &[]);
        grids.push(boards.part(|cell| cell != pair[0]));
        grids.push(boards.part(|cell| !pair.contains(&cell)));
        grids.push(boards.part(|cell| !geometry.has(house, cell)));
    }
    grids
}

/// Legal boards with a wrong entry, which leads to a dead end at once or only after a search.
pub fn unsolvable(boards: &mut Boards) -> Vec<Grid> {
    let mut grids = Vec::new();
    for row in boards.geometry.houses(&[HouseKind::Row]) {
        // The symbol that the row lacks stands in the column of its gap.
        let (geometry, gap) = (boards.geometry, boards.cells_in(row, 1, &[])[0]);
        let whole = boards.part(|cell| geometry.has(row, cell));
        let below =
            Cell::new((gap.row() + boards.size.block_rows()) % boards.size.side(), gap.column());
        grids.push(whole.with(gap, None).with(below, whole.get(gap)));
    }
    let percents = if boards.size == Size::NINE { [35, 45, 60] } else { [60, 70, 80] };
    while grids.len() < 40 {
        let (cell, [symbol]) = (boards.cell(), boards.symbols());
        let grid = boards.filled(percents[grids.len() % percents.len()]).with(cell, Some(symbol));
        if grid.check().is_ok() && is_solvable(&grid, &Budget::default()) == Ok(false) {
            grids.push(grid);
        }
    }
    grids
}

/// Solved grids, and full ones that break only their rows, only their columns or only their blocks.
pub fn full(boards: &mut Boards) -> Vec<Grid> {
    let (size, side, mut grids) = (boards.size, boards.size.side(), Vec::new());
    for block in boards.geometry.houses(&[HouseKind::Block]) {
        let (solved, corner) = (boards.filled(100), boards.geometry.cell(block, side - 1));
        let (row, column) = (corner.row(), corner.column());
        for neighbour in [Cell::new(row - 1, column), Cell::new(row, column - 1)] {
            let copied = solved.with(corner, solved.get(neighbour));
            grids.extend([copied.with(neighbour, solved.get(corner)), copied]);
        }
        grids.push(solved);
    }
    let by_rule = |rank: &dyn Fn(Cell) -> usize| {
        let values: Vec<u8> = size.cells().map(|cell| (rank(cell) % side + 1) as u8).collect();
        Grid::from_values(size, &values)
    };
    grids.push(by_rule(&|cell| cell.row() + cell.column()));
    // On a 9×9 grid, every house of this one has the sum that a solved one has.
    grids.push(by_rule(&|_| side / 2));
    grids
}

/// All that a verifier is asked of small boards, with some of those among them.
pub fn large(small: &mut Boards, large: &mut Boards) -> Vec<Grid> {
    let mut grids = [empty_cells(large), unsolvable(large), full(large)].concat();
    grids.extend(HouseKind::ALL.into_iter().flat_map(|kind| houses(large, kind)));
    grids.extend([5, 50, 100].map(|percent| small.filled(percent)));
    grids
}
