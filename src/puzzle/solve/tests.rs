use proptest::prelude::*;

use super::*;
use crate::puzzle::grid::{Candidate, Cell, Game, Symbol};
use crate::puzzle::rules::Rule;
use crate::support::testing::seeded;

const AT_ONCE: Patience = Patience { counting: 0, weighing: 0, checking: None };

/// Part of a solved grid, sometimes with a few cells changed: proper, ambiguous, unsolvable or illegal.
fn boards_of(size: Size, clues: std::ops::Range<usize>) -> impl Strategy<Value = Grid> {
    any::<u64>().prop_map(move |seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut cells: Vec<Cell> = size.cells().collect();
        rng.shuffle(&mut cells);
        let mut start = Grid::empty(size);
        for (rank, &cell) in cells[..size.side() - 2].iter().enumerate() {
            start.put(cell, Some(Symbol::new(rank)));
        }
        let mut grid = first_solution(&start, &Budget::default()).unwrap().unwrap();
        rng.shuffle(&mut cells);
        cells[rng.usize(clues.clone())..].iter().for_each(|&cell| grid.put(cell, None));
        let wants_legal = rng.u8(..8) > 0;
        for _ in 0..rng.usize(..3) * 3 {
            let cell = cells[rng.usize(..cells.len())];
            let changed = grid.with(cell, Some(Symbol::new(rng.usize(..size.side()))));
            if changed.check().is_ok() || !wants_legal {
                grid = changed;
            }
        }
        grid
    })
}

fn boards() -> impl Strategy<Value = Grid> {
    prop_oneof![6 => boards_of(Size::NINE, 26..50), 1 => boards_of(Size::SIXTEEN, 140..200)]
}

fn is_solution_of(solution: &Grid, grid: &Grid) -> bool {
    solution.is_complete() && grid.filled_cells().all(|cell| grid.get(cell) == solution.get(cell))
}

fn only(grid: &Grid, cells: impl Iterator<Item = Cell>) -> Grid {
    let mut part = Grid::empty(grid.size());
    cells.for_each(|cell| part.put(cell, grid.get(cell)));
    part
}

