use super::counting::count;
use super::groups::{Groups, Literal};
use super::shares::Shares;
use super::state::{Conflict, State};
use super::subsets::rule_out_by_subsets;
use super::trades::may_trade;
use super::weighing::weigh;
use crate::puzzle::grid::Grid;
use crate::puzzle::solve::plain;

fn lacking_a_clue(number: u32) -> Grid {
    let puzzle: Grid = crate::generate(5, number);
    puzzle.with(puzzle.filled_cells().nth(number as usize % 17).unwrap(), None)
}

/// On puzzles that lack a clue, the reasoning must rule out much, but nothing of any solution.
fn assert_sound_and_useful(reasoning: fn(&mut State<'_>) -> Result<(), Conflict>) {
    let mut ruled_out = 0;
    for number in 0..200 {
        let grid = lacking_a_clue(number);
        let groups = Groups::of(&grid);
        let mut state = State::new(&grid, &groups).unwrap();
        state.propagate().unwrap();
        let known = state.trail.len();
        reasoning(&mut state).unwrap();
        ruled_out += state.trail.len() - known;
        for solution in plain::solutions(&grid, 500) {
            let holds = |cell| state.groups.holds(cell, solution.get(cell).unwrap());
            assert!(
                grid.size().cells().all(|cell| state.value(holds(cell)) != Some(false)),
                "{grid:?}"
            );
        }
    }
    assert!(ruled_out > 200, "{ruled_out}");
}

#[test]
fn matching_keeps_every_solution() {
    assert_sound_and_useful(count);
}

#[test]
fn weighing_keeps_every_solution() {
    assert_sound_and_useful(|state| weigh(state, &mut Shares::default(), 128));
}

/// Clauses are learnt from the reasons, so those must hold even where the guesses are wrong.
#[test]
fn the_reasons_for_what_subsets_rule_out_hold_in_every_solution() {
    let (mut rng, mut ruled_out) = (fastrand::Rng::with_seed(1), 0);
    for grid in (0..200).map(lacking_a_clue) {
        let (groups, solutions) = (Groups::of(&grid), plain::solutions(&grid, 500));
        let mut state = State::new(&grid, &groups).unwrap();
        while state.propagate().is_ok() {
            let known = state.trail.len();
            rule_out_by_subsets(&mut state);
            for &literal in &state.trail[known..] {
                let forced = (literal.variable(), state.reasons[literal.variable()]);
                assert!(state.all_causes(forced, |cause| state.value(cause) == Some(false)));
                for values in solutions.iter().map(Grid::values) {
                    let is_false = |own: Literal| {
                        let (cell, rank) = (own.variable() / 16, own.variable() % 16);
                        (usize::from(values[cell]) == rank + 1) != own.truth()
                    };
                    assert!(!is_false(literal) || !state.all_causes(forced, is_false), "{grid:?}");
                }
                ruled_out += usize::from(state.level() > 0);
            }
            if state.trail.len() == known {
                let mut open =
                    Vec::from_iter((0..groups.variables()).map(|own| Literal::new(own, true)));
                open.retain(|&own| state.value(own).is_none());
                let Some(guess) = rng.choice(open) else { break };
                state.guess(guess);
            }
        }
    }
    assert!(ruled_out > 1_000, "{ruled_out}");
}

#[test]
fn the_smallest_trade_at_a_cell_is_as_large_as_the_least_difference_there() {
    let mut checked = 0;
    for grid in (0..200).map(lacking_a_clue) {
        let (groups, solutions) = (Groups::of(&grid), plain::solutions(&grid, 500));
        for cell in grid.size().cells().filter(|_| solutions.len() < 500) {
            let rivals = solutions.iter().filter(|own| own.get(cell) != solutions[0].get(cell));
            let Some(least) = rivals.map(|own| own.differences(&solutions[0]).count()).min() else {
                continue;
            };
            assert!(may_trade(&groups, &grid, &solutions[0], cell, least), "{grid:?}");
            // The search for a large one may give up.
            if least < 10 {
                assert!(!may_trade(&groups, &grid, &solutions[0], cell, least - 1), "{grid:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "{checked}");
}
