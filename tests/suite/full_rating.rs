//! `--full`: the whole rating scale, from outside.

use serde_json::Value;

use crate::support::*;

/// Made by this program.
const HARD: &str =
    ".4...1.....7..5.8.2..63.....1....3....4.5...96..8...4..7....2.......9..4...26..5.";

fn rows(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(shared("logic").join(name)).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_three_ratings_are_those_of_the_steps_that_explain_gives() {
    let script = format!("load {HARD}; explain --full; rating --full");
    let replies = objects(&sudoku(&["--json", "-c", &script]).out);
    let steps = Vec::from_iter(replies.iter().filter(|own| own["type"] == "step"));
    let hardest = |steps: &[&Value]| {
        steps.iter().map(|step| step["rating"].as_f64().unwrap()).fold(0.0, f64::max)
    };
    let first_placement = steps.iter().position(|step| step["placements"][0].is_array()).unwrap();
    let expected = [hardest(&steps), hardest(&steps[..=first_placement]), hardest(&steps[..1])];
    assert!(expected[0] > 10.0);

    let by_command = replies.iter().find(|own| own["type"] == "value").unwrap();
    let by_subcommand = &objects(&sudoku(&["rate", "--full", "--json", HARD]).out)[0];
    for object in [by_command, by_subcommand] {
        assert_eq!(["er", "ep", "ed"].map(|name| object[name].as_f64().unwrap()), expected);
    }
}

#[test]
fn the_modern_method_goes_on_to_the_solution_too() {
    let (status, transcript) = script(&format!("load {HARD}; method modern; explain --full"));
    assert!(status == 0 && transcript.contains("by a chain among"), "{transcript}");
    assert!(transcript.contains("\nSolved in "), "{transcript}");
}

#[test]
fn a_timeout_ends_a_full_rating() {
    let ran = sudoku(&["rate", "--full", "--timeout", "0.002", HARD]);
    assert_eq!((ran.status, &*ran.out), (2, "timeout\n"));
    let script = format!("load {HARD}; rating --full");
    sudoku(&["--timeout", "0.01", "-c", &script]).fails_with("timed out");
}

/// `cargo bench -- nested` checks the rest, which is slow.
#[test]
#[ignore = "needs ../shared"]
fn full_ratings_up_to_10_3_are_the_published_ones() {
    let mut rows = rows("rated-hard.tsv");
    rows.retain(|row| row[1].parse::<f64>().unwrap() <= 10.3);
    let puzzles = String::from_iter(rows.iter().map(|row| format!("{}\n", row[0])));
    let rated = piped(&["rate", "--full"], puzzles).out;
    let ours = Vec::from_iter(rated.lines().filter_map(|line| line.split('\t').next()));
    assert_eq!(ours, Vec::from_iter(rows.iter().map(|row| row[1..4].join("/"))));
}
