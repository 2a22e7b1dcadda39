//! A hunt for the board that is slowest to solve, among random sparse ones and constructed ones.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;
use sudoku_shell::{Grid, Solutions, run_script, solve};

use crate::crowded;

/// The side, how many boards, and how many clues. Legal clues placed at random stop having a
/// solution within these ranges, and the hardest boards lie at that edge.
const HUNTS: [(usize, usize, std::ops::Range<usize>); 2] =
    [(9, 500_000, 8..28), (16, 200_000, 20..120)];

/// For each size, shape and kind of intruder.
const CONSTRUCTED: usize = 50;

pub fn run(_: &Path) -> io::Result<()> {
    constructed()?;
    random()
}

fn constructed() -> io::Result<()> {
    let mut rng = Rng::with_seed(3);
    for side in [9, 16] {
        for shape in crowded::SHAPES {
            let intruders = crowded::INTRUDERS.into_iter().cycle().take(4 * CONSTRUCTED);
            let mut boards: Vec<String> =
                intruders.map(|own| crowded::board(side, shape, own, &mut rng)).collect();
            if (side, shape) == (16, crowded::Shape::Line) {
                boards.extend((0..CONSTRUCTED).map(|_| crowded::five_in_four(&mut rng)));
            }
            print!("  {} of {side}x{side}, {shape:?}, median and slowest:", boards.len());
            for command in ["try solve", "count 2", "unique", "why"] {
                // Each is timed twice, in case the machine was busy with something else.
                let time = |board: &String| Ok(timed(board, command)?.min(timed(board, command)?));
                let mut times = boards.iter().map(time).collect::<io::Result<Vec<_>>>()?;
                times.sort();
                print!(" {command} {:.1?} {:.1?};", times[times.len() / 2], times[times.len() - 1]);
            }
            println!();
        }
    }
    Ok(())
}

fn timed(board: &str, command: &str) -> io::Result<Duration> {
    let (script, start) = (format!("load {board}; {command}"), Instant::now());
    run_script(&script, io::sink())?;
    Ok(start.elapsed())
}

fn random() -> io::Result<()> {
    for (side, boards, clues) in HUNTS {
        let (mut rng, mut times, mut unsolvable) = (Rng::with_seed(3), Vec::new(), 0);
        let mut slowest = (Duration::ZERO, String::new());
        for _ in 0..boards {
            let board = sparse_board(side, rng.usize(clues.clone()), &mut rng);
            let grid: Grid = board.parse().map_err(io::Error::other)?;
            let timed = || {
                let start = Instant::now();
                solve(&grid, None)
                    .map(|solutions| (start.elapsed(), solutions))
                    .map_err(io::Error::other)
            };
            let (mut time, solutions) = timed()?;
            // A record is timed again, in case the machine was busy with something else.
            if time > slowest.0 {
                time = time.min(timed()?.0);
                slowest = slowest.max((time, board));
            }
            unsolvable += usize::from(solutions == Solutions::None);
            times.push(time);
        }
        times.sort();
        let [median, high, worst] = [times[boards / 2], times[boards - boards / 1000], slowest.0];
        println!(
            "  {boards} boards of {side}x{side}, {unsolvable} unsolvable: median {median:.1?}, 99.9% {high:.1?}, slowest {worst:.1?}"
        );
        println!("    {}", slowest.1);
    }
    Ok(())
}

fn sparse_board(side: usize, clues: usize, rng: &mut Rng) -> String {
    let (block, first) = (side.isqrt(), if side == 9 { b'1' } else { b'A' });
    let (mut cells, mut used, mut placed) = (vec![b'.'; side * side], [[0u32; 16]; 3], 0);
    while placed < clues {
        let (row, column, symbol) = (rng.usize(..side), rng.usize(..side), rng.u8(..side as u8));
        let units = [row, column, row / block * block + column / block];
        if cells[row * side + column] == b'.'
            && (0..3).all(|kind| used[kind][units[kind]] >> symbol & 1 == 0)
        {
            (0..3).for_each(|kind| used[kind][units[kind]] |= 1 << symbol);
            cells[row * side + column] = first + symbol;
            placed += 1;
        }
    }
    cells.into_iter().map(char::from).collect()
}
