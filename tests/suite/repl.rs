//! The prompt, as a user sees it.

use crate::support::*;
use crate::terminal::Terminal;

fn start() -> (Folder, Terminal) {
    let folder = Folder::new();
    let terminal = Terminal::open(folder.path());
    (folder, terminal)
}

#[test]
fn a_banner_opens_and_ctrl_d_leaves_the_terminal_as_it_was() {
    let (_folder, mut terminal) = start();
    assert!(terminal.lines().len() == 3 && terminal.lines()[0].contains("Paste a puzzle"));
    assert!(terminal.enter("prnt").contains("did you mean `print`?"));
    assert!(!terminal.echoes_input());
    assert_eq!(terminal.leave(), 0);
    assert!(terminal.echoes_input() && !terminal.screen().bracketed_paste());
}

#[test]
fn tab_completes_commands_options_values_variables_and_paths() {
    let (folder, mut terminal) = start();
    folder.write("my sets/easy one.txt", PUZZLE);
    terminal.enter("let answer = 42; def shout word; end");
    for (keys, line) in [
        ("veri\t", "verify BOARD"),
        ("sho\t", "shout WORD"),
        ("print --co\t", "print --coords"),
        ("print --to ma\t", "print --to matrix"),
        ("echo $an\t", "echo $answer"),
        ("if comp\t", "if complete"),
        ("help und\t", "help undo"),
        ("rule anti-kn\t", "rule anti-knight"),
        ("open m\t\t", "open \"my sets/easy one.txt\" [N]"),
    ] {
        terminal.send(keys);
        terminal.wait_for_line(&format!("sudoku> {line}"));
        terminal.answer_to("\x03");
    }
}

#[test]
fn a_grey_hint_shows_the_arguments_to_come_and_the_line_is_highlighted() {
    let (_folder, mut terminal) = start();
    for (keys, line) in [("set", "set I J C"), (" 3", "set 3 J C"), (" 4 ", "set 3 4 C")] {
        terminal.send(keys);
        terminal.wait_for_line(&format!("sudoku> {line}"));
    }
    let cell = |column| terminal.screen().cell(terminal.row(), column).unwrap().clone();
    assert!(cell(8).bold() && cell(12).fgcolor() == vt100::Color::Default);
    assert_eq!(cell(16).fgcolor(), vt100::Color::Idx(244));
}

#[test]
fn a_block_goes_on_over_lines_and_is_one_entry_of_a_lasting_history() {
    let (folder, mut terminal) = start();
    assert!(terminal.enter("for i in 0..2").contains("until its `end`"));
    assert_eq!(terminal.enter("echo \"\"\"a"), "");
    terminal.enter("b\"\"\" $i");
    assert_eq!(terminal.enter("end"), "a\nb 0\na\nb 1\n");
    assert!(terminal.enter("for i in 1 to 9").contains("found `to`"));
    assert_eq!((terminal.enter("echo unrun"), terminal.enter("end")), Default::default());
    drop(terminal);

    let mut terminal = Terminal::open(folder.path());
    assert!(terminal.answer_to(format!("{}\r", "\x1b[A".repeat(5))).ends_with("a\nb 0\na\nb 1\n"));
    assert!(folder.read(".state/sudoku/history").contains("for i in 0..2"));
}

#[test]
fn an_unwritable_history_is_no_error() {
    let folder = Folder::new();
    let mut terminal =
        Terminal::with(folder.path(), 80, &[BINARY], &[("SUDOKU_HISTORY", "/dev/null/history")]);
    assert_eq!((&*terminal.enter("size"), terminal.leave()), ("9\n", 0));
    terminal.wait_for_text("warning: the history was not saved");
}

