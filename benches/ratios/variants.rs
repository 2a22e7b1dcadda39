//! Published variants against the Interactive Sudoku Solver (ISS), and half-given 25×25 boards.

use std::path::Path;
use std::time::Instant;
use std::{fs, io};

use fastrand::Rng;

use crate::solve::shared;
use crate::timing::{Call, medians, report, require};

/// What qqwing took for `top1465.txt` where ISS was timed.
const QQWING_BESIDE_ISS_MS: f64 = 650.0;
const UNSUPPORTED: [&str; 2] = ["clone", "entropicline"];

pub fn run(folder: &Path) -> io::Result<()> {
    published(folder)?;
    ["", "--variant diagonal", "--variant jigsaw", "--variant killer"]
        .into_iter()
        .try_for_each(half_given)
}

fn published(folder: &Path) -> io::Result<()> {
    let (mut puzzles, mut solutions, mut iss_ms) = (String::new(), String::new(), 0.0);
    for row in shared("variants/fpuzzles.tsv")?.lines().skip(1) {
        if let [_, rules, puzzle, solution, time, ..] = Vec::from_iter(row.split('\t'))[..]
            && !UNSUPPORTED.iter().any(|key| rules.contains(key))
        {
            (puzzles, solutions) = (puzzles + puzzle + "\n", solutions + solution + "\n");
            iss_ms += time.parse::<f64>().map_err(io::Error::other)?;
        }
    }
    let (path, classics) = (folder.join("fpuzzles.txt"), folder.join("top1465.txt"));
    fs::write(&path, puzzles)?;
    fs::write(&classics, shared("puzzles/top1465.txt")?)?;
    let ours = Call::sudoku(&["solve", "--threads", "1"]).on(&path);
    let qqwing = Call::new("qqwing", &["--solve", "--one-line"]).reading(&classics);
    require(ours.output()? == solutions, "fpuzzles.tsv")?;
    let [ours, qqwing] = medians(&ours, &qqwing, 11)?;
    report("fpuzzles.tsv, against ISS", [ours, qqwing * iss_ms / QQWING_BESIDE_ISS_MS], Some(0.2));
    Ok(())
}

/// A random half of each of some full grids.
fn half_given(options: &str) -> io::Result<()> {
    const CELLS: usize = 625;
    let words = format!("generate 10 --size 25 --clues {CELLS} --seed 1 {options}");
    let grids = Call::sudoku(&Vec::from_iter(words.split_whitespace())).output()?;
    let (mut rng, mut times) = (Rng::with_seed(1), Vec::new());
    for grid in grids.lines().cycle().take(200) {
        let mut board = Vec::from_iter(grid.chars());
        rng.choose_multiple(0..CELLS, CELLS / 2).into_iter().for_each(|cell| board[cell] = '.');
        let (board, start) = (String::from_iter(board), Instant::now());
        let count = Call::sudoku(&["count", "--limit", "2", "--size", "25", &board]).output()?;
        times.push(start.elapsed());
        require(count.starts_with(['1', '2']), &board)?;
    }
    require(!times.is_empty(), &words)?;
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("  200 half-given 25x25 {options}: median {median:.1?}, slowest {slowest:.1?}");
    Ok(())
}
