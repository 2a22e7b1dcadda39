//! Pencil marks: read, made, respected and written.

use crate::support::{Folder, PUZZLE, piped, script, shared, sudoku};

const SOLUTION: &str =
    "128354796573691842469278351735926184914785263682413579251849637397562418846137925";

/// The transcript of statements on the usual puzzle.
fn on_puzzle(statements: &str) -> String {
    script(&format!("load {PUZZLE}; {statements}")).1
}

/// 729 characters: each cell has its digit of the solution, and outside the first row the next too.
fn sukaku() -> String {
    let cell = |(place, own): (usize, char)| {
        let other = if own == '9' { '1' } else { char::from(own as u8 + 1) };
        let other = if place < 9 { own } else { other };
        ('1'..='9').map(move |digit| if digit == own || digit == other { digit } else { '.' })
    };
    SOLUTION.chars().enumerate().flat_map(cell).collect()
}

#[test]
fn marks_are_made_and_undone() {
    let statements = "eliminate r1c2 2 6; candidates r1c2; restore 0 1 6; candidates 0 1
        mark r1c2 24; candidates r1c2; undo; candidates r1c2; restore 0 1; candidates r1c2
        let some = [3, 4]; mark r1c2 $some; candidates r1c2; candidates r1c2 --only 4";
    assert_eq!(on_puzzle(statements), "34\n346\n24\n346\n2346\n34\n4\n");
    for (statement, cause) in [
        ("eliminate r1c1 3", "(0, 0) is filled"),
        ("eliminate r1c2 0", "expected symbols of 1-9"),
        ("mark r1c2", "the symbols are missing"),
        ("notation rc; restore 9 0", "`r10c1` is outside"),
        ("candidates --only 12", "one symbol of 1-9"),
        ("mark r1c2 12", "warning: (0, 1) cannot be 1"),
    ] {
        assert!(on_puzzle(statement).contains(cause), "{statement}");
    }
}

#[test]
fn a_users_marks_outlast_changes_and_follow_transforms() {
    for (change, cell, left) in [
        ("set 8 0 4; clear 8 0", "r1c2", "23"),
        ("set 0 1 2; clear 0 1", "r1c2", "23"),
        ("rule even r9c1; rule remove 1", "r1c2", "23"),
        ("transpose", "r2c1", "23"),
        ("lock", "r1c2", "23"),
        ("reset", "r1c2", "2346"),
    ] {
        let statements = format!("eliminate r1c2 46; {change}; candidates {cell}");
        assert_eq!(on_puzzle(&statements), format!("{left}\n"), "{change}");
    }
}

#[test]
fn what_step_removed_is_no_clue_for_minimize() {
    let after =
        |steps: &str| on_puzzle(&format!("quiet {steps}; minimize; board; quiet reset; count"));
    assert_eq!(after("step 30"), after("step 30; load $(board)"));
}

#[test]
fn a_puzzle_of_candidates_is_solved_everywhere() {
    let (line, folder) = (sukaku(), Folder::new());
    folder.write("s.txt", &line);
    piped(&["solve"], &line).is(0, &format!("{SOLUTION}\n"), "");
    piped(&["count", "--givens", "--limit", "2"], &line).is(0, "2+\n", "");
    assert!(piped(&["rate"], &line).out.starts_with("1."));
    for format in ["pm", "sdk"] {
        let written = piped(&["convert", "--to", format], &line);
        assert_eq!(written.err, "");
        piped(&["solve"], written.out).is(0, &format!("{SOLUTION}\n"), "");
    }
    let statements = "for own in boards(\"s.txt\"); load $own; end; solve; reset; count
        quiet step 5; save s.sdk; new; quiet open s.sdk; reset; clues; solution";
    folder.sudoku(&["-c", statements]).is(0, &format!("1\n9\n{SOLUTION}\n"), "");
    let twice = format!("{line}\n{}\n{line}\n", line.replacen("....56...", "....5...9", 1));
    assert_eq!(piped(&["dedupe"], twice).out.lines().count(), 2);
}

#[test]
fn marks_are_not_left_out_without_a_word() {
    let (marked, folder) = (format!("{PUZZLE}:412 612"), Folder::new());
    for args in [&["convert"][..], &["convert", "--to", "svg"], &["convert", "--canonical"]] {
        assert!(piped(args, &marked).err.contains("the pencil marks are left out"), "{args:?}");
    }
    piped(&["convert", "--givens"], &marked).is(0, &format!("{PUZZLE}\n"), "");
    piped(&["filter", "unique"], &marked).is(0, &format!("{marked}\n"), "");
    let saved = folder.sudoku(&["-c", &format!("load {marked}; save a.txt")]);
    assert!(saved.err.contains("the pencil marks are left out"));

    let rows = piped(&["convert", "--to", "sdk"], PUZZLE).out;
    let noted = piped(&["convert"], rows + "[PencilMarks]\n,23,,,,,,,\n");
    assert!(noted.out.trim() == PUZZLE && noted.err.contains("notes are passed over"));
}

