//! Games, on a pseudo-terminal and on a pipe.

use crate::support::{BINARY, Folder, PUZZLE, command, finish, piped};
use crate::terminal::Terminal;

const SMALL: &str = ".23.1..43..2.41.";
const KEPT: &str = ".state/sudoku/game.sdk";

fn play(folder: &Folder, words: &[&str]) -> Terminal {
    Terminal::with(folder.path(), 80, &[&[BINARY, "play"], words].concat(), &[])
}

#[track_caller]
fn has(text: String, words: &str) {
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}

/// Types a statement that asks a question, and the answer.
fn answer(terminal: &mut Terminal, statement: &str, answer: &str) -> String {
    terminal.send(format!("{statement}\r"));
    terminal.wait(|own| own.lines().last().unwrap().ends_with("[y/N]"));
    terminal.enter(answer)
}

#[test]
fn a_game_with_mistakes_is_left_halfway_and_finished() {
    let folder = Folder::new();
    let mut terminal = play(&folder, &[SMALL]);
    has(terminal.lines().join("\n"), "     1 2   3 4\n   +-----+-----+\n 1 | . 2 | 3 . |\n");
    assert_eq!(terminal.enter("r1c2 4"), "r1c2 is a given, and cannot be changed.\n");
    assert_eq!(terminal.enter("set 0 1 4"), "r1c2 is a given, and cannot be changed.\n");
    assert_eq!(terminal.enter("514"), "r5c1 is outside the 4×4 grid.\n");
    has(terminal.enter("11"), "`11` is no move");
    has(terminal.enter("undo"), "nothing to undo");
    has(terminal.enter("112"), "Row 1 has multiple 2's! They are at r1c1 and r1c2.");
    has(terminal.enter("r1c1"), " 1 | . 2 | 3 . |");
    has(terminal.enter("r1c1 4"), " 1 | 4 2 | 3 . |");
    has(terminal.enter("marks on"), " 1 | +4  <2> | <3> 1   |");
    has(terminal.enter("r2c2 -3"), " 2 | <1> ()  |");
    has(terminal.enter("hint"), "the 3 at r2c2 was wrongly removed");
    has(terminal.enter("help"), "go back to before the first mistake");
    assert_eq!(terminal.leave(), 0);

    let mut terminal = play(&folder, &[]);
    has(terminal.lines().join("\n"), " 1 | +4  <2> | <3> 1   |\n 2 | <1> ()  |");
    has(terminal.enter("rewind"), " 2 | <1> 3   |");
    has(terminal.enter("method"), "modern");
    assert!(!terminal.enter("141; 223; 232; 321; 334; 412").contains("Solved"));
    let last = terminal.enter("443");
    has(last.clone(), "Solved in 0:");
    has(last, ", with 1 hint.\nFor another, type play easy");
    assert!(!folder.path().join(KEPT).exists());
}

#[test]
fn another_game_does_not_take_the_place_of_the_first_unasked() {
    let folder = Folder::new();
    let mut terminal = play(&folder, &[SMALL]);
    terminal.enter("114");
    has(answer(&mut terminal, "play medium", ""), " 1 | 4 2 | 3 . |");
    has(terminal.enter(PUZZLE), "this is not your game's grid");
    has(terminal.enter("122"), "this is not your game's grid");
    has(folder.read(KEPT), "[State]\n423.");
    has(answer(&mut terminal, "play", "y"), " 1 | 1 . . | . 5 . | 7 . . |");
    has(folder.read(".state/sudoku/previous.sdk"), "[State]\n423.");

    // Nor does one in a second terminal, or a file that is damaged.
    let mut second = play(&folder, &[SMALL]);
    second.enter("141");
    has(terminal.enter("122"), "previous.sdk");
    has(folder.read(".state/sudoku/previous.sdk"), "[State]\n.231");
    folder.write(KEPT, "[Puzzle]\n123\n");
    has(play(&folder, &[]).lines().join("\n"), "cannot be read");
    assert_eq!(folder.read(".state/sudoku/previous.sdk"), "[Puzzle]\n123\n");
}

#[test]
fn a_killer_fits_80_by_24_with_its_cages_and_marks() {
    let folder = Folder::new();
    let mut terminal = play(&folder, &["--variant", "killer", "--seed", "1"]);
    // The heading may go off the top.
    assert!(terminal.lines().len() <= 25, "{}", terminal.lines().join("\n"));
    let marked = terminal.enter("marks on");
    assert!(marked.lines().count() == 20 && marked.contains("1-9"), "{marked}");

    terminal.enter("hint; hint");
    let hint = terminal.enter("hint");
    assert!(hint.lines().nth(19).unwrap().starts_with("   #==="), "{hint}");

    let small = format!("{SMALL}; rule cage 7 r1c1 r1c2 r2c1; rule cage 5 r2c2 r2c3");
    let drawing = "
   #7==#===#===#===#
 1 # .   2 # 3   . #
   #   +5--#---+   #
 2 # 1 | . : . | 4 #
   #===#===#===#:::#
";
    has(piped(&["play", &small], "").out, drawing);
}

#[test]
fn a_game_on_a_pipe_tells_of_a_wrong_move_only_if_asked_and_keeps_nothing() {
    let folder = Folder::new();
    let run = |moves: &str| {
        finish(command(&["play", PUZZLE]).env("XDG_STATE_HOME", folder.path()), moves)
    };
    assert!(!run("r1c2 4\n").out.contains("wrong"));
    has(run("r1c2 4\ncheck\n").out, "But the 4 at r1c2 is wrong.");
    has(run("121\ncheck\n").out, "\nRow 1 has multiple 1's!\n");
    has(run("122; r1c3=8; r2c1 <>6 # sure\n2 2 7; echo 'a ; b' $(cell(r1c3))\n").out, "a ; b 8\n");
    has(run("nonsense\nstep 200\n").out, ", with 1 hint.");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    has(piped(&["play", &format!("{PUZZLE}:412 612")], "").out, " 1 | <1>    23 ");
    piped(&["play", "hrad"], "").fails_with("is no level, file or board");
    piped(&["play", &".".repeat(81)], "").fails_with("multiple solutions");
}

#[test]
fn the_prompt_has_notes_on_undoing_a_saved_game_and_rating_a_finished_one() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(folder.path());
    terminal.enter(&format!("load {PUZZLE}; set 0 1 2; save a.sdk; new; open a.sdk; set 0 2 8"));
    assert_eq!(terminal.enter("undo"), "");
    has(terminal.enter("undo"), "from before the saved game was opened");
    assert_eq!(terminal.enter("clues"), "0\n");
    has(
        terminal.enter("redo; solve; rating"),
        "0.0\nnote: this grid is finished; the puzzle itself is rated 3.4\n",
    );
}

#[test]
fn a_pasted_grid_keeps_its_marks_and_says_so() {
    let (folder, marked) = (Folder::new(), format!("{PUZZLE}:412 612"));
    let grid = piped(&["convert", "--to", "pm"], marked).out.replacen("23  ", "*2-3", 1);
    let mut terminal = Terminal::open(folder.path());
    has(terminal.answer_to(format!("\x1b[200~{grid}\x1b[201~\r")), "its pencil marks are kept");
    assert_eq!(terminal.enter("candidates r1c2"), "23\n");
}
