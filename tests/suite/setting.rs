//! What a setter asks for: levels, patterns, and clues to spare.

use crate::support::*;

fn generate(words: &str) -> Ran {
    sudoku(&Vec::from_iter("generate --seed 1".split(' ').chain(words.split(' '))))
}

fn made(words: &str) -> Vec<String> {
    let ran = generate(words);
    assert_eq!((ran.status, &*ran.err), (0, ""), "{words}");
    ran.out.lines().map(str::to_owned).collect()
}

/// What the statements print on that board.
fn on(board: &str, statements: &str) -> String {
    let (status, printed) = script(&format!("quiet load '{board}'; {statements}"));
    assert_eq!(status, 0, "{printed}");
    printed
}

#[test]
fn a_range_of_levels_has_equal_shares_from_the_easiest_up() {
    let puzzles = made("7 --level easy-hard");
    let levels = String::from_iter(puzzles.iter().map(|own| on(own, "level")));
    assert_eq!(levels, "easy\neasy\neasy\nmedium\nmedium\nhard\nhard\n");
    assert_eq!(puzzles[3..5], made("5 --level medium")[3..]);
    let in_turn = script("seed 1; for n in 0..4; generate --level Easy-Hard; level; end");
    assert_eq!(in_turn, (0, "easy\nmedium\nhard\neasy\n".to_owned()));
    generate("--level hard-easy").fails_with("write easy-hard");
    generate("--level easy-hard --size 4").fails_with("for the level medium: no 4×4 puzzle");
}

#[test]
fn a_beginner_can_find_every_empty_cell_from_the_givens() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 3)] {
        let side = rows * columns;
        let houses =
            |at: usize| [at / side, at % side, at / side / rows * side + at % side / columns];
        for puzzle in made(&format!("3 --level beginner --size {side}")) {
            let empty = Vec::from_iter(puzzle.match_indices('.').map(|(at, _)| at));
            let shares = |one, other, kind: usize| houses(one)[kind] == houses(other)[kind];
            let fits = |at, digit| {
                !puzzle
                    .match_indices(digit)
                    .any(|(own, _)| (0..3).any(|kind| shares(at, own, kind)))
            };
            for &at in &empty {
                let digits = Vec::from_iter(('1'..='9').take(side).filter(|&own| fits(at, own)));
                let is_hidden = |digit, kind| {
                    empty
                        .iter()
                        .all(|&own| own == at || !shares(at, own, kind) || !fits(own, digit))
                };
                let has_hidden = digits.iter().any(|&own| (0..3).any(|kind| is_hidden(own, kind)));
                assert!(digits.len() == 1 || has_hidden, "{puzzle}");
            }
            assert!((side * side / 3..=side * side / 2).contains(&empty.len()), "{puzzle}");
            assert_eq!(on(&puzzle, "level"), "easy\n");
        }
    }
    generate("--level beginner --clues 40").fails_with("for beginners has at least 41 clues");
}

#[test]
fn minimize_with_a_symmetry_leaves_no_orbit_to_spare() {
    let solved = on(PUZZLE, "solution");
    let board = on(solved.trim(), "minimize --symmetry rotate180; board");
    let cells = Vec::from_iter(board.trim().chars());
    assert_eq!(on(board.trim(), "solution"), solved);
    for at in (0..81).filter(|&at| cells[at] != '.') {
        assert_ne!(cells[80 - at], '.');
        let mut fewer = cells.clone();
        (fewer[at], fewer[80 - at]) = ('.', '.');
        assert_eq!(on(&String::from_iter(fewer), "unique"), "false\n");
    }
    assert!(on(PUZZLE, "minimize --symmetry flip").contains("the clues lack the symmetry flip"));
}

#[test]
fn redundant_lists_cells_and_is_no_reserved_word() {
    let each = "for at in redundant; clear $at; assert unique; undo; end; echo $(len(redundant))";
    assert_eq!(on(on(PUZZLE, "solution").trim(), each), "81\n");
    assert_eq!(on(PUZZLE, "minimize; redundant"), "[]\n");
    assert!(script("redundant").1.contains("the grid has multiple solutions"));
    let own = "let redundant = 2; def redundant n; echo $n; end; redundant $redundant";
    assert_eq!(script(own), (0, "2\n".to_owned()));
}
