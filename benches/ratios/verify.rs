//! `sudoku verify` on five million boards, against `wc -l`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use fastrand::Rng;

use crate::boards::puzzle_and_solution;
use crate::timing::{Call, medians, report, require};

const BOARDS: usize = 5_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Lines,
    Crlf,
    OneBadLine,
    Kaggle,
    KaggleWithIds,
}

pub fn run(folder: &Path) -> io::Result<()> {
    let path = folder.join("boards.txt");
    let verify = |threads: &str| Call::sudoku(&["verify", "--threads", threads]).on(&path);
    let count_lines = Call::new("wc", &["-l"]).on(&path);
    for (label, layout) in [
        ("lines", Layout::Lines),
        ("CRLF", Layout::Crlf),
        ("a bad line in the middle", Layout::OneBadLine),
        ("CSV of puzzle, solution", Layout::Kaggle),
        ("CSV of id, puzzle, solution, ...", Layout::KaggleWithIds),
    ] {
        let illegal = write_boards(&path, layout)?;
        let answers = verify("2").output()?;
        require(
            answers.matches("false").count() == illegal
                && answers.matches("true").count() == BOARDS - illegal,
            label,
        )?;
        let goal = |goal: f64| (layout == Layout::Lines).then_some(goal);
        report(&format!("{label}, 1 thread"), medians(&verify("1"), &count_lines, 11)?, goal(1.6));
        report(&format!("{label}, 2 threads"), medians(&verify("2"), &count_lines, 11)?, goal(1.0));
        if layout == Layout::Lines {
            report(
                "lines, 1 thread, portable path",
                medians(&verify("1").portable(), &count_lines, 5)?,
                None,
            );
            verify("2").report_memory("lines, 2 threads, memory", 64)?;
        }
    }
    Ok(())
}

/// Gives the number of illegal boards: about half, in an order that no branch predictor learns.
fn write_boards(path: &Path, layout: Layout) -> io::Result<usize> {
    let mut rng = Rng::with_seed(1);
    let stock: Vec<(Vec<u8>, Vec<u8>)> =
        (0..10_000).map(|_| puzzle_and_solution(9, &mut rng)).collect();
    let (mut file, mut illegal) = (BufWriter::new(File::create(path)?), 0);
    match layout {
        Layout::Kaggle => writeln!(file, "quizzes,solutions")?,
        Layout::KaggleWithIds => writeln!(file, "id,puzzle,solution,clues,difficulty")?,
        _ => {}
    }
    for number in 0..BOARDS {
        let (puzzle, solution) = &stock[rng.usize(..stock.len())];
        let mut puzzle = puzzle.clone();
        if rng.bool() {
            let cell = rng.usize(..72);
            (puzzle[cell], puzzle[cell + 9]) = (b'5', b'5');
            illegal += 1;
        }
        if layout == Layout::KaggleWithIds {
            write!(file, "{number},")?;
        }
        file.write_all(&puzzle)?;
        match layout {
            Layout::Crlf => file.write_all(b"\r")?,
            Layout::OneBadLine if number == BOARDS / 2 => {
                file.write_all(&[b"\n", &puzzle[1..]].concat())?
            }
            Layout::Kaggle => file.write_all(&[b",", &solution[..]].concat())?,
            Layout::KaggleWithIds => file.write_all(&[b",", &solution[..], b",30,2.5"].concat())?,
            _ => {}
        }
        file.write_all(b"\n")?;
    }
    // Writing back to the disk in the background would disturb the timings.
    file.into_inner()?.sync_all().map(|()| illegal)
}
