//! `sudoku grade`, on a program with one slip at a time and on programs that misbehave.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::*;

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("student");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-O", "tests/suite/student.rs", "-o"]).arg(&program);
    assert!(rustc.current_dir(root()).status().unwrap().success());
    program
});

/// Each slip, the group that names it, and whether that is the only group to fail.
const GRID_SLIPS: [(&str, &str, bool); 31] = [
    ("trailing space", "drawing", false),
    ("drawn transposed", "drawing", false),
    ("no empty line", "drawing", false),
    ("trims the line", "drawing", false),
    ("cell swapped", "illegal cell", false),
    ("only row 9", "illegal cell", false),
    ("zero is a digit", "illegal character", true),
    ("dot is empty", "illegal character", true),
    ("sets it anyway", "illegal character", true),
    ("character first", "cell before character", true),
    ("skips spaces", "cell before character", false),
    ("no last row", "rows", false),
    ("short rows", "rows", false),
    ("rows from 1", "rows", false),
    ("exactly twice", "rows", false),
    ("no nines", "rows", false),
    ("no columns", "columns", false),
    ("short columns", "columns", false),
    ("no middle block", "blocks", false),
    ("blocks by number", "blocks", false),
    ("columns first", "order of the checks", false),
    ("blocks before columns", "order of the checks", false),
    ("one loop", "order of the checks", false),
    ("rows upwards", "order within a check", false),
    ("blocks downwards", "order within a check", true),
    ("first repeat", "smallest digit", false),
    ("greatest repeat", "smallest digit", false),
    ("commonest repeat", "smallest digit", false),
    ("empty cells repeat", "empty cells", false),
    ("dead ends", "legal but unsolvable", false),
    ("full is legal", "full grids", true),
];

const VERIFIER_SLIPS: [(&str, &str, bool); 12] = [
    ("capitals", "empty cells", false),
    ("empty cells repeat", "empty cells", false),
    ("no last row", "rows", false),
    ("exactly twice", "rows", false),
    ("short columns", "columns", false),
    ("short blocks", "blocks", false),
    ("dead ends", "legal but unsolvable", true),
    ("sums", "full grids", true),
    ("diagonal", "full grids", false),
    ("blocks of 3 always", "16×16", true),
    ("loops to 9 always", "16×16", true),
    ("no P", "16×16", true),
];

fn student() -> &'static str {
    STUDENT.to_str().unwrap()
}

fn answer(exercise: &str, slip: &str, input: &str) -> Ran {
    let mut program = Command::new(student());
    program.args([exercise, slip]).stdin(Stdio::piped()).stdout(Stdio::piped());
    finish(program.stderr(Stdio::piped()), format!("{input}\n"))
}

/// The objects of the groups that fail.
fn failures(exercise: &str, options: &[&str], program: &[&str]) -> Vec<Value> {
    let ran = sudoku(&[&["grade", exercise, "--json"], options, &["--"], program].concat());
    let mut groups: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(groups.len(), if exercise == "grid" { 13 } else { 7 }, "{ran:?}");
    groups.retain(|group| group["passed"] == false);
    assert_eq!(ran.status, i32::from(!groups.is_empty()));
    groups
}

fn text<'a>(group: &'a Value, field: &str) -> &'a str {
    group[field].as_str().unwrap()
}

fn clues(group: &Value) -> String {
    text(group, "input").replace([' ', '.'], "")
}

fn assert_caught(exercise: &str, empty: &str, slips: &[(&str, &str, bool)]) {
    for (seed, &(slip, name, is_alone)) in slips.iter().enumerate() {
        let failed =
            failures(exercise, &["--seed", &seed.to_string()], &[student(), exercise, slip]);
        let group = failed.iter().find(|group| group["group"] == name).expect(slip);
        assert!(!is_alone || failed.len() == 1, "{slip}: {failed:#?}");

        let input = text(group, "input");
        let both = |input: &str| ["none", slip].map(|slip| answer(exercise, slip, input).out);
        assert_eq!(both(input), [text(group, "expected"), text(group, "got")], "{slip}");
        assert_ne!(group["expected"], group["got"]);
        for place in (0..input.len()).filter(|&place| &input[place..=place] != empty) {
            let [right, got] = both(&[&input[..place], empty, &input[place + 1..]].concat());
            assert_eq!(right, got, "{slip}: {input:?} needs no clue at {place}");
        }
    }
}

