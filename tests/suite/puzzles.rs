//! Solving, rating and setting, from outside.

#[path = "../../benches/ratios/crowded.rs"]
mod crowded;

use crate::support::*;
use crowded::Intruder;

fn columns(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(shared("puzzles").join(name)).unwrap();
    text.lines().map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

fn answers(args: &[&str], name: &str) -> String {
    sudoku(&[args, &[shared("puzzles").join(name).to_str().unwrap(), "--timeout", "600"]].concat())
        .out
}

#[test]
#[ignore = "needs ../shared"]
fn every_trap_gets_its_answer() {
    let expected: String = columns("traps.tsv").iter().map(|row| format!("{}\n", row[1])).collect();
    assert_eq!(answers(&["solve"], "traps.tsv"), expected);
}

#[test]
#[ignore = "needs ../shared"]
fn every_shared_puzzle_is_solved_rightly() {
    for name in ["easy.txt", "17-clue.txt", "top1465.txt", "hardest.txt", "16x16.txt"] {
        piped(&["verify", "--pairs"], answers(&["solve", "--append"], name)).is(
            0,
            &"true\n".repeat(columns(name).len()),
            "",
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn ratings_agree_with_sudoku_explainer() {
    let (listed, ours) = (columns("rated.tsv"), answers(&["rate"], "rated.tsv"));
    let ours: Vec<(&str, &str)> = ours.lines().map(|line| line.split_once('\t').unwrap()).collect();
    assert_eq!(
        ours.iter().map(|own| own.0).collect::<Vec<_>>(),
        listed.iter().map(|row| &row[1]).collect::<Vec<_>>()
    );
    // Chains of equal rating can tie, so one technique in 1,890 may go by another name.
    let renamed: Vec<_> = ours.iter().zip(&listed).filter(|(own, row)| own.1 != row[2]).collect();
    assert!(renamed.len() <= 1, "{renamed:?}");
    assert_eq!(answers(&["rate"], "rated-hardest.tsv").matches("9.5+\t").count(), 20);
}

#[test]
#[ignore = "needs ../shared"]
fn explain_says_where_it_had_to_stop() {
    let (status, transcript) = script(&format!(
        "load {}; rating; echo $(rating); explain",
        columns("rated-hardest.tsv")[19][0]
    ));
    assert!(
        status == 0
            && transcript.starts_with("9.5+\n9.5\n")
            && transcript.contains("Stopped after"),
        "{transcript}"
    );
}

#[test]
fn answers_do_not_depend_on_the_threads_or_the_instructions() {
    let made =
        |threads: &str| sudoku(&["generate", "300", "--seed", "4", "--threads", threads]).out;
    let puzzles = made("1");
    assert_eq!(puzzles, made("3"));
    assert_eq!(
        puzzles,
        finish(command(&["generate", "300", "--seed", "4"]).env("SUDOKU_PORTABLE", "1"), "").out
    );

    let ambiguous = puzzles.replace(['1', '2'], ".");
    let first = piped(&["solve", "--first", "--threads", "1"], &ambiguous);
    assert_eq!((first.status, first.out.len()), (0, 300 * 82));
    assert_eq!(first, piped(&["solve", "--first", "--threads", "3"], &ambiguous));
    assert_eq!(
        first,
        finish(command(&["solve", "--first"]).env("SUDOKU_PORTABLE", "1"), &ambiguous)
    );
}

#[test]
fn without_a_seed_each_call_differs_and_tells_its_seed() {
    let (one, other) = (sudoku(&["generate", "2"]), sudoku(&["generate", "2"]));
    assert_ne!(one.out, other.out);
    sudoku(&["generate", "2", "--seed", one.err.trim().strip_prefix("seed ").unwrap()])
        .is(0, &one.out, "");

    let in_script = sudoku(&["-c", "generate; board; generate; board; seed"]).out;
    let (boards, seed) = in_script.split_at(2 * 82);
    sudoku(&["generate", "2", "--seed", seed.trim()]).is(0, boards, "");
}

#[test]
fn a_puzzle_that_is_not_found_in_time_is_an_error_that_shows_the_nearest() {
    let ran = sudoku(&["generate", "3", "--clues", "17", "--timeout", "1"]);
    ran.fails_with("timed out after 1 s with no such puzzle; the nearest of");
    assert_eq!(ran.out, "");
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_keeps_its_puzzles_and_the_old_file() {
    let folder = Folder::new();
    folder.write("set.txt", "old");
    let mut child = command(&["generate", "100000000", "--seed", "1", "-o", "set.txt"])
        .current_dir(folder.path())
        .spawn()
        .unwrap();
    let size = |entry: std::io::Result<std::fs::DirEntry>| {
        entry.unwrap().metadata().map_or(0, |own| own.len())
    };
    while std::fs::read_dir(folder.path()).unwrap().map(size).max() < Some(1000) {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    interrupt(&child);
    assert_eq!((child.wait().unwrap().code(), &*folder.read("set.txt")), (Some(130), "old"));
    let kept = folder.read("set-partial-1.txt");
    assert!(!kept.is_empty());
    assert_eq!(kept, sudoku(&["generate", &kept.lines().count().to_string(), "--seed", "1"]).out);
}

#[test]
fn boards_that_take_counting_get_their_answers() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut boards: Vec<_> = (0..10).map(|_| (crowded::five_in_four(&mut rng), false)).collect();
    for side in [9, 16] {
        for shape in crowded::SHAPES {
            for intruder in crowded::INTRUDERS.repeat(6) {
                let board = crowded::board(side, shape, intruder, &mut rng);
                boards.push((board, intruder == Intruder::None));
            }
        }
    }
    for (board, is_solvable) in boards {
        let (_, said) = script(&format!("load {board}; count 1; why"));
        let count = if is_solvable { '1' } else { '0' };
        assert!(said.starts_with(count), "{board}: {said}");
        assert_eq!(said.contains("No solution. These"), !is_solvable, "{board}: {said}");
        let first = piped(&["solve", "--first", "--append"], &board).out;
        match is_solvable {
            true => piped(&["verify", "--pairs"], first).is(0, "true\n", ""),
            false => assert!(first.ends_with("none\n"), "{first}"),
        }
    }
}

#[test]
fn options_that_no_puzzle_fits_are_refused_at_once() {
    let beyond = "the scale ends at 9.5+, which stands for every harder puzzle too; ask for 9.5+";
    for (options, why) in [
        ("--rating 11", beyond),
        ("--rating 9.6-300", beyond),
        ("--rating 10 --level extreme", beyond),
        ("--clues 76 --level medium", "a puzzle with 76 clues cannot be that hard"),
        ("--clues 20-53 --rating 1.0", "a puzzle with 53 clues cannot be that easy"),
    ] {
        let args: Vec<&str> = ["generate"].into_iter().chain(options.split(' ')).collect();
        sudoku(&args).is(2, "", &format!("error: {why}\n"));
    }
    let made =
        |range| sudoku(&["generate", "--seed", "8", "--timeout", "600", "--rating", range]).out;
    assert_eq!(made("8.3-11"), made("8.3-9.5+"));
}
