//! Runs the `console` blocks of the manual and of `tests/transcripts/`, and compares what they show.
//! A block that starts with `sudoku>` is typed at the prompt, in one session for the whole page.
//! A status other than 0 is shown as a last line, `[status N]`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::support::*;
use crate::terminal::Terminal;

fn run_shell(line: &str, folder: &Folder) -> String {
    let programs = Path::new(BINARY).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("exec 2>&1\n{line}")).current_dir(folder.path());
    shell
        .env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()))
        .env_remove("CLICOLOR_FORCE");
    let ran = finish(shell.stdin(Stdio::piped()).stdout(Stdio::piped()), "");
    if ran.status == 0 { ran.out } else { format!("{}[status {}]\n", ran.out, ran.status) }
}

fn replay_console(block: &[&str], folder: &Folder) -> String {
    let (mut replayed, mut lines) = (String::new(), block.iter());
    while let Some(line) = lines.next() {
        let Some(command) = line.strip_prefix("$ ") else { continue };
        let mut command = command.to_owned();
        while command.contains("<<'EOF'") && !command.ends_with("\nEOF") {
            command += &format!("\n{}", lines.next().expect("an open here-document"));
        }
        replayed += &format!("$ {command}\n{}", run_shell(&command, folder));
    }
    replayed
}

fn replay_prompt(block: &[&str], terminal: &mut Terminal) -> String {
    let mut replayed = String::new();
    for line in block {
        if let Some(typed) = line.strip_prefix("sudoku> ").or(line.strip_prefix("   ...> ")) {
            let prompt = terminal.lines().pop().unwrap();
            replayed += &format!("{prompt} {typed}\n{}", terminal.enter(typed));
        }
    }
    replayed
}

/// The page with the output that its commands give now.
pub fn replayed(page: &Path) -> String {
    let (folder, mut terminal) = (Folder::new(), None);
    for (target, name) in [("scripts", "scripts"), ("tests/released", "released")] {
        std::os::unix::fs::symlink(root().join(target), folder.path().join(name)).unwrap();
    }
    let text = std::fs::read_to_string(page).unwrap();
    let (mut replayed, mut lines) = (String::new(), text.lines());
    while let Some(line) = lines.next() {
        replayed += &format!("{line}\n");
        if line == "```console" {
            let block: Vec<&str> = lines.by_ref().take_while(|line| *line != "```").collect();
            replayed += &if block[0].starts_with("sudoku>") {
                replay_prompt(
                    &block,
                    terminal
                        .get_or_insert_with(|| Terminal::with(folder.path(), 100, &[BINARY], &[])),
                )
            } else {
                replay_console(&block, &folder)
            };
            replayed += "```\n";
        }
    }
    replayed
}

fn assert_true_to_life(page: &Path) {
    assert_current(page, &replayed(page));
}

pub fn pages_in(folder: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let pages: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == "md")).collect();
    assert!(!pages.is_empty());
    pages
}

fn assert_pages_true(folder: &str) {
    pages_in(folder).iter().for_each(|page| assert_true_to_life(page));
}

#[test]
fn the_readme_is_true() {
    assert_true_to_life(&root().join("README.md"));
}

#[test]
fn the_manual_is_true() {
    assert_pages_true("docs");
}

#[test]
fn messages_and_statuses_are_as_recorded() {
    assert_pages_true("tests/transcripts");
}

#[test]
fn every_example_of_the_reference_works() {
    let (page, folder) =
        (std::fs::read_to_string(root().join("docs/commands.md")).unwrap(), Folder::new());
    folder.write("puzzles.txt", format!("{PUZZLE}\n{PUZZLE}\n")).write("moves.sdk", "set 0 0 1");
    let examples: Vec<&str> =
        page.split("```sudoku\n").skip(1).map(|rest| rest.split("\n```").next().unwrap()).collect();
    assert!(examples.len() > 50);
    for example in examples {
        let starts_statement =
            |word: &str| example.lines().any(|line| line.split(' ').next() == Some(word));
        if ["watch", "record", "play"].into_iter().any(starts_statement) {
            let mut terminal = Terminal::open(folder.path());
            assert!(
                example.lines().all(|line| !terminal.enter(line).contains("error")),
                "{example}"
            );
        } else {
            let ran = folder.sudoku(&["-c", example]);
            assert_eq!(
                (ran.status, !ran.err.is_empty()),
                (0, starts_statement("try") || starts_statement("warn")),
                "{example}\n{}",
                ran.err
            );
        }
    }
}
