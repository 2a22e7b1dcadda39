//! Other people's solvers, made to print what `sudoku solve` and `sudoku generate` print.
//!
//!     yardsticks crate FILE | batsat FILE | generate COUNT

mod sat;

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use sudoku::{Sudoku, Symmetry};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["crate", file] => each_line(file, |line| solve_with_crate(line, &mut out))?,
        ["batsat", file] => each_line(file, |line| Ok(writeln!(out, "{}", sat::solve(line))?))?,
        ["generate", count] => {
            for _ in 0..count.parse::<usize>()? {
                writeln!(out, "{}", Sudoku::generate_with_symmetry(Symmetry::None).to_str_line())?;
            }
        }
        _ => return Err("usage: yardsticks crate FILE | batsat FILE | generate COUNT".into()),
    }
    Ok(out.flush()?)
}

fn each_line(file: &str, mut answer: impl FnMut(&str) -> Outcome) -> Outcome {
    let (mut input, mut line) = (BufReader::with_capacity(1 << 16, File::open(file)?), String::new());
    while input.read_line(&mut line)? > 0 {
        answer(line.trim_end())?;
        line.clear();
    }
    Ok(())
}

fn solve_with_crate(line: &str, out: &mut impl Write) -> Outcome {
    let puzzle = Sudoku::from_str_line(line).map_err(|error| error.to_string())?;
    let mut solutions = [[0; 81]; 1];
    match puzzle.solutions_up_to_buffer(&mut solutions, 2) {
        0 => out.write_all(b"none")?,
        1 => out.write_all(&solutions[0].map(|digit| b'0' + digit))?,
        _ => out.write_all(b"multiple")?,
    }
    Ok(out.write_all(b"\n")?)
}
