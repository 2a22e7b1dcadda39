//! A plain checker reads proofs as a person would, and shares no code with the searches.

use fastrand::Rng;
use strum::IntoEnumIterator;

use super::forcing::{DYNAMIC_CHAINS_PLUS, NESTED_CHAINS};
use super::{forcing, simple};
use crate::puzzle::grid::{Candidate, Cell, Grid, House, Size, Symbol};
use crate::puzzle::rules::Kind;
use crate::puzzle::techniques::listing::Deductions;
use crate::puzzle::techniques::rivals::rule_against;
use crate::puzzle::techniques::technique::{Memory, Search};
use crate::puzzle::techniques::variants::tests::random_puzzle;
use crate::puzzle::techniques::*;
use crate::support::budget::Budget;

/// Made by this program.
const HARD: &str =
    ".4...1.....7..5.8.2..63.....1....3....4.5...96..8...4..7....2.......9..4...26..5.";

fn position_of(board: &str) -> Position {
    let values = Vec::from_iter(board.bytes().map(|own| own.saturating_sub(b'0')));
    Position::new(&Grid::from_values(Size::NINE, &values))
}

fn options(position: &Position, via: Via, own: Candidate) -> Vec<Candidate> {
    match via {
        Via::Cell => position.marks(own.cell).at(own.cell).collect(),
        Via::House(house) => position.among(position.geometry.cells(house), own.symbol.into()),
        Via::Rule => Vec::new(),
    }
}

/// Whether the pattern is there once these nodes are known, and removes the candidate.
fn removes(position: &Position, known: &[Node], pattern: &Pattern, own: Candidate) -> bool {
    let has = |houses: &[House], cell| houses.iter().any(|&own| position.geometry.has(own, cell));
    let left = |test: &dyn Fn(Candidate) -> bool| {
        position.candidates().any(|other| test(other) && !known.contains(&Node::new(other, false)))
    };
    let is_fish = |symbol, bases: &[House], covers: &[House]| {
        !left(&|it| it.symbol == symbol && has(bases, it.cell) && !has(covers, it.cell))
            && (own.symbol == symbol && has(covers, own.cell) && !has(bases, own.cell))
    };
    match pattern {
        &Pattern::Locked { symbol, source, target, .. } => is_fish(symbol, &[source], &[target]),
        Pattern::Fish { symbol, bases, covers } => is_fish(*symbol, bases, covers),
        Pattern::NakedSet(set) | Pattern::HiddenSet(set) => {
            let in_house = |cell: Cell| has(&[set.house], cell);
            let in_cells =
                |it: Candidate| set.cells.contains(&it.cell) && !set.symbols.contains(it.symbol);
            let beside = |it: Candidate| {
                in_house(it.cell)
                    && !set.cells.contains(&it.cell)
                    && set.symbols.contains(it.symbol)
            };
            let holds = match pattern {
                Pattern::NakedSet(_) => !left(&in_cells) && beside(own),
                _ => !left(&beside) && in_cells(own),
            };
            holds
                && set.cells.len() == set.symbols.size()
                && set.cells.iter().all(|&at| in_house(at))
        }
        _ => false,
    }
}

/// Checks each link, and gives the nodes that the proof shows, and how deeply it nests.
fn check(position: &Position, outer: &[Node], proof: &Proof) -> (Vec<Node>, usize) {
    let mut depth = 0;
    for branch in &proof.branches {
        let mut known = [outer, &[branch[0].node]].concat();
        for link @ Link { node, cause, parents } in &branch[1..] {
            let own = node.candidate();
            let is_off = |other| known.contains(&Node::new(other, false));
            let follows = match *cause {
                Cause::Supposed => false,
                Cause::Via(via) if node.is_on() => {
                    let all = options(position, via, own);
                    all.contains(&own) && all.into_iter().all(|other| other == own || is_off(other))
                }
                Cause::Via(via) => {
                    let (all, rival) = (options(position, via, own), parents[0].candidate());
                    let shares = all.contains(&own) && all.contains(&rival) && rival != own;
                    parents[0].is_on()
                        && (shares
                            || via == Via::Rule && rule_against(position, rival, own).is_some())
                }
                Cause::Pattern(ref pattern, _) => {
                    !node.is_on() && removes(position, &known, pattern, own)
                }
                Cause::Chain(ref inner) => {
                    let (shown, inner_depth) = check(position, &known, inner);
                    depth = depth.max(inner_depth + 1);
                    let fills =
                        |it: &Node| it.is_on() && it.candidate().cell == own.cell && *it != !*node;
                    shown.contains(node) || shown.iter().any(fills)
                }
            };
            assert!(
                follows && parents.iter().all(|own| known.contains(own)),
                "{link:?} in {proof:?}"
            );
            known.push(*node);
        }
    }
    let nodes = |branch: &Vec<Link>| Vec::from_iter(branch.iter().map(|link| link.node));
    let cases = Vec::from_iter(proof.branches.iter().map(|branch| branch[0].node));
    let (first, supposed) = (nodes(&proof.branches[0]), cases[0].candidate());
    let covers = |via| {
        let all = options(position, via, supposed).into_iter().map(|own| Node::new(own, true));
        all.into_iter().all(|on| cases.contains(&on) || outer.contains(&!on))
    };
    let is_whole = match proof.argument {
        Argument::Contradiction => {
            assert!(first.contains(&!first[first.len() - 1]), "{proof:?}");
            return (vec![!cases[0]], depth);
        }
        Argument::Cycle => {
            assert_eq!(first.last(), first.first());
            let sees = |own: Candidate, is_on| {
                let mut all =
                    first.iter().filter(|it| it.is_on() == is_on).map(|it| it.candidate());
                all.any(|it| it.symbol == own.symbol && position.geometry.sees(it.cell, own.cell))
            };
            let shown = position.candidates().filter(|&own| sees(own, true) && sees(own, false));
            return (shown.map(|own| Node::new(own, false)).collect(), depth);
        }
        Argument::Double => cases == [cases[0], !cases[0]],
        Argument::Cell(_) => covers(Via::Cell),
        Argument::Region(house, _) => covers(Via::House(house)),
    };
    let last = first[first.len() - 1];
    assert!(
        is_whole && proof.branches.iter().all(|own| nodes(own).last() == Some(&last)),
        "{proof:?}"
    );
    (vec![last], depth)
}