#[test]
fn each_slip_in_a_grid_fails_its_group_with_a_smallest_case() {
    assert_caught("grid", " ", &GRID_SLIPS);
}

#[test]
fn each_slip_in_a_verifier_fails_its_group_with_a_smallest_case() {
    assert_caught("verifier", ".", &VERIFIER_SLIPS);
}

#[test]
fn a_missing_check_leaves_the_groups_of_the_other_two_passing() {
    let kinds = ["rows", "columns", "blocks"];
    for exercise in ["grid", "verifier"] {
        for (slip, kind) in ["no last row", "no columns", "no middle block"].into_iter().zip(kinds)
        {
            let failed = failures(exercise, &[], &[student(), exercise, slip]);
            let names = failed.iter().map(|group| text(group, "group"));
            assert_eq!(names.filter(|name| kinds.contains(name)).collect::<Vec<_>>(), [kind]);
        }
    }
}

#[test]
fn right_programs_pass() {
    for exercise in ["grid", "verifier"] {
        assert!(failures(exercise, &[], &[student(), exercise, "none"]).is_empty());
        assert!(
            failures(exercise, &["--seed", "7"], &[student(), exercise, "CRLF", "{}"]).is_empty()
        );
    }
    assert!(failures("grid", &[], &[BINARY, "scripts/sudoku_test.sdk", "{}"]).is_empty());
    let noisy = ["sh", "-c", "cat {} >&2; \"$0\" verifier none < {}", student()];
    assert!(failures("verifier", &[], &noisy).is_empty());
}

#[test]
fn a_program_is_started_once_a_group_and_a_few_times_to_shrink() {
    for (slip, most) in [("none", 13), ("first repeat", 13 + 5)] {
        let folder = Folder::new();
        let line = "echo >> starts; exec \"$0\" grid \"$1\"";
        folder.sudoku(&["grade", "grid", "--", "sh", "-c", line, student(), slip]);
        assert!((13..=most).contains(&folder.read("starts").len()), "{slip}");
    }
}

#[test]
fn a_fault_that_takes_two_lines_is_shown_with_both() {
    for (slip, clue_count) in [("keeps the grid", 1), ("one line only", 0)] {
        let group = &failures("grid", &[], &[student(), "grid", slip])[0];
        assert_eq!(text(group, "input").lines().count(), 2, "{group}");
        assert_eq!(clues(group).trim().len(), clue_count, "{group}");
        assert_eq!(answer("grid", slip, text(group, "input")).out, text(group, "got"));
    }
}

#[test]
fn a_program_with_room_for_too_few_lines_is_not_started_over_and_over() {
    let folder = Folder::new();
    let line = "echo >> starts; head -n 100 | \"$0\" verifier none";
    let ran = folder.sudoku(&["grade", "verifier", "--", "sh", "-c", line, student()]);
    assert!(ran.out.contains("Input: 101 lines, which fail together"), "{}", ran.out);
    assert!(folder.read("starts").len() < 7 * 10);
}

#[test]
fn the_case_of_a_crash_is_found_though_the_output_is_lost() {
    let group = &failures("verifier", &[], &[student(), "verifier", "crashes on a 7"])[0];
    assert_eq!((&*clues(group), text(group, "input").find('7')), ("7", Some(40)));
    assert!(text(group, "stderr").contains("index out of bounds"), "{group}");

    let failed = failures("verifier", &[], &[student(), "verifier", "crashes if full"]);
    let group = failed.iter().find(|group| group["group"] == "full grids").unwrap();
    assert!(clues(group).len() == 81 && text(group, "reason").contains("SIGABRT"), "{group}");
}

