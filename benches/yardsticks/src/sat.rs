//! batsat on the textbook encoding: exactly one symbol in each cell, and exactly one cell for
//! each symbol in each unit, with a clause for every pair that excludes each other.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

pub fn solve(board: &str) -> String {
    let side = board.len().isqrt();
    let (block, first) = (side.isqrt(), if side == 9 { b'1' } else { b'A' });
    let mut solver = BasicSolver::default();
    let literals: Vec<Lit> = (0..side.pow(3)).map(|_| Lit::new(solver.new_var_default(), true)).collect();
    let holds = |row: usize, column: usize, symbol: usize| literals[(row * side + column) * side + symbol];

    let mut clause = Vec::new();
    let mut add = |solver: &mut BasicSolver, literals: &[Lit]| {
        literals.clone_into(&mut clause);
        solver.add_clause_reuse(&mut clause);
    };
    for (a, b) in (0..side * side).map(|pair| (pair / side, pair % side)) {
        let groups: [Vec<Lit>; 4] = [
            (0..side).map(|k| holds(a, b, k)).collect(),
            (0..side).map(|k| holds(a, k, b)).collect(),
            (0..side).map(|k| holds(k, a, b)).collect(),
            (0..side).map(|k| holds(a / block * block + k / block, a % block * block + k % block, b)).collect(),
        ];
        for group in &groups {
            add(&mut solver, group);
            for (place, &one) in group.iter().enumerate() {
                group[..place].iter().for_each(|&other| add(&mut solver, &[!one, !other]));
            }
        }
    }
    for (cell, symbol) in board.bytes().enumerate().filter(|&(_, symbol)| symbol != b'.') {
        add(&mut solver, &[literals[cell * side + usize::from(symbol - first)]]);
    }

    if solver.solve_limited(&[]) != lbool::TRUE {
        return "none".to_owned();
    }
    let chosen: Vec<usize> = (0..literals.len()).filter(|&k| solver.value_lit(literals[k]) == lbool::TRUE).collect();
    add(&mut solver, &chosen.iter().map(|&k| !literals[k]).collect::<Vec<_>>());
    if solver.solve_limited(&[]) == lbool::TRUE {
        return "multiple".to_owned();
    }
    chosen.iter().map(|k| char::from(first + (k % side) as u8)).collect()
}
