//! The two exercises, against a naive checker and the course's own files.

use proptest::prelude::*;
use sudoku_shell::{Grid, verify};

use crate::support::*;

/// The exercise's rule, in the most direct words.
fn naive_check(cells: &[char]) -> Option<String> {
    let side = cells.len().isqrt();
    let block = side.isqrt();
    let repeated = |inside: &dyn Fn(usize, usize) -> bool| {
        let held = |symbol| {
            (0..cells.len()).filter(move |&k| cells[k] == symbol && inside(k / side, k % side))
        };
        ('1'..='P').find(|&symbol| held(symbol).count() > 1)
    };
    for row in 0..side {
        if let Some(symbol) = repeated(&|i, _| i == row) {
            return Some(format!("Row {row} has multiple {symbol}'s!"));
        }
    }
    for column in 0..side {
        if let Some(symbol) = repeated(&|_, j| j == column) {
            return Some(format!("Column {column} has multiple {symbol}'s!"));
        }
    }
    for top in (0..side).step_by(block) {
        for left in (0..side).step_by(block) {
            if let Some(symbol) = repeated(&|i, j| i - i % block == top && j - j % block == left) {
                return Some(format!("Block at ({top}, {left}) has multiple {symbol}'s!"));
            }
        }
    }
    None
}

/// Boards of both sizes, sparse enough that legal ones and every kind of conflict are common.
pub fn boards() -> impl Strategy<Value = Vec<char>> {
    prop_oneof![Just((9usize, b'1')), Just((16, b'A'))].prop_flat_map(|(side, first)| {
        prop::collection::vec((0..side * side, 0..side as u8), 0..2 * side).prop_map(move |clues| {
            let mut cells = vec!['.'; side * side];
            for (cell, rank) in clues {
                cells[cell] = char::from(first + rank);
            }
            cells
        })
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn check_and_verify_agree_with_a_naive_checker(cells in boards()) {
        let (board, expected): (String, _) = (cells.iter().collect(), naive_check(&cells));
        let grid: Grid = board.parse().unwrap();
        prop_assert_eq!(grid.check().err().map(|conflict| conflict.to_string()), expected.clone());
        prop_assert_eq!(verify(&board.to_lowercase()), Ok(expected.is_none()));

        let message = expected.as_deref().unwrap_or("The sudoku is legal.");
        let transcript = format!("{}\n{message}\n{grid}\n", expected.is_none());
        prop_assert_eq!(script(&format!("verify {board}; load {board}; check; print")), (0, transcript));
    }
}

#[test]
fn a_text_that_is_no_board_says_why() {
    let cause = |text: &str| verify(text).unwrap_err().to_string();
    assert!(cause(&format!("{PUZZLE} 5")).contains("has 82 cells"));
    assert!(cause(&format!("{PUZZLE} {PUZZLE}")).contains("has 162 cells"));
    assert_eq!(verify(&format!("{PUZZLE} 3.4")), Ok(true));
    assert!(cause(&PUZZLE[1..]).contains("has 80 cells"));
    assert!(cause(&PUZZLE.replacen('7', "é", 1)).contains("`é` at (0, 6)"));
    assert!(cause(&format!("{}Q", ".".repeat(255))).contains("`Q` at (15, 15)"));
}

#[test]
fn the_drawing_of_a_16x16_grid_is_65_wide() {
    let drawing = ".".repeat(256).parse::<Grid>().unwrap().to_string();
    assert_eq!(drawing.lines().map(str::len).collect::<Vec<_>>(), [65; 33]);
}

#[test]
#[ignore = "needs ../shared"]
fn the_replay_prints_the_courses_output() {
    let expected = std::fs::read_to_string(shared("course/output.txt")).unwrap();
    let input = shared("course/input.txt");
    sudoku(&["scripts/sudoku_test.sdk", input.to_str().unwrap()]).is(0, &expected, "");
}