#[test]
fn a_pasted_board_is_loaded_however_it_is_drawn_and_pasted() {
    let layout = |to: &str| sudoku(&["convert", "--to", to, PUZZLE]).out;
    let tabs = layout("matrix").replace(',', "\t").replace('.', "");
    let coords = sudoku(&["-c", &format!("load {PUZZLE}; print --coords")]).out;
    let (_folder, mut terminal) = start();
    for (number, text) in
        [layout("line"), layout("rows"), layout("grid"), layout("ss"), tabs, coords]
            .iter()
            .enumerate()
    {
        for (way, keys) in
            [format!("\x1b[200~{text}\x1b[201~\r"), text.replace('\n', "\r")].iter().enumerate()
        {
            terminal.send("\x0c");
            terminal.wait(|terminal| terminal.row() == 0);
            terminal.enter("new");
            terminal.send(format!("{keys}echo {number} {way} $(board)\r"));
            terminal.wait_for_text(&format!("\n{number} {way} {PUZZLE}\nsudoku>"));
            assert!(!terminal.lines().concat().contains("error"), "{:#?}", terminal.lines());
        }
    }
}

#[test]
fn a_paste_that_falls_short_says_so() {
    let (_folder, mut terminal) = start();
    assert!(terminal.enter(&PUZZLE[1..]).contains("this has 80 cells"));
    terminal.enter("1...5.7..");
    let answer = terminal.enter("clues");
    assert!(answer.contains("error") && answer.ends_with("\n0\n"), "{answer}");
    assert!(terminal.enter(&format!("lod {PUZZLE}")).contains("did you mean `load`?"));
}

#[test]
fn givens_entries_the_last_change_and_conflicts_differ_in_more_than_hue() {
    let (_folder, mut terminal) = start();
    terminal.enter("fill 12; set 0 2 2; set 0 3 4; set 0 4 5");
    let top = terminal.row() + 2;
    terminal.enter("print");
    let look = |column: u16| {
        let cell = terminal.screen().cell(top, 4 * column + 2).unwrap();
        (cell.bold(), cell.inverse(), cell.underline())
    };
    let expected = [
        (true, false, false),
        (true, true, false),
        (false, true, false),
        (false, false, false),
        (false, false, true),
    ];
    assert_eq!([0, 1, 2, 3, 4].map(look), expected);
}

#[test]
fn colour_can_be_turned_off_in_every_way() {
    let folder = Folder::new();
    let has_color = |words: &[&str], variables: &[(&str, &str)]| {
        let mut terminal = Terminal::with(folder.path(), 80, words, variables);
        assert!(terminal.enter("set 0 0 1; print; prin").contains("error"));
        assert!(terminal.enter("print").contains("#---+"));
        String::from_utf8_lossy(&terminal.raw).contains("\x1b[38")
    };
    assert!(has_color(&[BINARY], &[]));
    assert!(has_color(&[BINARY, "--color", "always"], &[("NO_COLOR", "1")]));
    assert!(!has_color(&[BINARY], &[("NO_COLOR", "1")]));
    assert!(!has_color(&[BINARY, "--color", "never"], &[]));
}

#[test]
fn a_dumb_terminal_gets_no_escape_code_and_still_has_ctrl_c() {
    let folder = Folder::new();
    let mut terminal =
        Terminal::with(folder.path(), 80, &[BINARY], &[("TERM", "dumb"), ("CI", "1")]);
    terminal.enter("if true");
    terminal.answer_to("\x03");
    assert_eq!(terminal.enter("check"), "The sudoku is legal.\n");
    assert!(!terminal.raw.contains(&0x1b));
    assert_eq!(terminal.leave(), 0);
}

#[test]
fn redirected_output_gets_the_answers_alone() {
    let folder = Folder::new();
    let mut terminal =
        Terminal::with(folder.path(), 80, &["sh", "-c", &format!("{BINARY} > log")], &[]);
    assert!(terminal.enter("set 9 1 1").starts_with("note: rows and columns count from 0"));
    assert_eq!(
        (terminal.leave(), &*folder.read("log")),
        (0, "Trying to access illegal cell (9, 1)!\n")
    );
}