/// Gives how deeply the deduction nests.
fn check_deduction(position: &Position, deduction: &Deduction) -> usize {
    let Pattern::Chain(proof) = &deduction.pattern else { return 0 };
    let (shown, depth) = check(position, &[], proof);
    let placed = deduction.placement.iter().map(|&own| Node::new(own, true));
    let mut claimed = placed.chain(deduction.eliminations.iter().map(|&own| Node::new(own, false)));
    assert!(claimed.all(|node| shown.contains(&node)), "{deduction:?}");
    depth
}

/// All that the technique's search lists, checked. The best must be among them.
fn check_all(position: &Position, technique: Technique) -> Vec<usize> {
    let (all, budget) = (Deductions::new(Request::default()), &Budget::default());
    let search = |all| {
        let (givens, ranking, memory) = (&position.grid, &EXPLAINER, &mut Memory::default());
        (technique.0.search)(&mut Search {
            position,
            givens,
            ranking,
            budget,
            memory,
            all,
            threads: 1,
        })
    };
    let (best, None) = (search(None).unwrap(), search(Some(&|own| all.add(own))).unwrap()) else {
        panic!("a list ended at its first step")
    };
    let all = all.shortest_first();
    let is_listed = |best: &Deduction| {
        all.iter()
            .any(|own| (own.placement, &own.eliminations) == (best.placement, &best.eliminations))
    };
    assert!(best.as_ref().map_or(all.is_empty(), is_listed), "{best:?}");
    all.iter().map(|own| check_deduction(position, own)).collect()
}

#[test]
fn every_step_of_a_hard_puzzle_can_be_checked_and_is_the_same_on_any_threads() {
    let (mut path, budget, mut nested) = (Path::new(position_of(HARD)), Budget::default(), 0);
    while let Some(step) = path.next_step_in_full(3, &budget).unwrap() {
        if check_deduction(&path.position, &step) > 0 {
            assert_eq!(path.next_step_in_full(1, &budget).unwrap().as_ref(), Some(&step));
            nested += 1;
        }
        step.apply(&mut path.position);
    }
    assert!(path.position.is_full() && nested > 0);
}

#[test]
fn every_listed_chain_can_be_checked_on_any_size_and_under_any_rules() {
    let (rng, kinds) = (&mut Rng::with_seed(3), Vec::from_iter(Kind::iter()));
    let plain = [simple::CYCLE, forcing::NISHIO, forcing::CELL_CHAINS, DYNAMIC_CHAINS_PLUS];
    let mut by_depth = [0; 3];
    for _ in 0..12 {
        let size = Size::with_side(rng.usize(4..=6)).unwrap();
        let position = Position::new(&random_puzzle(size, &kinds, rng.usize(..8), rng));
        // The last two levels are slow, and it takes a sparse grid to show the last.
        let levels = if by_depth[2] == 0 && position.candidates().count() > 120 { 4 } else { 2 };
        for &technique in plain.iter().chain(&NESTED_CHAINS[..levels]) {
            check_all(&position, technique).into_iter().for_each(|depth| by_depth[depth] += 1);
        }
    }
    assert!(by_depth[0] > 1000 && by_depth[1] > 100 && by_depth[2] > 0, "{by_depth:?}");
}

/// Those of dynamic chains inside dynamic chains are slow, so only Sudoku Explainer's own are tried.
#[test]
#[ignore = "needs ../shared"]
fn single_steps_agree_with_sudoku_explainer() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/logic/nested-steps.tsv");
    let candidate = |text: &str| match *text.as_bytes() {
        [digit, row, column] => {
            let [digit, row, column] = [digit, row, column].map(|own| usize::from(own - b'1'));
            Some(Candidate { cell: Cell::new(row, column), symbol: Symbol::new(digit) })
        }
        _ => None,
    };
    for line in std::fs::read_to_string(file).unwrap().lines().skip(1) {
        let fields = Vec::from_iter(line.split('\t'));
        if fields[2] == "31" && fields[9] != "SE" {
            continue;
        }
        let mut position = position_of(fields[0]);
        fields[1].split(' ').filter_map(candidate).for_each(|own| position.remove(own));
        let step = Path::new(position.clone()).next_step_in_full(1, &Budget::default());
        let step = step.unwrap().unwrap();
        check_deduction(&position, &step);
        let measures = [format!("{:.1}", step.rating.value()), step.pattern.length().to_string()];
        assert_eq!(measures, fields[3..5], "{line}");
        let effect = [step.eliminations.first().copied(), step.placement];
        assert_eq!(effect, [fields[7], fields[8]].map(candidate), "{line}");
    }
}
