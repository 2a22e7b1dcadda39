//! The project's golden scripts, and `sudoku test` itself.

use crate::support::*;

#[test]
fn every_script_matches_its_golden_file() {
    let ran = sudoku(&["test", "scripts"]);
    assert!(ran.status == 0 && ran.out.ends_with(" passed, 0 failed\n"), "{}{}", ran.out, ran.err);
}

#[test]
fn a_golden_file_may_have_crlf_but_differ_in_nothing_else() {
    let folder = Folder::new();
    folder.write("a.sdk", "echo one; echo two");
    for (golden, status) in
        [("one\r\ntwo\r\n", 0), ("one\ntwo", 1), ("one \ntwo\n", 1), ("one\rtwo\n", 1)]
    {
        assert_eq!(
            folder.write("a.out", golden).sudoku(&["test", "."]).status,
            status,
            "{golden:?}"
        );
    }
}

#[test]
fn update_leaves_the_golden_file_of_a_failing_script() {
    let folder = Folder::new();
    folder.write("bad.sdk", "assert false").write("bad.out", "old").write("good.sdk", "size");
    assert_eq!(folder.sudoku(&["test", ".", "--update"]).status, 1);
    assert_eq!((folder.read("bad.out"), folder.read("good.out")), ("old".into(), "9\n".into()));
}

#[test]
fn a_transcript_does_not_depend_on_where_the_test_is_run() {
    let absolute = root().join("tests/released/scripts/control.sdk");
    assert_eq!(Folder::new().sudoku(&["test", absolute.to_str().unwrap()]).status, 0);
    assert_eq!(
        finish(
            command(&["test", "control.sdk"]).current_dir(root().join("tests/released/scripts")),
            ""
        )
        .status,
        0
    );
}

#[test]
fn the_junit_report_is_xml_whatever_the_scripts_print() {
    let folder = Folder::new();
    folder
        .write("a&b.sdk", "echo '<x>\u{1}]]>'")
        .write("a&b.out", "")
        .write("ok.sdk", "")
        .write("ok.out", "");
    assert_eq!(folder.sudoku(&["test", ".", "--junit", "report.xml"]).status, 1);
    let text = folder.read("report.xml");
    let report = roxmltree::Document::parse(&text).unwrap();
    let find = |name| report.descendants().find(|node| node.has_tag_name(name)).unwrap();
    assert_eq!(find("testsuite").attribute("tests"), Some("2"));
    assert_eq!(find("testsuite").attribute("failures"), Some("1"));
    assert!(find("testcase").attribute("name").unwrap().ends_with("a&b.sdk"));
    assert!(find("failure").text().unwrap().contains("+<x>\\u{1}]]>"));
}

#[cfg(unix)]
#[test]
fn a_test_reads_its_own_input_and_never_the_runners() {
    let folder = Folder::new();
    let script = "for line in lines(\"/dev/stdin\"); echo got $line; end";
    folder.write("fed.sdk", script).write("fed.in", "a\nb\n").write("fed.out", "got a\ngot b\n");
    folder.write("unfed.sdk", script).write("unfed.out", "");
    folder.write("sourced.sdk", "source /dev/fd/0").write("sourced.in", "size");
    folder.write("sourced.out", "9\n").write("opened.sdk", "open /dev/stdin");
    folder.write("opened.in", PUZZLE).write("opened.out", "Board 1 of 1 in /dev/stdin.\n");
    let ran = finish(command(&["test", "."]).current_dir(folder.path()), "the runner's\n");
    assert!(ran.out.ends_with("\n4 passed, 0 failed\n"), "{}", ran.out);
}

#[test]
fn lines_at_the_top_give_the_arguments_and_the_status() {
    let folder = Folder::new();
    let top = "\u{feff}#!/bin/sudoku\r\n\r\n# Why.\r\n#:args 3 \"two words\" ''\r\n #: status 7 # odd\r\n";
    folder.write("a.sdk", format!("{top}echo \"$(arg(1) + 1)|$(arg(2))|$(arg(3))|\"; quit 7"));
    assert_eq!(folder.sudoku(&["test", ".", "--update"]).status, 0);
    assert_eq!(folder.read("a.out"), "4|two words||\n");
}

#[test]
fn running_out_of_time_is_not_the_status_that_a_test_asks_for() {
    let folder = Folder::new();
    folder.write("a.sdk", "#: status 2\nwhile true; end");
    let ran = folder.sudoku(&["test", "a.sdk", "--update", "--timeout", "0.2"]);
    assert!(ran.status == 1 && ran.out.starts_with("FAILED  a.sdk: timed out"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn the_scratch_folder_is_private_nameless_and_removed() {
    let folder = Folder::new();
    let script =
        "try open $tmp/game.txt; save $tmp/game.txt --append; open $tmp/game.txt; echo $tmp";
    folder.write("a.sdk", script).write("b.sdk", script).write("scratch/kept", "");
    let scratch = folder.path().join("scratch");
    // The second path has the scratch folders under it.
    for (path, flags) in [(".", &["--update"][..]), (folder.path().to_str().unwrap(), &[])] {
        let mut test = command(&["test", path]);
        test.args(flags).current_dir(folder.path()).env("TMPDIR", &scratch);
        assert_eq!(finish(&mut test, "").status, 0);
    }
    let golden = folder.read("b.out");
    assert!(
        golden.starts_with("b.sdk:1:10: error: cannot read $tmp/game.txt: no such"),
        "{golden}"
    );
    assert!(golden.ends_with("Board 1 of 1 in $tmp/game.txt.\n$tmp\n"), "{golden}");
    assert_eq!(std::fs::read_dir(scratch).unwrap().count(), 1);
}

#[test]
fn tests_that_share_a_file_take_turns() {
    let slowly = "for i in 0..300000; end";
    for writing in
        ["save shared.txt", "source _save.sdk", "let tmp=\".\"; try SAVE $tmp/shared.txt"]
    {
        let folder = Folder::new();
        folder.write("a.sdk", format!("{slowly}; {writing}")).write("a.out", "");
        folder.write("b.sdk", "open shared.txt").write("b.out", "Board 1 of 1 in shared.txt.\n");
        folder.write("_save.sdk", "save shared.txt");
        let ran = folder.sudoku(&["test", "a.sdk", "b.sdk"]);
        ran.is(0, "ok      a.sdk\nok      b.sdk\n2 passed, 0 failed\n", "");
    }
}

/// The first test waits for input that it gets only once the second has run.
#[cfg(unix)]
#[test]
fn tests_run_at_once_and_are_reported_in_order() {
    let folder = Folder::new();
    for name in ["a", "b"] {
        folder
            .write(&format!("{name}.sdk"), "save $tmp/own.txt; echo $(len(lines(\"/dev/stdin\")))");
        folder.write(&format!("{name}.out"), "1\n");
    }
    let has_cores = std::thread::available_parallelism().unwrap().get() > 1;
    let feed = if has_cores { "echo > b.in; echo > a.in" } else { "echo > a.in; echo > b.in" };
    let line = format!("mkfifo a.in b.in; ({feed}) >&- 2>&- & exec \"$0\" test a.sdk b.sdk");
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", &line, BINARY]).current_dir(folder.path()).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(report, "ok      a.sdk\nok      b.sdk\n2 passed, 0 failed\n");
}