#[test]
fn a_narrow_window_gets_a_grid_and_help_that_fit() {
    let folder = Folder::new();
    let mut terminal = Terminal::with(folder.path(), 36, &[BINARY], &[]);
    terminal.enter("fill 123456789");
    assert!(terminal.enter("print").starts_with("1 2 3 | 4 5 6 | 7 8 9\n. . . | . . . | . . .\n"));
    assert!(terminal.enter("new 16; print").starts_with("....|....|....|....\n"));
    let top = terminal.row();
    terminal.enter("help");
    assert!((top..terminal.row()).all(|row| !terminal.screen().row_wrapped(row)));
}

#[test]
fn ctrl_c_stops_a_statement_and_leaves_the_grid_as_it_was() {
    let (_folder, mut terminal) = start();
    terminal.enter("set 0 0 1");
    for round in 0..2 {
        terminal.send(format!(
            "while true; set 4 4 5; echo running {round}; try while true; end; end\r"
        ));
        terminal.wait_for_text(&format!("\nrunning {round}\n"));
        assert!(terminal.answer_to("\x03").contains("interrupted"));
        assert_eq!(terminal.enter("clues"), "1\n");
    }
}

#[test]
fn control_characters_and_bad_bytes_do_no_harm() {
    let folder = Folder::new();
    folder.write("evil.txt", "\x1b]0;owned\x07\u{9b}2J");
    for variables in [&[][..], &[("NO_COLOR", "1")]] {
        let mut terminal = Terminal::with(folder.path(), 120, &[BINARY], variables);
        let shown =
            terminal.enter("for line in lines('evil.txt'); echo $line; try load $line; end");
        assert!(shown.starts_with("\\u{1b}]0;owned\\u{7}\\u{9b}2J\n"));
        assert!(terminal.answer_to("\x1b[200~echo a\x0eb\x1b[201~\r").contains("a\\u{e}b"));
        assert!(terminal.answer_to(b"echo \xff").contains("not UTF-8"));
        assert_eq!(terminal.enter("size"), "9\n");
        assert!(
            !terminal.raw.contains(&0x0e)
                && !terminal.raw.contains(&0x9b)
                && !terminal.raw.contains(&0x07)
        );
    }
}

#[test]
fn notes_explain_what_the_exercise_cannot() {
    let (_folder, mut terminal) = start();
    assert!(
        terminal
            .enter("set 9 9 1")
            .starts_with("Trying to access illegal cell (9, 9)!\nnote: rows and")
    );
    assert_eq!(
        terminal.enter(&format!("verify 11{}", &PUZZLE[2..])),
        "false\nnote: Row 0 has multiple 1's!\n"
    );
    assert_eq!(terminal.enter("let d = 5; echo d"), "d\nnote: the variable is read as `$d`\n");
}

#[test]
fn watch_redraws_after_each_change() {
    let (_folder, mut terminal) = start();
    terminal.enter("watch on");
    assert!(terminal.enter("set 0 0 7").contains("# 7 |"));
    assert_eq!(terminal.enter("clues"), "1\n");
    terminal.enter("watch off");
    assert_eq!(terminal.enter("set 0 0 8"), "");
    sudoku(&["-c", "watch on"]).fails_with("only at the prompt");
}

#[test]
fn record_turns_a_session_into_a_test_that_passes() {
    let (folder, mut terminal) = start();
    folder.write("_lib.sdk", "def greet; echo hello; end").write("tests/keep.sdk", "echo mine");
    for line in [
        "source _lib.sdk",
        PUZZLE,
        "set 9 0 1; greet",
        "prnt",
        "set 0 1 2; cell 9 9",
        "save all.sdm --append",
        "if legal",
        "try redo",
        "end",
    ] {
        terminal.enter(line);
    }
    assert!(terminal.enter("record tests/keep.sdk").contains("exists already"));
    assert!(terminal.enter("record tests/new.sdk").contains("7 statements"));
    let script = format!(
        "source ../_lib.sdk\nload {PUZZLE}\nset 9 0 1\ngreet\nset 0 1 2\nsave all.sdm --append\nif legal\ntry redo\nend\n"
    );
    assert_eq!(folder.read("tests/new.sdk"), script);
    assert!(
        folder
            .read("tests/new.out")
            .starts_with("Trying to access illegal cell (9, 0)!\nhello\nnew.sdk:8:1: error")
    );
    assert_eq!(folder.read("all.sdm").lines().count(), 1);
    assert_eq!(folder.sudoku(&["test", "tests/new.sdk"]).status, 0);
}

