use fastrand::Rng;
use strum::IntoEnumIterator;

use crate::puzzle::grid::{Cell, Grid, HouseKind, Size, Symbol};
use crate::puzzle::rules::{Kind, Parameter, Rule};
use crate::puzzle::solve::{Solutions, first_solution, solutions};
use crate::puzzle::techniques::Rating;
use crate::puzzle::techniques::tests::walk;
use crate::support::budget::Budget;

fn any_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell::at_index(rng.usize(..size.cell_count()), size)
}

fn with_rule(grid: &Grid, rule: Rule) -> Grid {
    grid.with_rules([grid.rules(), &[rule]].concat()).unwrap()
}

/// A full grid, perhaps with rules over all of it.
fn random_solution(size: Size, rng: &mut Rng) -> Option<Grid> {
    let mut grid = Grid::empty(size);
    let everywhere =
        [Kind::Diagonal, Kind::Disjoint, Kind::AntiKnight, Kind::AntiKing, Kind::NonConsecutive];
    if let Some(&kind) = everywhere.get(rng.usize(..10)).filter(|_| size.side() <= 7) {
        grid = with_rule(&grid, Rule::new(kind, Parameter::None, Vec::new(), size).ok()?);
    }
    (0..3).for_each(|rank| grid.put(any_cell(size, rng), Some(Symbol::new(rank))));
    let full = first_solution(&grid, &Budget::default()).unwrap()?;
    if rng.bool() {
        return Some(full);
    }
    // Two cells with the same symbol can trade regions.
    let block = |cell| full.geometry().house_of(cell, HouseKind::Block).number();
    let mut labels = Vec::from_iter(size.cells().map(block));
    for _ in 0..size.cell_count() {
        let [one, other] = [(); 2].map(|()| any_cell(size, rng));
        if full.get(one) == full.get(other) {
            labels.swap(one.index(size), other.index(size));
        }
    }
    let regions = Rule::new(Kind::Regions, Parameter::Labels(labels), Vec::new(), size).unwrap();
    Some(with_rule(&full, regions)).filter(Grid::is_legal)
}

/// A rule on a king's walk or a row, which the grid may well break.
fn random_rule(full: &Grid, kind: Kind, rng: &mut Rng) -> Option<Rule> {
    let (size, mut cells) = (full.size(), vec![any_cell(full.size(), rng)]);
    for _ in 0..rng.usize(1..5) {
        let step = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1)]
            [rng.usize(..if kind == Kind::Cage { 4 } else { 6 })];
        cells.push(cells.last()?.moved(step, size)?);
    }
    let symbols = Vec::from_iter(cells.iter().filter_map(|&cell| full.get(cell)));
    let parameter = match kind {
        Kind::Cage | Kind::Sum => Parameter::Number(symbols.iter().map(|own| own.number()).sum()),
        Kind::Quadruple => Parameter::Symbols(symbols[1..].to_vec()),
        Kind::Only => Parameter::Symbols(symbols),
        Kind::Sandwich => {
            cells = size.cells().filter(|own| own.row() == cells[0].row()).collect();
            Parameter::Number(rng.u32(..15))
        }
        Kind::Regions | Kind::Pairs => return None,
        _ => Parameter::None,
    };
    Rule::new(kind, parameter, cells, size).ok()
}

/// A minimal puzzle with up to `count` rules of these kinds.
pub fn random_puzzle(size: Size, kinds: &[Kind], count: usize, rng: &mut Rng) -> Grid {
    let mut grid = std::iter::repeat_with(|| random_solution(size, rng)).flatten().next().unwrap();
    for _ in 0..count {
        let kind = *rng.choice(kinds).unwrap();
        let tries = (0..20).filter_map(|_| random_rule(&grid, kind, rng));
        let kept = tries.map(|rule| with_rule(&grid, rule)).find(Grid::is_legal);
        grid = kept.unwrap_or(grid);
    }
    let mut cells = Vec::from_iter(size.cells());
    rng.shuffle(&mut cells);
    for cell in cells {
        let fewer = grid.with(cell, None);
        if matches!(solutions(&fewer, &Budget::default()), Ok(Solutions::Unique(_))) {
            grid = fewer;
        }
    }
    grid
}

#[test]
fn no_step_contradicts_the_solution_under_random_rules() {
    let (rng, all) = (&mut Rng::with_seed(1), Vec::from_iter(Kind::iter()));
    let mut solved = 0;
    for number in 0..200 {
        let size = Size::with_side(rng.usize(4..=7)).unwrap();
        let kinds = if number % 4 == 0 { &[Kind::Cage] } else { &all[..] };
        solved += usize::from(walk(&random_puzzle(size, kinds, rng.usize(..12), rng), None, true));
    }
    assert!(solved > 190, "only {solved} were solved");
}

#[test]
fn no_step_contradicts_the_solution_with_blocks_of_any_shape() {
    let (rng, mut solved) = (&mut Rng::with_seed(2), 0);
    for (rows, columns) in [(2, 3), (3, 2), (1, 7), (2, 4), (4, 2)].repeat(10) {
        let size = Size::with_blocks(rows, columns).unwrap();
        solved += usize::from(walk(&random_puzzle(size, &[], 0, rng), Some(Rating(74)), true));
    }
    assert!(solved > 25, "only {solved} were solved");
}
