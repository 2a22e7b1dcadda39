//! Nothing that a user has is lost: to a signal, to a redirection or to a full disk.

use std::process::{Child, Command};

use crate::support::*;
use crate::terminal::Terminal;

fn shell(folder: &Folder, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &line.replace("sudoku ", &format!("{BINARY} "))]).current_dir(folder.path());
    shell
}

fn names(folder: &Folder) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path()).unwrap();
    let mut names: Vec<_> =
        entries.map(|own| own.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Waits until a file is larger than this, and gives its size.
fn wait_for_more_than(bytes: u64, folder: &Folder, child: &mut Child) -> u64 {
    loop {
        let size = |name: &String| folder.path().join(name).metadata().map_or(0, |own| own.len());
        match names(folder).iter().map(size).max() {
            Some(size) if size > bytes => return size,
            _ => assert!(child.try_wait().unwrap().is_none()),
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn sigterm_and_sighup_keep_the_puzzles_and_the_old_file() {
    for (name, status) in [("TERM", 143), ("HUP", 129), ("INT", 130)] {
        let folder = Folder::new();
        let line =
            "exec env --default-signal sudoku generate 100000000 --seed 1 -o set.txt 2>/dev/null";
        let mut child = shell(folder.write("set.txt", "old"), line).spawn().unwrap();
        wait_for_more_than(1000, &folder, &mut child);
        signal(child.id(), &format!("{name} {}", child.id()));
        assert_eq!((child.wait().unwrap().code(), &*folder.read("set.txt")), (Some(status), "old"));
        assert_eq!(names(&folder), ["set-partial-1.txt", "set.txt"]);
        let kept = folder.read("set-partial-1.txt");
        sudoku(&["generate", &kept.lines().count().to_string(), "--seed", "1"]).is(0, &kept, "");
    }
}

#[test]
fn a_run_under_nohup_outlives_its_terminal() {
    let folder = Folder::new();
    let line = "trap '' HUP; exec sudoku generate 100000000 --seed 1 -o set.txt";
    let mut child = shell(&folder, line).spawn().unwrap();
    wait_for_more_than(1000, &folder, &mut child);
    signal(child.id(), "HUP");
    let size = wait_for_more_than(1000, &folder, &mut child);
    wait_for_more_than(size + 200_000, &folder, &mut child);
    signal(child.id(), "TERM");
    assert_eq!((child.wait().unwrap().code(), names(&folder)), (Some(143), vec!["set.txt".into()]));
}

#[test]
fn sigterm_ends_the_prompt_whether_it_waits_or_works() {
    for keys in ["echo ready\r", "echo ready; while true; end\r"] {
        let folder = Folder::new();
        let mut terminal = Terminal::open(folder.path());
        terminal.send(keys);
        terminal.wait_for_text("\nready\n");
        signal(terminal.process(), "TERM");
        assert_ne!(terminal.status(), 0);
    }
}
