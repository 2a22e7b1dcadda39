//! An option means the same at the prompt and on the command line.

use crate::support::*;

/// Each command with the words that it needs, and a subcommand that has its options.
const PAIRS: [(&str, &str); 6] = [
    ("generate", "generate"),
    ("open a.txt", "convert"),
    ("load $(board)", "verify"),
    ("save a.txt", "convert"),
    ("save a.txt", "generate"),
    ("hint", ""),
];

const VALUES: &str = "0 1 2 3 16 2.5 2.55 9.5+ 3x2 20-30 30-20 1e3 99999999999999999999 . x é ab a4 Letter \
                      HARD hard harder rotate90 Mirror naked-triple Naked_Triplet xwing x-wnig rc IJ \
                      SDK json pdf Hex numbers puzzle Killer";

/// The options that a help page lists, each with whether it takes a value.
fn options_in(help: &str) -> Vec<(String, bool)> {
    let option = |line: &str| {
        let mut words = line.trim_start().split("  ").next()?.split(' ');
        let name = words.find(|word| !word.ends_with(','))?;
        name.starts_with("--").then(|| (name.to_owned(), words.next().is_some()))
    };
    help.lines().filter_map(option).collect()
}

#[test]
fn every_shared_option_takes_the_same_values() {
    let mut walked = Vec::new();
    for (command, subcommand) in PAIRS {
        let at_shell = |words: &str| {
            sudoku(&format!("{subcommand} {words} --help").split_whitespace().collect::<Vec<_>>())
        };
        let flags = options_in(&at_shell("").out);
        let help = script(&format!("help {}", command.split(' ').next().unwrap())).1;
        for option in options_in(&help) {
            if ["--append", "--force", "--keep-rules", "--all", "--technique"].contains(&&*option.0)
                || (command, &*option.0) == ("hint", "--to")
            {
                continue;
            }
            assert!(flags.contains(&option), "`sudoku {subcommand}` lacks {option:?}");
            let (name, takes_value) = option;
            if walked.contains(&(name.clone(), command)) {
                continue;
            }
            let values = if takes_value { VALUES } else { "" }.split(' ');
            let mut statuses = Vec::new();
            for words in values.map(|value| format!("{name} {value}")) {
                let ran = sudoku(&["--parse-only", "-c", &format!("{command} {words}")]);
                // `--help` stops before asking whether there can be such a puzzle.
                let is_impossible = command == "generate" && !ran.err.contains("expected");
                let status = if is_impossible { 0 } else { ran.status };
                assert_eq!(at_shell(&format!("{words} {words}")).status, status, "{words}");
                statuses.push(status);
            }
            let takes_anything =
                !takes_value || ["--title", "--font", "--pattern"].contains(&&*name);
            assert!(statuses.contains(&0) && (takes_anything || statuses.contains(&2)), "{name}");
            walked.push((name, command));
        }
    }
    walked.sort();
    walked.dedup_by_key(|(name, _)| name.clone());
    assert!(walked.len() >= 20, "{walked:?}");
}

#[test]
fn they_have_the_same_effect() {
    for words in ["--level HARD", "--needs naked-triple", "--clues 30-31 --symmetry Flip --size=9"]
    {
        let words = format!("generate --seed 3 {words}");
        let (status, board) = script(&format!("{words}; board"));
        assert_eq!((status, board.len()), (0, 82));
        sudoku(&words.split(' ').collect::<Vec<_>>()).is(0, &board, "");
    }
}

#[test]
fn a_booklet_is_the_same_from_both_and_keeps_givens_and_entries_apart() {
    let (folder, pages) = (Folder::new(), ["--to", "SVG", "--paper", "Letter", "--title", "-a-"]);
    let saving = format!("load {PUZZLE}; set 0 1 4; save game.sdk; save a {}", pages.join(" "));
    folder.sudoku(&["-c", &saving]).is(0, "", "");
    folder.sudoku(&[&["convert", "game.sdk"], &pages[..]].concat()).is(0, &folder.read("a"), "");
}

#[test]
fn parse_only_finds_bad_values_that_a_script_does_not_expect() {
    let checked = |text: &str| sudoku(&["--parse-only", "-c", text]);
    checked("generate --level bogus").fails_with("expected easy, medium, hard, expert or extreme");
    checked("def f; if false; set 0 0 ab; end; end").fails_with("expected one character");
    for text in
        ["let x = 1; generate --level $x", "try if true; new 7; end", "def new n; end; new 7"]
    {
        checked(text).is(0, "", "");
    }
}

#[test]
fn help_describes_the_commonest_commands_on_one_screen() {
    let help = script("help").1;
    let described = |name: &&str| help.lines().any(|line| line.starts_with(&format!("  {name} ")));
    assert!(["hint", "solve", "generate", "save"].iter().all(described), "{help}");
    assert!(help.lines().count() < 24 && !described(&"lock"), "{help}");
}

#[test]
fn a_wrong_word_is_shown_without_its_escape_codes() {
    let evil = "\x1b]0;x\x07";
    let flag = format!("--{evil}");
    for args in
        [&["generate", "--level", evil][..], &["solve", &flag], &["completions", evil], &[evil]]
    {
        let ran = finish(command(args).env("CLICOLOR_FORCE", "1"), "");
        ran.fails_with(r"\u{1b}]0;x\u{7}");
        assert!(!ran.err.contains('\x07'), "{}", ran.err);
    }
}
