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

#[test]
fn a_name_for_an_open_stream_is_written_through_it() {
    let folder = Folder::new();
    folder.write("a.txt", format!("{PUZZLE}\n")).write("t.sdk", "").write("t.out", "");
    for (line, added) in [
        ("(sudoku convert a.txt -o /dev/stdout; echo end) >> log", "5\nend\n"),
        ("sudoku convert a.txt -o /dev/stderr 2>> log", "5\n"),
        ("sudoku convert a.txt -o /dev/fd/3 3>> log", "5\n"),
        ("sudoku -c 'fill 7; save /dev/stdout --to rows --force' >> log", ".\n"),
        ("sudoku test t.sdk --junit /dev/stderr 2>> log > /dev/null", "</testsuites>\n"),
    ] {
        assert!(shell(folder.write("log", "old\n"), line).status().unwrap().success(), "{line}");
        let log = folder.read("log");
        assert!(log.starts_with("old\n") && log.ends_with(added), "{line}: {log}");
    }
}

#[test]
fn an_input_that_is_also_the_output_is_refused_or_read_to_its_old_end() {
    let (folder, boards) = (Folder::new(), format!("{PUZZLE}\n").repeat(2000));
    for (line, status, copies) in [
        ("sudoku convert e.txt >> e.txt", 2, 1),
        ("sudoku solve < e.txt >> e.txt", 2, 1),
        ("sudoku dedupe e.txt -o /dev/stdout >> e.txt", 2, 1),
        (r#"sudoku -c 'for b in lines("e.txt"); echo $b; end' >> e.txt"#, 0, 2),
        (r#"sudoku -c 'for b in boards("e.txt"); load $b; save e.txt --append; end'"#, 0, 2),
    ] {
        // The limit on the size of files keeps a failure of this test small.
        let ran = shell(folder.write("e.txt", &boards), &format!("ulimit -f 2000; {line}"))
            .output()
            .unwrap();
        assert_eq!(ran.status.code(), Some(status), "{line}");
        assert!(folder.read("e.txt") == boards.repeat(copies), "{line}");
    }
}

#[test]
fn the_name_of_the_output_can_ask_for_pages() {
    let folder = Folder::new();
    let start = |args: &[&str], name: &str| {
        folder.sudoku(&[args, &["-o", name]].concat()).is(0, "", "");
        std::fs::read(folder.path().join(name)).unwrap()[..5].to_vec()
    };
    assert_eq!(start(&["generate", "--seed", "1", "--solutions"], "book.pdf"), b"%PDF-");
    assert_eq!(start(&["convert", PUZZLE], "a.SVG"), b"<?xml");
    assert_eq!(start(&["convert", PUZZLE, "--to", "line"], "b.pdf"), b"1...5");
    assert_eq!(start(&["convert", PUZZLE], "c.json"), b"1...5");
    folder.sudoku(&["solve", PUZZLE, "-o", "d.pdf"]).fails_with("this makes no pages");
}

#[test]
fn an_sdm_file_has_zeros_unless_told_otherwise() {
    let folder = Folder::new();
    let saving =
        format!("load {PUZZLE}; save x.sdm; save x.sdm --append; save x.sdm --append --empty .");
    folder.sudoku(&["-c", &saving]).is(0, "", "");
    assert_eq!(folder.read("x.sdm"), format!("{0}\n{0}\n{PUZZLE}\n", PUZZLE.replace('.', "0")));
}

#[test]
fn a_long_or_damaged_history_is_kept_and_added_to() {
    let folder = Folder::new();
    let after_a_session = |entries: usize, limit: &str| {
        let old: String = (0..entries).map(|number| format!("echo {number}\n")).collect();
        let old = [b"#V2\n", old.as_bytes(), b"echo caf\xe9\n"].concat();
        folder.write("history", &old);
        let line = format!("trap '' XFSZ; ulimit -f {limit}; SUDOKU_HISTORY=history exec {BINARY}");
        let mut terminal = Terminal::with(folder.path(), 80, &["sh", "-c", &line], &[]);
        assert_eq!(terminal.answer_to("\x10\r"), "café\n");
        assert_eq!((&*terminal.enter("size"), terminal.leave()), ("9\n", 0));
        (old, std::fs::read(folder.path().join("history")).unwrap())
    };
    let (old, new) = after_a_session(10_000, "unlimited");
    assert!(new == [&old[..], b"size\n"].concat());
    let (_, cut) = after_a_session(20_000, "unlimited");
    assert!(cut.starts_with(b"#V2\necho 10001\n") && cut.ends_with(b"caf\xe9\nsize\n"));
    // A limit on the size of files stands in for a full disk.
    let (old, new) = after_a_session(20_000, "1");
    assert!(new == old && names(&folder) == ["history"]);
}
