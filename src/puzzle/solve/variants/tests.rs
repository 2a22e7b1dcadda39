use fastrand::Rng;
use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::puzzle::grid::{Cell, Game, Grid, HouseKind, Size};
use crate::puzzle::rules::{Kind, PairTable, Parameter, Rule};
use crate::puzzle::solve::{Diagnosis, Problem, all_solutions, diagnose, first_solution, plain};
use crate::puzzle::transform::Transform;
use crate::support::budget::Budget;
use crate::support::testing::seeded;

const LIMIT: u64 = 600;

fn count(grid: &Grid, limit: u64) -> u64 {
    let found = Problem::from(grid).search(limit, &Budget::default()).unwrap();
    let keeps_clues = |own: &Grid| grid.filled_cells().all(|cell| own.get(cell) == grid.get(cell));
    assert!(
        found.first.is_none_or(|own| own.is_complete() && keeps_clues(&own)),
        "{:?}",
        grid.rules()
    );
    found.count
}

fn with_words(side: usize, rules: &[&str]) -> Grid {
    let size = Size::with_side(side).unwrap();
    let rule = |words: &&str| Rule::from_words(&Vec::from_iter(words.split(' ')), size).unwrap();
    Grid::empty(size).with_rules(rules.iter().map(rule).collect()).unwrap()
}

/// Its sums and symbols are mostly those of the full grid, which may break it in other ways.
fn random_rule(kind: Kind, full: &Grid, rng: &mut Rng) -> Option<Rule> {
    let (size, side) = (full.size(), full.size().side());
    let mut cells = vec![Cell::new(rng.usize(..side), rng.usize(..side))];
    for _ in 0..[1, 1, 2, 2, 3, 4, 6][rng.usize(..7)] {
        cells.push(cells.last()?.moved((rng.i64(-1..=1), rng.i64(-1..=1)), size)?);
    }
    let symbols = Vec::from_iter(cells.iter().filter_map(|&cell| full.get(cell)));
    let total = symbols.iter().map(|own| own.number()).sum::<u32>() + u32::from(rng.u8(..9) == 0);
    let parameter = match kind {
        Kind::Cage | Kind::Sum => Parameter::Number(total),
        Kind::Only | Kind::Quadruple => Parameter::Symbols(symbols[rng.usize(..2)..].to_vec()),
        Kind::Arrow | Kind::White | Kind::Black | Kind::Whisper => Parameter::Number(rng.u32(1..4)),
        Kind::Diagonal if rng.bool() => Parameter::Word(["up", "down"][rng.usize(..2)]),
        Kind::AllDots if rng.bool() => Parameter::Word(["white", "black"][rng.usize(..2)]),
        Kind::Sandwich => {
            let (first, is_row) = (cells[0], rng.bool());
            let line = |cell: Cell| if is_row { cell.row() } else { cell.column() };
            cells = size.cells().filter(|&own| line(own) == line(first)).collect();
            Parameter::Number(rng.u32(..(side * side / 2) as u32))
        }
        Kind::Pairs => {
            let bits = rng.u128(..) | rng.u128(..);
            let table =
                PairTable::new(size, |one, other| bits >> ((one * 11 + other) % 128) & 1 == 1);
            Parameter::Function("own".to_owned(), table)
        }
        Kind::Regions => {
            let block = |cell| full.geometry().house_of(cell, HouseKind::Block).number();
            let mut labels = Vec::from_iter(size.cells().map(block));
            for _ in 0..side * side {
                let [one, other] = [(); 2].map(|()| rng.usize(..side * side));
                labels.swap(
                    one,
                    if full.values()[one] == full.values()[other] { other } else { one },
                );
            }
            Parameter::Labels(labels)
        }
        _ => Parameter::None,
    };
    cells.retain(|_| kind.usage().contains("CELL") || kind == Kind::Sandwich);
    Rule::new(kind, parameter, cells, size).ok()
}

