//! Solving and explaining variants.

use serde_json::Value;

use crate::support::*;

const SETS: [(&str, &str); 3] = [("solo", "game_id"), ("text", "text"), ("fpuzzles", "puzzle")];
const UNSUPPORTED: [&str; 2] = ["clone", "entropicline"];

/// Each puzzle of a set, with its solution, or else with a key that it is refused for.
fn published(name: &str, column: &str) -> Vec<(String, Result<String, &'static str>)> {
    let table = std::fs::read_to_string(shared(&format!("variants/{name}.tsv"))).unwrap();
    let rows = Vec::from_iter(table.lines().map(|row| Vec::from_iter(row.split('\t'))));
    let [puzzle, solution] =
        [column, "solution"].map(|name| rows[0].iter().position(|&own| own == name).unwrap());
    assert!(rows.len() > 5);
    let record = |row: &Vec<&str>| {
        let refused = UNSUPPORTED.into_iter().find(|&key| row[1].contains(key));
        (row[puzzle].to_owned(), refused.map_or(Ok(row[solution].to_owned()), Err))
    };
    rows[1..].iter().map(record).collect()
}

#[test]
fn the_portable_path_finds_the_same_first_solutions() {
    let made = sudoku(&["generate", "8", "--variant", "killer", "--size", "6", "--seed", "1"]).out;
    let open = String::from_iter(
        made.lines().map(|line| Vec::from_iter(line.split(';').step_by(2)).join(";") + "\n"),
    );
    let first = piped(&["solve", "--first"], &open);
    assert_eq!((first.status, first.out.len()), (0, 8 * 37));
    assert_eq!(first, finish(command(&["solve", "--first"]).env("SUDOKU_PORTABLE", "1"), &open));
}

#[test]
#[ignore = "needs ../shared"]
fn every_published_variant_has_its_one_solution() {
    for (name, column) in SETS {
        let (path, puzzles) = (shared(&format!("variants/{name}.tsv")), published(name, column));
        let path = path.to_str().unwrap();
        let ran = sudoku(&["solve", path, "--column", column, "--timeout", "300"]);
        assert_eq!(ran.out.lines().count(), puzzles.len(), "{}", ran.err);
        for ((line, (_, listed)), answer) in (2..).zip(puzzles).zip(ran.out.lines()) {
            match listed {
                Ok(solution) => assert_eq!(answer, solution, "{path}:{line}\n{}", ran.err),
                Err(key) => {
                    assert!(ran.err.contains(&format!("{path}:{line}: this puzzle has `{key}`")))
                }
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn no_step_contradicts_a_published_solution_and_solos_puzzles_need_no_chain() {
    for (name, column) in SETS {
        for (puzzle, listed) in published(name, column) {
            let Ok(solution) = listed else { continue };
            let folder = Folder::new();
            let script = "quiet open a.txt; explain; step 10000; complete";
            let script = if name == "solo" { script } else { "quiet open a.txt; explain" };
            let ran = folder.write("a.txt", &puzzle).sudoku(&["--json", "-c", script]);
            assert_eq!(ran.status, 0, "{puzzle}\n{}", ran.err);
            let is_true = |mark: &Value| {
                let [row, column] = [0, 1].map(|at| mark[at].as_u64().unwrap() as usize);
                mark[2] == solution[row * solution.len().isqrt() + column..][..1]
            };
            let replies = ran.out.lines().map(|line| serde_json::from_str(line).unwrap());
            let replies: Vec<Value> = replies.collect();
            for step in replies.iter().filter(|reply| reply["type"] == "step") {
                assert!(step["placements"].as_array().unwrap().iter().all(is_true), "{step}");
                assert!(!step["eliminations"].as_array().unwrap().iter().any(is_true), "{step}");
                assert!(name != "solo" || step["rating"].as_f64().unwrap() < 4.0, "{step}");
            }
            assert!(name != "solo" || replies.last().unwrap()["text"] == "true", "{puzzle}");
        }
    }
}
