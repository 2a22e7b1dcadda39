//! Other sizes and variants, in files and as arguments.

use crate::support::*;

const SIX: &str = "1.3.5..5...3..1..4.6..3...2..56...1.";
const DIAGONAL: &str = "; rule diagonal";

#[test]
fn a_cut_off_board_passes_for_no_smaller_one() {
    let hint = "and this has 36 cells; `--size 6` reads it as a 6×6 board";
    sudoku(&["verify", SIX]).fails_with(hint);
    sudoku(&["-c", &format!("verify {SIX}")]).fails_with(hint);
    assert!(sudoku_shell::verify(SIX).unwrap_err().to_string().ends_with(hint));
    assert!(SIX.parse::<sudoku_shell::Grid>().is_err());
    sudoku(&["verify", SIX, "--size", "6"]).is(0, "true\n", "");
    sudoku(&["verify", PUZZLE, "--size", "6"]).fails_with("this board is 9×9, not 6×6");
    assert_eq!(
        script(&format!("verify {SIX} --size 6; load {SIX}; size")),
        (0, "true\n6\n".into())
    );
    for (lines, verdicts) in [
        ([PUZZLE, SIX, PUZZLE], "true\nerror\ntrue\n"),
        ([SIX, PUZZLE, PUZZLE], "error\ntrue\ntrue\n"),
        ([SIX, PUZZLE, SIX], "true\ntrue\ntrue\n"),
        ([SIX, &SIX[1..], SIX], "true\nerror\ntrue\n"),
    ] {
        assert_eq!(
            Folder::new().write("a", lines.join("\n")).sudoku(&["verify", "a"]).out,
            verdicts
        );
    }
}

#[test]
fn sixteen_small_boards_are_not_the_rows_of_a_large_one() {
    for (board, count) in [
        ("1...............\n", 16),
        ("1...............\n", 32),
        ("1........................\n", 25),
    ] {
        piped(&["verify"], board.repeat(count)).is(0, &"true\n".repeat(count), "");
    }
}

#[test]
fn a_long_file_shows_its_size_in_any_layout() {
    let boards = format!("{SIX}\n").repeat(3000);
    for format in ["json", "csv", "rows", "sdk"] {
        piped(&["convert"], piped(&["convert", "--to", format], &boards).out).is(0, &boards, "");
    }
}

#[test]
fn blocks_of_another_shape_are_asked_for_and_kept() {
    let board = format!("1.{}1{}", ".".repeat(11), ".".repeat(22));
    piped(&["verify"], &board).is(0, "true\n", "");
    piped(&["verify", "--block", "3x2"], &board).is(1, "false\n", "");
    piped(&["verify"], piped(&["convert", "--block", "3x2"], &board).out).is(1, "false\n", "");
    piped(&["verify", "--block", "3x2", "--size", "8"], &board).fails_with("not a 8×8 one");
    piped(&["verify"], script("new 16 --block 2x8; print").1).fails_with("heavy borders");
}

#[test]
fn no_way_of_reading_drops_a_rule() {
    // Each is legal as a classic board.
    let board = format!("1{}1", ".".repeat(79));
    let labels = "AAABBBCCC".repeat(3) + &"DDDEEEFFF".repeat(3) + &"GGGHHHIII".repeat(3);
    let jigsaw = format!("{board} I{}A{}", &labels[1..79], &labels[80..]);
    for ruled in [
        format!("{board}{DIAGONAL}"),
        format!("{board} ;rule diagonal"),
        format!("{board}\u{a0};\u{a0}rule\u{a0}diagonal"),
        jigsaw,
    ] {
        let file = format!("{PUZZLE}\n{ruled}\n").repeat(100);
        for options in [&["verify"][..], &["verify", "--column", "1"]] {
            piped(options, &file).is(1, &"true\nfalse\n".repeat(100), "");
            piped(options, format!("{ruled}\n{ruled}\n")).is(1, "false\nfalse\n", "");
        }
        piped(&["verify"], format!("id;puzzle\n1;{PUZZLE}\n2;{ruled}\n")).is(
            1,
            "true\nfalse\n",
            "",
        );
        piped(&["filter", "not legal"], &file).is(0, &format!("{ruled}\n").repeat(100), "");
        piped(&["dedupe"], &ruled).fails_with("rules");
    }
    piped(&["verify"], script("rule anti-king; print").1).fails_with("belongs to no board");
    for gap in [" ", "\t", "\n"] {
        let file = format!("{PUZZLE}\n").repeat(100) + &format!("{board}{gap}rule diagonal\n");
        let ran = piped(&["verify"], file);
        assert!(ran.status == 2 && ran.err.contains("belongs to no board"), "{gap:?} {}", ran.err);
    }
    piped(&["verify"], format!("rule diagonal\n{board}")).fails_with("belongs to no board");
    piped(&["verify"], format!("{board} rule of thumb")).is(0, "true\n", "");
    piped(&["convert", "--to", "rows"], format!("{board}{DIAGONAL}"))
        .fails_with("no room for rules");
}

