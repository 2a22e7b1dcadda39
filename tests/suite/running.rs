//! Streams, encodings, signals: what a transcript cannot show.

use std::io::{BufRead, BufReader, Read, Write};

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn answers_and_errors_go_to_their_own_streams() {
    let ran = sudoku(&["-c", "set 9 9 9; undo; echo unreached"]);
    assert_eq!(ran.out, "Trying to access illegal cell (9, 9)!\n");
    ran.fails_with("<command>:1:12: error: nothing to undo");
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let text = "echo \"\"\"é\nb\"\"\"\nfor line in lines('data.txt')\necho [$line]\nend\n";
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    type Form<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let forms: [Form; 5] = [
        &|text| text.trim_end_matches('\n').into(),
        &|text| format!("\u{feff}{text}").into(),
        &|text| text.replace('\n', "\r\n").into(),
        &|text| text.replace('\n', "\r").into(),
        &utf16,
    ];
    for form in forms {
        let folder = Folder::new();
        folder.write("a.sdk", form(text)).write("data.txt", form(" ä \n\nz\n"));
        let expected = "é\nb\n[ ä ]\n[]\n[z]\n";
        folder.sudoku(&["a.sdk"]).is(0, expected, "");
        finish(command(&[]).current_dir(folder.path()), form(text)).is(0, expected, "");
    }
}

#[test]
fn a_script_that_is_not_utf8_is_refused_at_the_byte() {
    Folder::new()
        .write("a.sdk", b"size\necho \xe4")
        .sudoku(&["a.sdk"])
        .fails_with("a.sdk:2:6: error");
    let ran = piped(&["--keep-going"], b"size\necho \xe4\nprnt");
    ran.fails_with("<stdin>:2:6: error");
    ran.fails_with("<stdin>:3:1: error");
}

#[test]
fn another_program_can_drive_it_statement_by_statement() {
    let mut child = command(&["--json", "--keep-going"]).spawn().unwrap();
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |statement: &str| {
        writeln!(input, "{statement}").unwrap();
        let mut objects: Vec<Value> = Vec::new();
        while objects.last().is_none_or(|object| object["type"] != "done") {
            objects.push(serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap());
        }
        objects
    };
    let done = |ok| json!({"type": "done", "ok": ok});
    assert_eq!(ask("for j in 0..2\nset 0 $j 1\nend"), [done(true)]);
    let failure = ask("if true\nlet 1\nnew\nend");
    assert_eq!(
        (&failure[0]["line"], &failure[0]["column"], &failure[1]),
        (&json!(5), &json!(5), &done(false))
    );
    assert_eq!(ask("clues"), [json!({"type": "value", "text": "2", "value": 2}), done(true)]);
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_closed_pipe_cuts_off_a_script_and_leaves_a_subcommand_its_status() {
    let folder = Folder::new();
    folder.write("a.sdk", "for i in 0..50000; echo $i; end").write("a.out", "");
    folder.write("bad.txt", format!("11{}\n", &PUZZLE[2..]).repeat(50_000));
    for (args, status, errors) in [
        (&["-c", "while true; print; end"][..], 141, 0),
        (&["--keep-going", "-c", "assert false; while true; print; end"], 141, 3),
        (&["test", "a.sdk"], 1, 0),
        (&["verify", "bad.txt"], 1, 0),
        (&["generate", "1000000000", "--seed", "1"], 0, 0),
        (&["generate", "300", "--seed", "1", "--to", "pdf"], 0, 0),
    ] {
        let mut child = command(args).current_dir(folder.path()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr.lines().count()),
            (Some(status), errors),
            "{args:?}"
        );
    }
}

#[test]
fn a_run_with_files_to_write_finishes_them_though_nobody_reads_its_report() {
    let folder = Folder::new();
    folder.write("bad.txt", format!("{PUZZLE}\n{}\n", &PUZZLE[1..]).repeat(100));
    folder.write("a.sdk", "size").write("b.sdk", "clues");
    let unread = |args: &[&str]| {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = command(args);
        command.current_dir(folder.path()).stderr(closed.try_clone().unwrap()).stdout(closed);
        command.status().unwrap().code()
    };
    assert_eq!(unread(&["solve", "bad.txt", "-o", "new.txt"]), Some(2));
    assert_eq!(folder.read("new.txt").lines().count(), 200);
    assert_eq!(unread(&["generate", "3", "--stats", "-o", "made.txt"]), Some(0));
    assert_eq!(folder.read("made.txt").lines().count(), 3);
    assert_eq!(unread(&["test", ".", "--update", "--junit", "j.xml"]), Some(0));
    assert!(folder.read("b.out") == "0\n" && folder.read("j.xml").contains("tests=\"2\""));
}

#[test]
#[cfg(unix)]
fn ctrl_c_gives_status_130_while_running_and_while_waiting() {
    for input in ["echo ready\nwhile true; try while true; end; end\n", "echo ready\n"] {
        let mut child = command(&["--json", "--keep-going"]).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let (open_input, mut output) = (child.stdin.take(), child.stdout.take().unwrap());
        output.read_exact(&mut [0]).unwrap();
        interrupt(&child);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        drop(open_input);
    }
}

#[test]
#[cfg(unix)]
fn a_timeout_ends_a_read_that_waits() {
    let mut child =
        command(&["--timeout", "0.1", "-c", "echo $(len(lines('/dev/stdin')))"]).spawn().unwrap();
    let open_input = child.stdin.take();
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("timed out after 0.1 s"));
    drop(open_input);
}

#[test]
fn colour_changes_no_other_byte() {
    let text = format!("load {PUZZLE}; set 0 1 1; print; print --coords; check; help; try undo");
    let (colored, plain) = (sudoku(&["--color", "always", "-c", &text]), sudoku(&["-c", &text]));
    assert!(colored.out.contains('\x1b') && !plain.out.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&colored.out).to_string(), plain.out);
}

#[test]
fn completions_and_the_man_page_know_the_options_and_commands() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let ran = sudoku(&["completions", shell]);
        assert!(
            ran.status == 0 && ran.out.contains("keep-going") && ran.out.contains("per-page"),
            "{shell}"
        );
    }
    let page = sudoku(&["man"]).out;
    assert!(
        [".TH sudoku 1", "sudoku dedupe", "set I J C", "SUDOKU_HISTORY"]
            .iter()
            .all(|part| page.contains(part))
    );
    assert!(sudoku(&["--help"]).out.contains("Examples:"));
}
