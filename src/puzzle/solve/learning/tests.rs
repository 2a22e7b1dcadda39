use super::counting::count;
use super::groups::Groups;
use super::shares::Shares;
use super::state::{Conflict, State};
use super::weighing::weigh;
use crate::puzzle::grid::Grid;
use crate::puzzle::solve::plain;

/// On puzzles that lack a clue, the reasoning must rule out much, but nothing of any solution.
fn assert_sound_and_useful(reasoning: fn(&mut State<'_>) -> Result<(), Conflict>) {
    let mut ruled_out = 0;
    for number in 0..200 {
        let puzzle: Grid = crate::generate(5, number);
        let grid = puzzle.with(puzzle.filled_cells().nth(number as usize % 17).unwrap(), None);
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