#[test]
fn a_comma_ends_a_field_of_rules_but_never_a_rule() {
    let empty = ".".repeat(16);
    for rules in [DIAGONAL, "; rule thermo r1c1 r1c2", "; rule pairs up:12,23,34 r1c1 r1c2"] {
        let table = format!("id,puzzle,note\n1,{empty}{rules},easy\n2,{empty}{rules},\n");
        piped(&["convert"], table).is(0, &format!("{empty}{rules}\n").repeat(2), "");
    }
    for rules in ["r1c2, r1c3", "r1c2,r1c3", "r1c2, rule diagonal", "r1c2, 0 2"] {
        let ran = piped(&["convert"], format!("{empty}; rule thermo r1c1 {rules}"));
        ran.fails_with("found `r1c2,");
    }
}

#[test]
fn commands_keep_the_rules_of_a_file() {
    let folder = Folder::new();
    let run = |script: &str| folder.sudoku(&["-c", script]);
    run("new 4; rule diagonal; save a.sdk; save b.txt; new 6; save b.txt --append").is(0, "", "");
    assert_eq!(
        folder.read("b.txt"),
        format!("{}{DIAGONAL}\n{}; size 6\n", ".".repeat(16), ".".repeat(36))
    );
    run("quiet open a.sdk; count; quiet open b.txt 2; size; quiet previous; count").is(
        0,
        "48\n6\n48\n",
        "",
    );
    run("for b in boards(\"a.sdk\"); load $b; count; end").is(0, "48\n", "");
    run(
        "quiet open a.sdk; load 1............... --keep-rules; count; load 1...............; count",
    )
    .is(0, "12\n72\n", "");
    run(&format!("quiet open a.sdk; load {SIX} --keep-rules"))
        .fails_with("the rules are for a 4×4 grid");
}

#[test]
fn an_answer_is_held_to_its_puzzles_rules() {
    let table =
        format!("puzzle\tsolution\n{0}\t1234341243212143\n{0}\t1234341221434321\n", "2x2x:p");
    piped(&["verify", "--pairs"], &table).is(1, "true\nfalse\n", "");
    piped(&["solve"], format!("1234341243212...{DIAGONAL}")).is(0, "1234341243212143\n", "");
}

#[test]
#[ignore = "needs ../shared"]
fn every_sample_of_another_size_gives_its_board() {
    let samples = Vec::from_iter(std::fs::read_dir(shared("variants/files/expected")).unwrap());
    assert!(samples.len() >= 6);
    for expected in samples.into_iter().map(|entry| entry.unwrap().path()) {
        let sample = shared("variants/files").join(expected.file_stem().unwrap());
        sudoku(&["convert", sample.to_str().unwrap()]).is(
            0,
            &std::fs::read_to_string(expected).unwrap(),
            "",
        );
    }
}