#[test]
fn a_puzzle_file_or_dash_i_leads_to_the_prompt() {
    let folder = Folder::new();
    folder
        .write("two.sdk", format!("{PUZZLE}\n{}\n", ".".repeat(81)))
        .write("setup.sdk", "fill 123; undo; undo");
    let mut terminal = Terminal::with(folder.path(), 80, &[BINARY, "two.sdk"], &[]);
    assert_eq!(terminal.enter("next; clues"), "Board 2 of 2 in two.sdk.\n0\n");
    let mut terminal = Terminal::with(folder.path(), 80, &[BINARY, "-i", "setup.sdk"], &[]);
    assert_eq!(terminal.enter("redo; clues"), "3\n");
    terminal.send("quit 3\r");
    assert_eq!(terminal.status(), 3);
}

#[test]
fn one_ctrl_d_ends_a_subcommand_that_reads_the_terminal() {
    let folder = Folder::new();
    let script = format!("printf 'sudoku> '; exec {BINARY} verify");
    let mut terminal = Terminal::with(folder.path(), 120, &["sh", "-c", &script], &[]);
    terminal.send("a title\r");
    assert_eq!(terminal.leave(), 2);
    terminal.wait_for_text("there is no board in it");
}

#[test]
fn record_refuses_what_would_lose_an_edit_or_run_differently() {
    let (folder, mut terminal) = start();
    terminal.enter("clues");
    assert!(terminal.enter("record a; record a").matches("1 statement in a.sdk").count() == 2);
    folder.write("a.sdk", "echo edited");
    assert!(terminal.enter("record a").contains("exists already"));
    assert!(terminal.enter("source a.sdk; record a --force").contains("would then source itself"));
    assert!(terminal.enter("def clues; end; record b").contains("before a `def` hid it"));
    assert_eq!(folder.read("a.sdk"), "echo edited");
}

#[test]
fn a_slip_in_a_block_is_shown_when_its_line_is_entered() {
    let (_folder, mut terminal) = start();
    terminal.enter("for i in 0..2");
    let shown = terminal.enter("sett 0 $i 1");
    assert!(shown.contains("did you mean `set`?") && shown.contains("will not run"), "{shown}");
    let shown = terminal.enter("echo $(len())");
    assert!(shown.contains("takes 1 argument") && !shown.contains("sett"), "{shown}");
    assert_eq!(terminal.enter("end"), "");

    terminal.enter("# The first.");
    terminal.enter("def first");
    assert!(terminal.enter("return second()").contains("warning: `second` is not a function"));
    assert_eq!(terminal.enter("end"), "");
    terminal.enter("def second; return [");
    terminal.enter("2]; end");
    assert_eq!(terminal.enter("first; help first"), "[2]\nfirst\n  The first.\n");
    assert_eq!(terminal.enter("echo $(seco\t))"), "[2]\n");
}

#[test]
fn a_script_can_ask_write_and_redirect_at_the_prompt() {
    let (folder, mut terminal) = start();
    assert_eq!(terminal.enter("write unended"), "unended\n");
    terminal.send("let x = ask(upper('digit? '))\r");
    terminal.wait_for_text("DIGIT?");
    terminal.enter("5");
    assert_eq!(terminal.enter("output r.txt; echo $x").lines().count(), 1);
    assert!(terminal.enter("undo").contains("nothing to undo"));
    assert_eq!((terminal.leave(), folder.read("r.txt")), (0, "5\n".to_owned()));
}
