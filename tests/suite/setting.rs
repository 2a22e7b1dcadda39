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
    assert_eq!(on("..2.12...4.2...4", "redundant"), "[[0,2],[1,1],[2,3]]\n");
    assert!(script("redundant").1.contains("the grid has multiple solutions"));
    let own = "let redundant = 2; def redundant n; echo $n; end; redundant $redundant";
    assert_eq!(script(own), (0, "2\n".to_owned()));
}

/// The board with `x` for each clue.
fn places(board: &str) -> String {
    let cells = board.split(';').next().unwrap().trim().chars();
    cells.map(|cell| if cell == '.' { '.' } else { 'x' }).collect()
}

#[test]
fn a_puzzle_has_its_clues_on_the_pattern_and_fits_the_other_options() {
    for (board, options, check) in [
        (PUZZLE, "", "unique"),
        (PUZZLE, " --level easy", "level == \"easy\""),
        (PUZZLE, " --rating 2.6-3.0 --symmetry rotate180", "rating >= 2.6 and rating <= 3.0"),
        (PUZZLE, " --needs pointing", "needs(\"pointing\")"),
        (PUZZLE, " --variant diagonal", "unique"),
        ("x.x....x.x.x..x....x.x..x...x....x.x", " --block 3x2 --variant killer", "unique"),
        (&made("--size 10")[0], "", "rating < 2.5"),
    ] {
        let [puzzle] = &made(&format!("--pattern {}{options}", places(board)))[..] else {
            panic!()
        };
        assert_eq!(places(puzzle), places(board));
        assert_eq!(puzzle.contains("; rule"), options.contains("--variant"));
        assert_eq!(on(puzzle, &format!("echo $({check})")), "true\n", "{options}");
    }
}

#[test]
fn a_pattern_is_the_same_however_it_is_written_and_run() {
    let (folder, marked) = (Folder::new(), places(PUZZLE));
    let rows = Vec::from_iter((0..9).map(|row| &marked[9 * row..][..9]));
    let boxed = |row: &&str| format!("|{}|{}|{}|\n", &row[..3], &row[3..6], &row[6..]);
    let frame = "*-----------*\n";
    let framed = [frame, &String::from_iter(rows.iter().map(boxed)).replace('x', "*"), frame];
    folder.write("rows", format!("# six boxes\r\n{}\r\n", rows.join("\r\n").to_uppercase()));
    folder.write("framed", framed.concat()).write("json", format!("{{\"board\": \"{marked}\"}}"));
    let puzzles = made(&format!("2 --threads 1 --pattern {PUZZLE}")).join("\n") + "\n";
    for pattern in ["rows", "framed", "json", &marked.replace('.', "-")] {
        let words = ["generate", "2", "--threads", "2", "--seed", "1", "--pattern", pattern];
        folder.sudoku(&words).is(0, &puzzles, "");
    }
    let twice = "seed 1; for n in 0..2; generate --pattern rows; board; end";
    folder.sudoku(&["-c", twice]).is(0, &puzzles, "");
    piped(&["generate", "2", "--seed", "1", "--pattern", "-"], marked).is(0, &puzzles, "");
    sudoku(&["--parse-only", "-c", "save later.txt; generate --pattern later.txt"]).is(0, "", "");
}

#[test]
fn a_pattern_that_cannot_be_met_says_why() {
    let (empty_as_x, one_stack) = (PUZZLE.replace('.', "x"), "xxxxxx..x".repeat(9));
    for (pattern, cause) in [
        (&*one_stack, "two columns of a stack empty (6 and 7, counted from 0)"),
        ("x.x...x.........", "the pattern has 3 clues, and no 4×4 puzzle is known"),
        (&".".repeat(81), "the pattern has no clues"),
        (&empty_as_x, "the pattern has no empty cell"),
        ("heart.txt", "the pattern is neither a file nor a board"),
        (&format!("{PUZZLE} --size 6"), "the pattern is 9×9, not 6×6"),
        (&format!("{PUZZLE} --clues 20-24"), "which `--clues` does not allow"),
        (&format!("{PUZZLE} --symmetry flip"), "the pattern lacks the symmetry flip"),
        (&format!("{PUZZLE} --level beginner"), "for beginners has at least 41 clues"),
    ] {
        generate(&format!("--pattern {pattern}")).fails_with(cause);
    }
    sudoku(&["generate", "--pattern", &format!("{PUZZLE}; rule diagonal")]).fails_with("has rules");
    // The clues of one block and one more never fix the opposite block.
    let missed = generate("--pattern xxx.xx..x....... --timeout 0.3");
    assert!(missed.status > 0 && missed.err.contains(" solutions: "), "{missed:?}");
}