#[test]
fn a_rule_in_a_field_of_its_own_gets_a_warning() {
    for (text, rule) in [
        (format!("{PUZZLE}; diagonal"), "`diagonal`"),
        (format!("puzzle,note\n{PUZZLE},rule anti-king"), "`rule anti-king`"),
        (format!(r#"{{"puzzle": "{PUZZLE}", "Rules": ["x"]}}"#), r#"`["x"]`"#),
    ] {
        let counted = piped(&["count"], text);
        assert_eq!((counted.status, &*counted.out), (0, "1\n"));
        assert!(counted.err.contains(&format!("{rule} is not read as a rule")), "{counted:?}");
    }
    let classic = format!("{PUZZLE},\n").repeat(50);
    let text = format!("puzzle,rules\n{classic}{PUZZLE},diagonal\n{PUZZLE},killer\n{classic}");
    let warning = "<stdin>:52: warning: `diagonal` is not read as a rule; a board's rules follow \
                   its cells, as `; rule …`\n";
    piped(&["verify"], text).is(0, &"true\n".repeat(102), warning);
    piped(&["count"], format!("puzzle,rules,note\n{PUZZLE},,odd")).is(0, "1\n", "");
}

#[test]
fn a_field_for_rules_gets_one_warning_however_far_down_it_is_filled() {
    let row = |rule: &str| format!("{PUZZLE},{rule}\n");
    let object = |rule: &str| format!("{{\"puzzle\": \"{PUZZLE}\", \"rules\": \"{rule}\"}}\n");
    let keyless = format!("{{\"puzzle\": \"{PUZZLE}\"}}\n");
    let around = |classic: &str, ruled: &dyn Fn(&str) -> String| {
        [classic.repeat(50), ruled("diagonal"), ruled("killer"), classic.repeat(50)].concat()
    };
    let list = format!("[{}]", around(&keyless, &object).trim_end().replace('\n', ",\n"));
    let folder = Folder::new();
    for (text, line, boards) in [
        (format!("puzzle,rules\n{}", around(&row(""), &row)), 52, 102),
        (format!("puzzle,rules\n{},\n{}{}", &PUZZLE[1..], row(""), row("diagonal")), 4, 2),
        (around(&object(""), &object), 51, 102),
        (around(&keyless, &object), 51, 102),
        (list, 51, 102),
    ] {
        folder.write("f", &text);
        let verified = folder.sudoku(&["verify", "f"]);
        assert_eq!(verified.out.matches("true").count(), boards, "{verified:?}");
        let scripts = ["open f 2", "echo $(len(boards(\"f\")))", "echo $(len(records(\"f\")))"];
        // A sequence ends at a record that it cannot read.
        let scripts = scripts.into_iter().take(if boards == 2 { 1 } else { 3 });
        let scripts = scripts.map(|script| folder.sudoku(&["-c", script]));
        for ran in scripts.chain([verified, folder.sudoku(&["count", "f"])]) {
            let warnings = Vec::from_iter(ran.err.lines().filter(|own| own.contains("as a rule")));
            let [warning] = warnings[..] else { panic!("{ran:?}") };
            assert!(warning.contains(&format!("f:{line}: ")), "{warning}");
            assert!(warning.contains("`diagonal` is not read as a rule"), "{warning}");
        }
    }
}

#[test]
fn a_sequence_says_once_what_it_left_out_and_nothing_of_a_wrong_count() {
    let folder = Folder::new();
    let grid = vec![vec![serde_json::json!({}); 4]; 4];
    let drawn = serde_json::json!({"size": 4, "grid": grid, "circle": [{"cells": ["R1C1"]}]});
    let other = PUZZLE.chars().rev().collect::<String>();
    for (text, warning) in [
        (drawn.to_string(), "f:1: this puzzle has drawings that may stand for a rule"),
        (format!("{PUZZLE} {other}"), "f:1: only the first board of each line is read"),
        (format!("puzzle,note\n{PUZZLE},\"a\n{other},b\""), "f:3: this looks like a record"),
        (format!("2\n{PUZZLE}"), ""),
    ] {
        folder.write("f", &text);
        let script = "for turn in 0..2; for board in boards(\"f\"); echo $turn; end; end";
        let ran = folder.sudoku(&["-c", script]);
        assert_eq!((ran.status, &*ran.out), (0, "0\n1\n"), "{ran:?}");
        assert_eq!(ran.err.lines().count(), usize::from(!warning.is_empty()), "{ran:?}");
        assert!(ran.err.contains(warning), "{ran:?}");

        let failed = folder.sudoku(&["-c", "assert len(boards(\"f\")) == 2"]);
        assert!(failed.status == 1 && failed.err.contains(warning), "{failed:?}");
    }
}