/// Those of the `cells` that stay, if each in turn goes unless that adds to the grid's `solutions`.
fn by_plain_deletion(grid: &Grid, mut cells: Vec<Cell>, solutions: u64) -> Vec<Cell> {
    let mut kept = grid.clone();
    cells.retain(|&cell| {
        let without = kept.with(cell, None);
        let found = Problem::from(&without).search(solutions + 1, &Budget::default()).unwrap();
        if found.count == solutions {
            kept = without;
        }
        found.count > solutions
    });
    cells
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn both_solvers_count_what_the_plain_one_counts(grid in boards(), limit in prop::sample::select(vec![1, 2, 7, 300])) {
        let (expected, budget) = (plain::solutions(&grid, limit).len() as u64, Budget::default());
        let tuned = Problem::from(&grid).search(limit as u64, &budget).unwrap();
        let general = |patience| learning::search((&grid).into(), limit as u64, patience, &budget).unwrap();
        for found in [tuned, general(AT_ONCE), general(PATIENCE_FOR_FIRST)] {
            prop_assert_eq!((found.count, found.first.is_some()), (expected, expected > 0));
            prop_assert!(found.first.is_none_or(|solution| is_solution_of(&solution, &grid)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_solver_keeps_within_the_pencil_marks(grid in boards(), seed in any::<u64>(), count in 1..30usize) {
        let (mut rng, size, budget) = (fastrand::Rng::with_seed(seed), grid.size(), Budget::default());
        let cells = Vec::from_iter(size.cells());
        let mut removed = Vec::from_iter((0..count).map(|_| Candidate { cell: cells[rng.usize(..cells.len())], symbol: Symbol::new(rng.usize(..size.side())) }));
        // Now and then a cell has no candidate at all.
        if count == 1 {
            removed.extend(size.symbols().at(removed[0].cell));
        }
        let grid = grid.eliminating(&removed);
        let expected = plain::solutions(&grid, 300);
        // This rule asks nothing new, and calls for the third solver.
        let ruled = grid.with_rules(vec![Rule::from_words(&["distinct", "r1c1", "r1c2"], size).unwrap()]).unwrap();
        let general = learning::search((&grid).into(), 300, AT_ONCE, &budget).unwrap();
        let [tuned, third] = [&grid, &ruled].map(|own| Problem::from(own).search(300, &budget).unwrap());
        prop_assert_eq!([tuned.count, general.count, third.count], [expected.len() as u64; 3]);
        if expected.len() < 300 {
            let all = Vec::from_iter(all_solutions(&grid, budget).map(Result::unwrap));
            prop_assert_eq!(all.len(), expected.len());
            prop_assert!(all.iter().chain(&tuned.first).chain(&general.first).all(|own| expected.contains(own)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_portable_lanes_count_rightly_and_the_vector_ones_take_the_same_steps(grids in prop::collection::vec(boards_of(Size::NINE, 10..40), 1..40), in_order in any::<bool>()) {
        let boards: Vec<Candidates> = grids.iter().map(|grid| Problem::from(grid).candidates()).collect();
        let request = Request { boards: &boards, limit: 5, in_order, budget: &Budget::default() };
        let portable = lanes::search_portably(request).unwrap();
        for (grid, outcome) in grids.iter().zip(&portable).filter(|(_, outcome)| !outcome.is_trap()) {
            prop_assert_eq!(outcome.count, learning::search(grid.into(), 5, AT_ONCE, request.budget).unwrap().count);
        }
        // Without AVX2 these are the portable lanes again.
        prop_assert_eq!(lanes::search(request).unwrap(), portable);
    }

    #[test]
    fn a_board_alone_counts_rightly_and_takes_the_same_steps_on_both_paths(grids in prop::collection::vec(boards_of(Size::NINE, 0..50), 4)) {
        for grid in grids {
            let request = Request { boards: &[Problem::from(&grid).candidates()], limit: 5, in_order: false, budget: &Budget::default() };
            let portable = lanes::search_portably(request).unwrap();
            let found = Problem::from(&grid).finish(found_in(&portable[0]), 5, request.budget).unwrap();
            prop_assert_eq!(found.count, learning::search((&grid).into(), 5, AT_ONCE, request.budget).unwrap().count);
            prop_assert!(found.first.is_none_or(|solution| is_solution_of(&solution, &grid)));
            prop_assert_eq!(lanes::search(request).unwrap(), portable);
        }
    }

    #[test]
    fn a_board_has_the_same_first_solution_in_any_company(grids in prop::collection::vec(boards(), 1..40)) {
        let (problems, budget): (Vec<Problem>, _) = (grids.iter().map(Problem::from).collect(), Budget::default());
        for (problem, quick) in problems.iter().zip(search_quickly(&problems, 1, true, &budget).unwrap()) {
            let alone = first_solution(*problem, &budget).unwrap();
            prop_assert!(quick.is_none_or(|found| found.first == alone));
        }
    }

    #[test]
    fn a_minimized_puzzle_keeps_its_solution_and_needs_every_clue(grid in boards_of(Size::NINE, 45..70)) {
        let (solution, budget) = (plain::solutions(&grid, 2), Budget::default());
        prop_assume!(solution.len() == 1);
        let cells = Vec::from_iter(Size::NINE.cells());
        let minimal = minimized(&grid, &Vec::from_iter(cells.chunks(1)), &budget).unwrap();
        let can_go = |&cell: &Cell| plain::solutions(&grid.with(cell, None), 2).len() == 1;
        prop_assert_eq!(redundant_clues(&grid, &budget).unwrap(), Vec::from_iter(grid.filled_cells().filter(can_go)));
        prop_assert_eq!(plain::solutions(&minimal, 2), solution);
        for spared in minimal.filled_cells() {
            prop_assert_eq!(plain::solutions(&only(&minimal, minimal.filled_cells().filter(|&cell| cell != spared)), 2).len(), 2);
        }
        prop_assert!(is_minimal(&minimal, &budget).unwrap() && !is_minimal(&grid, &budget).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    /// A core is so sparse that the plain solver would never refute it, so the general one judges
    /// that; every solution that is claimed is checked as one.
    #[test]
    fn a_diagnosis_is_true(grid in boards()) {
        let budget = Budget::default();
        match diagnose(&Game::start(grid.clone()), &budget).unwrap() {
            Diagnosis::Proper => prop_assert_eq!(plain::solutions(&grid, 2).len(), 1),
            Diagnosis::Illegal(conflicts, _) => prop_assert_eq!(grid.first_violation(), conflicts.first().cloned()),
            Diagnosis::Unsolvable { core, .. } => {
                prop_assert_eq!(learning::search((&only(&grid, core.iter().copied())).into(), 1, PATIENCE_FOR_FIRST, &budget).unwrap().count, 0);
                prop_assert_eq!(&core, &by_plain_deletion(&grid, grid.filled_cells().collect(), 0));
                for left_out in &core {
                    let rest = only(&grid, core.iter().copied().filter(|cell| cell != left_out));
                    prop_assert!(is_solution_of(&first_solution(&rest, &budget).unwrap().unwrap(), &rest));
                }
            }
            Diagnosis::Overmarked { .. } => prop_assert!(false, "it has no marks"),
            Diagnosis::Ambiguous { solutions, remedy } => {
                prop_assert!(solutions[0] != solutions[1] && solutions.iter().all(|own| is_solution_of(own, &grid)));
                let mended = only(&solutions[0], grid.filled_cells().chain(remedy.clone()));
                prop_assert_eq!(by_plain_deletion(&mended, remedy.clone(), 1), remedy);
                prop_assert_eq!(&plain::solutions(&mended, 2), &solutions[..1]);
            }
        }
    }
}

/// They have no solution, by a count over many symbols and lines that no matching sees.
const NETS: [&str; 2] = [
    "..CB...OA.MD.J.F..F.J...H.CKOM.B..IMK..HB.J.D..A..AJM..DF..PHC.I\
     ..HK...BO.PCI........E.......G....G..L..............P..ID..JFK.H\
     ...A......B.CI.K..PI....C.FOMA......LG.E...........G.N..........\
     ....I..P..DAKH.M..JHF..K..OM.B.C..DCB...K.HFPO.J.......G........",
    "..................G....FOA..KD.....O..KD.F...G.................J\
     ..CGF..MAB...ED...F...CGDE...AO...D.O..AGC...F....OAD..EFM...CG.\
     ....C.E.K...A.B...................................KEB.A.....F.M.\
     ..ACM.DKB...G.E...EDA.OBCG...MF...MFG..CEK..OBA....BE.F.M...DKC.",
];

#[test]
fn the_core_of_a_board_that_takes_weighing_is_that_of_plain_deletion() {
    for line in NETS {
        let grid: Grid = line.parse().unwrap();
        let core = by_plain_deletion(&grid, grid.filled_cells().collect(), 0);
        let expected =
            Diagnosis::Unsolvable { core, rules: Vec::new(), mistakes: Mistakes::default() };
        assert_eq!(diagnose(&Game::start(grid), &Budget::default()), Ok(expected));
    }
}

/// Counting while the rivals are sought would find others than the release does.
#[test]
fn the_second_solution_of_a_hard_board_is_the_released_one() {
    let line = "D......MA.G..O..P.K..O.J.BH.N.E.H....I..M..J..........L..I.FC...\
     ..GJP...I.B.FL.....P...FJ...........L..E.MD.I..G.L.OK.I....E.AC.\
     K..HI......G....F..G..DLB..AKM.H...D..P......G..I...HF..C..NEB.A\
     ..B......ON...AD.....P.B.L...C.F.P...CF.H.....B.NOL....D..A..J..";
    let diagnosis = diagnose(&Game::start(line.parse().unwrap()), &Budget::default()).unwrap();
    let Diagnosis::Ambiguous { solutions, .. } = diagnosis else { panic!("{diagnosis:?}") };
    let differing = solutions[0].differences(&solutions[1]).map(|cell| (cell.row(), cell.column()));
    assert_eq!(Vec::from_iter(differing), [(3, 5), (3, 7), (7, 5), (7, 7)]);
}

/// Its search takes over a thousand conflicts, and counting would end it in another solution.
#[test]
fn the_first_solution_of_a_hard_board_is_the_released_one() {
    let line = "C.D.IBJ..P..M..O..KPCLD.MO..BI.J................J....OMKI.L.PC..\
     P.J.KDC.OM..I..B..LB.J.IP.K..O.MM.O..P.LBI..C..D................\
     O..M..KPJBI.DL.C..PKLC.D..M..J.II.BJO..MLDC.KP..D..LJ.IB.K...M..\
     ................................L.CDMI.JK.B.O...................";
    let released = "CLDNIBJFEPHKMAGOGEKPCLDHMOANBIFJHMIOGNPAFCJBLEDKJBAFEOMKIGLDPCNH\
     PAJHKDCEOMFGINLBNDLBHJFIPEKCGOAMMKOEAPGLBINHCFJDFIGCBMONALDJEHKP\
     ONEMFGKPJBIADLHCAGPKLCEDNHMOFJBIIHBJOANMLDCFKPEGDCFLJHIBGKEPNMOA\
     BOHGNEACDFPIJKMLEPNADKLGCJOMHBIFLFCDMIHJKABEOGPNKJMIPFBOHNGLADCE";
    let first = first_solution(&line.parse::<Grid>().unwrap(), &Budget::default()).unwrap();
    assert_eq!(first.unwrap().to_line(), released);
}

#[test]
fn a_large_count_is_exact_in_both_solvers() {
    let line = ".5...12.9.6.29....4...6....8.....4.1.73........4............6.4..5......7...8...2";
    let grid: Grid = line.parse().unwrap();
    let budget = Budget::default();
    assert_eq!(Problem::from(&grid).search(DEFAULT_COUNT_LIMIT, &budget).unwrap().count, 17103);
    assert_eq!(
        learning::search((&grid).into(), DEFAULT_COUNT_LIMIT, AT_ONCE, &budget).unwrap().count,
        17103
    );
}

#[test]
fn a_search_that_runs_out_of_time_gives_no_answer() {
    for size in [Size::NINE, Size::SIXTEEN] {
        let budget = Budget::default().limited_to(Some(std::time::Duration::from_millis(20)));
        let found = Problem::from(&Grid::empty(size)).search(u64::MAX, &budget);
        assert!(matches!(found, Err(GaveUp::TimedOut(_))));
    }
}
