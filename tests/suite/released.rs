//! What users made with a release works as it did. `tests/released/README.md` says what is there.

use crate::support::*;
use crate::terminal::Terminal;
use crate::transcripts::{pages_in, replayed};

#[path = "../released/api.rs"]
mod api;

#[test]
fn its_scripts_give_their_transcripts() {
    let ran = sudoku(&["test", "tests/released/examples", "tests/released/scripts"]);
    assert!(ran.out.ends_with("\n20 passed, 0 failed\n"), "{}{}", ran.out, ran.err);
}

#[test]
fn its_saved_games_seeds_and_subcommands_give_what_they_gave() {
    for page in pages_in("tests/released") {
        assert_unchanged(&page, &replayed(&page));
    }
}

#[test]
fn its_history_opens_whole() {
    let folder = Folder::new();
    let history = std::fs::read(root().join("tests/released/saved/history")).unwrap();
    let mut terminal = Terminal::open(folder.write(".state/sudoku/history", history).path());
    // Ctrl-P goes back an entry. One that is run joins the history, so the next is as far back.
    let mut recall = || terminal.answer_to("\x10\x10\x10\r");
    assert_eq!(recall(), "");
    assert!(recall().ends_with("end\na\\b 0\na\\b 1\n"));
    assert_eq!(recall(), "é 3\n");
}
