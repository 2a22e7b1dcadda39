//! Random boards for the benchmarks, the same in every run.

use fastrand::Rng;

/// The board with its bands, stacks, lines and symbols shuffled, and perhaps transposed.
pub fn shuffled(board: &[u8], rng: &mut Rng) -> Vec<u8> {
    let side = board.len().isqrt();
    let block = side.isqrt();
    let order = |length: usize, rng: &mut Rng| {
        let mut order: Vec<usize> = (0..length).collect();
        rng.shuffle(&mut order);
        order
    };
    let mut lines = || -> Vec<usize> {
        let bands = order(block, rng).into_iter();
        bands
            .flat_map(|band| order(block, rng).into_iter().map(move |line| band * block + line))
            .collect()
    };
    let (rows, columns) = (lines(), lines());
    let (symbols, transposed) = (order(side, rng), rng.bool());
    let first = first_symbol(side);
    let cell = |index: usize| {
        let (row, column) = (rows[index / side], columns[index % side]);
        match board[if transposed { column * side + row } else { row * side + column }] {
            b'.' => b'.',
            symbol => first + symbols[usize::from(symbol - first)] as u8,
        }
    };
    (0..board.len()).map(cell).collect()
}

/// A legal puzzle with 30 cells in 81 given, roughly, and a solution of it.
pub fn puzzle_and_solution(side: usize, rng: &mut Rng) -> (Vec<u8>, Vec<u8>) {
    let block = side.isqrt();
    let symbol = |cell: usize| (cell / side * block + cell / side / block + cell % side) % side;
    let pattern = (0..side * side).map(|cell| first_symbol(side) + symbol(cell) as u8);
    let solution = shuffled(&Vec::from_iter(pattern), rng);
    (solution.iter().map(|&digit| if rng.u8(..81) < 30 { digit } else { b'.' }).collect(), solution)
}

fn first_symbol(side: usize) -> u8 {
    if side == 9 { b'1' } else { b'A' }
}