#[test]
fn a_hang_fails_its_group_and_the_others_still_run() {
    let line = "grep -q '5\\{81\\}' \"$1\" && sleep 600; exec \"$0\" verifier none \"$1\"";
    let failed = failures("verifier", &["--timeout", "3"], &["sh", "-c", line, student(), "{}"]);
    let [group] = &failed[..] else { panic!("{failed:?}") };
    assert_eq!(text(group, "group"), "full grids");
    assert_eq!(text(group, "reason"), "it timed out after 3 s");
    assert!(text(group, "input").contains(&"5".repeat(81)));
}

#[test]
fn a_flood_on_either_stream_is_stopped() {
    for line in ["yes", "yes >&2"] {
        let failed = failures("verifier", &["--timeout", "600"], &["sh", "-c", line]);
        assert_eq!(failed.len(), 7);
        assert!(
            text(&failed[6], "reason").contains("flooded") && failed[6].to_string().len() < 1 << 15
        );
    }
}

/// Leaves a child, and where it can one in a session of its own, and notes their numbers.
const PARENT: &str = "sleep 600 & echo $! >> children
    if [ -e /proc/$$/task/$$/children ] && command -v setsid >&2; then
        setsid sleep 600 & echo $! >> children
    fi";

fn assert_no_children(folder: &Folder) {
    let children = folder.read("children");
    assert!(!children.is_empty());
    for child in children.lines() {
        let probe = Command::new("sh").args(["-c", &format!("kill -0 {child}")]).output();
        assert!(!probe.unwrap().status.success(), "{child} still runs");
    }
}

#[test]
fn children_are_stopped_however_the_program_ends() {
    for (end, timeout, status) in
        [("exec \"$0\" verifier none", "600", 0), ("exit 3", "600", 1), ("wait", "0.2", 1)]
    {
        let (folder, line) = (Folder::new(), format!("{PARENT}; {end}"));
        let call = ["grade", "verifier", "--timeout", timeout, "--", "sh", "-c", &line, student()];
        assert_eq!(folder.sudoku(&call).status, status);
        assert_no_children(&folder);
    }
}

#[test]
fn a_signal_to_the_grader_stops_the_children_and_removes_the_cases() {
    for (name, status) in [("INT", 130), ("TERM", 143)] {
        let folder = Folder::new();
        let line = format!("{PARENT}; kill -{name} $PPID; kill -{name} $PPID; wait");
        let mut grade = command(&["grade", "grid", "--timeout", "600", "--", "sh", "-c", &line]);
        grade.current_dir(folder.path()).env("TMPDIR", folder.path());
        finish(&mut grade, "").is(status, "", "");
        assert_no_children(&folder);
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn what_a_program_prints_cannot_steer_a_terminal_or_spoil_the_xml() {
    let folder = Folder::new();
    let line = r"t='\033[2J\r\0\377<&]]>\302\233\357\277\276\n'; printf $t; printf $t >&2; exit 1";
    for flags in [&["--junit", "report.xml"][..], &["--json"]] {
        let ran =
            folder.sudoku(&[&["grade", "verifier"], flags, &["--", "sh", "-c", line]].concat());
        assert!(ran.out.contains("[2J"), "{ran:?}");
        assert!(!ran.out.contains(|own: char| own.is_control() && own != '\n'), "{ran:?}");
    }
    let xml = folder.read("report.xml");
    let report = roxmltree::Document::parse(&xml).unwrap();
    let failures: Vec<_> = report.descendants().filter(|own| own.has_tag_name("failure")).collect();
    assert!(failures.len() == 7 && failures[0].text().unwrap().contains("<&]]>"));
}

#[test]
fn the_written_cases_have_the_right_output_and_depend_on_the_seed() {
    let folder = Folder::new();
    for exercise in ["grid", "verifier"] {
        let [first, other, again] = ["1", "2", "1"].map(|seed| {
            folder.sudoku(&["grade", exercise, "--cases", "a/b", "--seed", seed]).is(0, "", "");
            folder.read("a/b/input.txt")
        });
        assert!(first == again && first != other);
        let right = answer(exercise, "none", first.strip_suffix('\n').unwrap());
        assert!(right.out == folder.read("a/b/output.txt"));
    }
}