/// Part of a full grid with rules mixed at random, of which the full grid keeps nearly all.
fn random_grid(seed: u64) -> Grid {
    let rng = &mut Rng::with_seed(seed);
    let shapes = [
        (2, 2, 16),
        (2, 2, 16),
        (1, 5, 19),
        (2, 3, 26),
        (3, 2, 26),
        (3, 3, 48),
        (2, 5, 56),
        (4, 3, 74),
    ];
    let (rows, columns, empty) = shapes[rng.usize(..shapes.len())];
    let size = Size::with_blocks(rows, columns).unwrap();
    let mut cells = Vec::from_iter(size.cells());
    let (mut start, mut row) = (Grid::empty(size), Vec::from_iter(size.symbols()));
    rng.shuffle(&mut row);
    size.cells().zip(row).for_each(|(cell, symbol)| start.put(cell, Some(symbol)));
    let mut grid = first_solution(&start, &Budget::default()).unwrap().unwrap();
    let kinds = Vec::from_iter(Kind::iter());
    let many_cages = if rng.u8(..4) == 0 { size.cell_count() / 4 } else { 0 };
    let mixed = Vec::from_iter((0..rng.usize(1..6)).map(|_| kinds[rng.usize(..kinds.len())]));
    for kind in mixed.into_iter().chain(vec![Kind::Cage; many_cages]) {
        let may_break = rng.u8(..if size.side() == 4 { 3 } else { 20 }) == 0;
        let more = (0..200).find_map(|_| {
            let rules = [grid.rules(), &[random_rule(kind, &grid, rng)?]].concat();
            grid.with_rules(rules).ok().filter(|own| may_break || own.is_legal())
        });
        grid = more.unwrap_or(grid);
    }
    rng.shuffle(&mut cells);
    cells[..empty].iter().for_each(|&cell| grid.put(cell, None));
    grid
}

fn grids() -> impl Strategy<Value = Grid> {
    any::<u64>().prop_map(random_grid)
}

#[test]
fn counts_are_those_of_brute_force_over_the_plain_checkers() {
    let mut narrowed_by = std::collections::HashSet::new();
    for grid in (0..3000).map(random_grid) {
        let expected = plain::solutions(&grid, LIMIT as usize).len() as u64;
        assert_eq!(count(&grid, LIMIT), expected, "{grid:?} {:?}", grid.rules());
        if let [rule] = grid.rules()
            && expected != count(&grid.with_rules(Vec::new()).unwrap(), LIMIT)
        {
            narrowed_by.insert(rule.kind());
        }
    }
    assert_eq!(Vec::from_iter(Kind::iter().filter(|own| !narrowed_by.contains(own))), []);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn rules_read_back_from_their_words(grid in grids()) {
        for rule in grid.rules() {
            let words = rule.saved(grid.size());
            prop_assert_eq!(Rule::from_words(&Vec::from_iter(words.split(' ')), grid.size()), Ok(rule.clone()));
        }
    }

    #[test]
    fn a_turned_or_mirrored_grid_has_the_same_solutions(grid in grids(), turns in 0..4, is_mirrored in any::<bool>()) {
        let turned = (0..turns).fold(Transform::identity(grid.size()), |own, _| own.rotated());
        let transform = if is_mirrored { turned.mirrored() } else { turned };
        let twin = transform.with_rules(&grid);
        prop_assume!(twin.is_ok());
        let twin = twin.unwrap();
        prop_assert_eq!(count(&twin, LIMIT), count(&grid, LIMIT));
        for solution in all_solutions(&grid, Budget::default()).take(3) {
            prop_assert!(twin.with_values(transform.grid(&solution.unwrap()).values()).is_complete());
        }
    }

    #[test]
    fn what_why_names_has_no_solution(grid in grids().prop_filter("small", |own| own.size().side() == 4)) {
        let diagnosis = diagnose(&Game::start(grid.clone()), &Budget::default()).unwrap();
        if let Diagnosis::Unsolvable { core, rules, .. } = diagnosis {
            let mut part = Grid::empty(grid.size()).with_rules(rules.iter().map(|&own| grid.rules()[own].clone()).collect()).unwrap();
            core.iter().for_each(|&cell| part.put(cell, grid.get(cell)));
            prop_assert_eq!(plain::solutions(&part, 1), []);
        } else {
            prop_assert_eq!(plain::solutions(&grid, 1).len(), 1);
        }
    }
}

#[test]
fn known_counts_of_empty_grids() {
    assert_eq!(count(&with_words(4, &[]), LIMIT), 288);
    assert_eq!(count(&with_words(4, &["diagonal"]), LIMIT), 48);
    assert_eq!(count(&with_words(5, &[]), u64::MAX), 161_280);
    assert_eq!(count(&with_words(9, &["anti-knight", "anti-king", "non-consecutive"]), LIMIT), 72);
}

/// Five symbols need four cells of the first row, which backtracking would take hours to see.
#[test]
fn a_rule_does_not_bring_back_a_trap() {
    let line = format!("{:.<256}", "..........................E.BCDA....DABC.......E.....E..CDAB");
    let grid = with_words(16, &["odd r16c16"]).with_values(line.parse::<Grid>().unwrap().values());
    assert_eq!(count(&grid, 1), 0);
}