#[test]
fn hodokus_list_is_told_from_a_count() {
    let entered = PUZZLE.replacen('1', "+1", 1);
    for (line, left) in [
        (format!(":0000:x:{PUZZLE}:412:312::"), "236"),
        (format!(":0000:x:{PUZZLE}::412::"), "2346"),
        (format!("{PUZZLE}:412 612"), "23"),
        (format!("{entered}:412"), "236"),
        (format!("{PUZZLE}:412"), "2346"),
    ] {
        assert_eq!(
            script(&format!("load {line}; candidates r1c2")).1,
            format!("{left}\n"),
            "{line}"
        );
    }
    for damaged in [format!(":0000:x:{PUZZLE}:41::"), format!("{PUZZLE}:412 612 602")] {
        piped(&["count"], damaged).fails_with("is no removed candidate");
    }
}

#[test]
fn a_steps_markers_change_no_candidate() {
    let grid = on_puzzle("eliminate r1c3 2; print --to pm");
    let read = |text: &str| piped(&["convert", "--to", "pm"], text);
    for marked in ["*2346", "23-46", "46-23", "2346#", "a2346", "2(34)6", "23+46", "[2346]"] {
        read(&grid.replacen("2346", marked, 1)).is(0, &grid, "");
    }
    for damaged in ["2436", "23?6", "23z6", "2-", "23-36"] {
        read(&grid.replacen("2346", damaged, 1)).fails_with(&format!("`{damaged}` is not a cell"));
    }
    let saved = on_puzzle("eliminate r1c3 2; print --to sdk");
    read(&saved.replace("r1c3", "r1c10")).fails_with("`r1c10<>2` is not a cell");
}

#[test]
fn every_mistake_is_named_and_rewound() {
    let moves = "set r1c3 8; eliminate r2c1 5; set r1c2 4; set r9c1 2";
    let named =
        "the 4 at (0, 1) and the 2 at (8, 0) are wrong, and the 5 at (1, 0) was wrongly removed";
    assert_eq!(on_puzzle(&format!("{moves}; hint")), format!("No solution: {named}.\n"));
    let why = on_puzzle(&format!("{moves}; why"));
    assert!(why.contains("(0, 1)=4 (8, 0)=2\n") && why.ends_with("  (1, 0)<>5\n"), "{why}");
    assert!(on_puzzle("eliminate r2c1 5; why").starts_with("No solution within the pencil marks."));
    assert_eq!(
        on_puzzle(&format!("{moves}; rewind; clues; redo; count")),
        "Took back 3 changes; there is no mistake now.\n30\n0\n"
    );
    let statements =
        format!("load {PUZZLE}; {moves}; save a.sdk; new; quiet open a.sdk; rewind; clues; count");
    let out = Folder::new().sudoku(&["-c", &statements]).out;
    assert!(out.ends_with(&format!("{named}.\n30\n1\n")), "{out}");
    let (_, why) = script("notation rc; new 4; mark r1c1 1; mark r1c2 1; eliminate r4c4 1; why");
    assert!(why.ends_with("  r1c1<>2 r1c1<>3 r1c1<>4 r1c2<>2 r1c2<>3 r1c2<>4\n"), "{why}");
}

#[test]
fn notation_covers_every_place_but_the_exercises_messages() {
    for (statements, words) in [
        ("print --coords", " 9 #   |   | 6 #"),
        ("candidates", " 9 | 248"),
        ("rule even r1c1; check", "broken at r1c1"),
        ("rule even r1c1; conflict", "broken at r1c1"),
        (&format!("load {}", PUZZLE.replacen('5', "A", 1)), "`A` at r1c5"),
        ("set 0 1 1; check", "Row 0 has multiple 1's!"),
        ("set 9 0 1", "Trying to access illegal cell (9, 0)!"),
        ("notation ij; notation", "ij"),
    ] {
        let transcript = on_puzzle(&format!("notation rc; {statements}"));
        assert!(transcript.contains(words), "{transcript}");
    }
}

#[test]
fn the_new_names_are_not_reserved() {
    let text = "def mark a; echo $a; end; def play; return 2; end; let marks = 1; mark $marks; echo $(play)";
    assert_eq!(script(text), (0, "1\n2\n".to_owned()));
}

#[test]
#[ignore = "reads ../shared"]
fn the_marks_of_other_programs_are_kept() {
    let path = |name: &str| shared(name).display().to_string();
    assert!(
        sudoku(&["solve", &path("marks/sukaku_two_candidates.txt")]).out.starts_with("534678912")
    );
    for (name, cell, left) in [
        ("marks/line_with_eliminations.txt", "r3c2", "27\n"),
        ("marks/pencilmarks_after_two_steps.txt", "1 0", "47\n"),
    ] {
        let statements = format!("quiet open $(arg(1)); candidates {cell}");
        sudoku(&["-c", &statements, &path(name)]).is(0, left, "");
    }
}
