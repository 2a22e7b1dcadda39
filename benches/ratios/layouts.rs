//! `verify` and `filter` on other files than 9×9 lines, against `wc -l` on the same file.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use fastrand::Rng;

use crate::boards::puzzle_and_solution;
use crate::timing::{Call, medians, report, report_paths, require};

/// Of each file, roughly.
const BYTES: usize = 400_000_000;

/// A record, from its number, its puzzle and the solution.
type Record = fn(usize, &str, &str) -> String;
/// The output for a puzzle, from the library's verdict on it.
type Answer = fn(&str, bool) -> String;

struct Row {
    label: &'static str,
    words: &'static [&'static str],
    side: usize,
    header: &'static str,
    record: Record,
    answer: Answer,
    goal: f64,
}

const VERIFY: Row = Row {
    label: "",
    words: &["verify"],
    side: 9,
    header: "",
    record: |_, puzzle, _| format!("{puzzle}\n"),
    answer: |_, is_legal| format!("{is_legal}\n"),
    goal: 20.0,
};

const ROWS: [Row; 6] = [
    Row { label: "verify, 16x16 lines", side: 16, goal: 2.5, ..VERIFY },
    Row {
        label: "verify, quoted CSV",
        header: "\"id\",\"puzzle\",\"solution\"\n",
        record: |id, puzzle, solution| format!("\"{id}\",\"{puzzle}\",\"{solution}\"\n"),
        goal: 5.0,
        ..VERIFY
    },
    Row {
        label: "verify, JSON Lines",
        record: |id, puzzle, solution| {
            format!("{{\"id\": {id}, \"puzzle\": \"{puzzle}\", \"solution\": \"{solution}\"}}\n")
        },
        ..VERIFY
    },
    Row {
        label: "verify, rows under a heading",
        record: |id, puzzle, _| {
            let rows = (0..9).map(|row| puzzle[9 * row..][..9].replace('.', "0") + "\n");
            format!("Grid {:02}\n{}", id + 1, String::from_iter(rows))
        },
        ..VERIFY
    },
    Row {
        label: "verify --json",
        words: &["verify", "--json"],
        answer: |_, is_legal| format!("\"value\":{is_legal}\n"),
        ..VERIFY
    },
    Row {
        label: "filter 'legal and clues < 30'",
        words: &["filter", "legal and clues < 30"],
        answer: |puzzle, is_legal| match is_legal && puzzle.matches('.').count() > 81 - 30 {
            true => format!("{puzzle}\n"),
            false => String::new(),
        },
        goal: 12.0,
        ..VERIFY
    },
];

pub fn run(folder: &Path) -> io::Result<()> {
    let path = folder.join("boards.txt");
    for row in ROWS {
        let expected = write_boards(&path, &row)?;
        let call = Call::sudoku(row.words).on(&path);
        let output = call.clone().on("--threads=1").output()?;
        // A line of JSON has more than the verdict.
        let mut lines = output.lines();
        let has = |answer: &str| lines.next().is_some_and(|line| line.contains(answer));
        require(expected.lines().all(has) && lines.next().is_none(), row.label)?;
        let times =
            medians(&call.clone().on("--threads=1"), &Call::new("wc", &["-l"]).on(&path), 7)?;
        report(row.label, times, Some(row.goal));
        report_paths(&call, &output)?;
    }
    padding(folder)
}

/// What stands before a board must take time in proportion to its length, however deep it is.
fn padding(folder: &Path) -> io::Result<()> {
    let board = format!("{:.<81}", 1);
    let empty = |count: usize| ",,,\n".repeat(count) + &board;
    let nested = |depth: usize| {
        format!("{}{}\"{board}\"{}", "[".repeat(depth), "1,".repeat(2 << 20), "]".repeat(depth))
    };
    for (label, texts, goal) in [
        ("4M empty rows, against 400,000", [4_000_000, 400_000].map(empty), 12.0),
        ("JSON 127 deep, against 2 deep", [127, 2].map(nested), 2.0),
    ] {
        let paths = ["large", "small"].map(|name| folder.join(name));
        paths.iter().zip(texts).try_for_each(|(path, text)| std::fs::write(path, text))?;
        let [ours, yardstick] = paths.map(|path| Call::sudoku(&["verify"]).on(path));
        require(ours.output()? == "true\n", label)?;
        report(label, medians(&ours, &yardstick, 3)?, Some(goal));
    }
    Ok(())
}

/// Half of the boards are illegal. Gives the output that is expected.
fn write_boards(path: &Path, row: &Row) -> io::Result<String> {
    let (mut rng, mut stock) = (Rng::with_seed(1), Vec::new());
    for _ in 0..10_000 {
        let (mut puzzle, solution) = puzzle_and_solution(row.side, &mut rng);
        if rng.bool() {
            let cell = rng.usize(..puzzle.len() - row.side);
            (puzzle[cell], puzzle[cell + row.side]) = (solution[0], solution[0]);
        }
        let [puzzle, solution] = [puzzle, solution].map(|own| own.escape_ascii().to_string());
        let answer =
            (row.answer)(&puzzle, sudoku_shell::verify(&puzzle).map_err(io::Error::other)?);
        stock.push((puzzle, solution, answer));
    }
    let (mut file, mut expected) = (BufWriter::new(File::create(path)?), String::new());
    file.write_all(row.header.as_bytes())?;
    for number in 0..BYTES / (row.record)(0, &stock[0].0, &stock[0].1).len() {
        let (puzzle, solution, answer) = &stock[rng.usize(..stock.len())];
        file.write_all((row.record)(number, puzzle, solution).as_bytes())?;
        expected.push_str(answer);
    }
    file.into_inner()?.sync_all().map(|()| expected)
}
