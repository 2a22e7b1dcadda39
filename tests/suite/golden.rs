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
