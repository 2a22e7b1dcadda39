//! What each subcommand does with one board. These are the functions that the REPL calls too.

use super::answer::{Answer, Class, Outcome, Tally};
use crate::budget::Budget;
use crate::eval::{Context, Scope, Variables};
use crate::format::Board;
use crate::grid::Grid;
use crate::lang::ast::Expr;

pub enum Job {
    Verify,
    Convert,
    Filter(Expr),
}

impl Job {
    /// `answer` is the record's, with `--pairs`.
    pub fn answer(&self, board: &Board, answer: Option<&Board>, budget: &mut Budget) -> Outcome {
        let grid = &board.grid;
        let pair_fault = || {
            let answer = answer?;
            fault_of_answer(grid, &answer.reading(board.alphabet).unwrap_or(answer).grid)
        };
        Ok(match self {
            Job::Verify if answer.is_some() => Answer::Verdict(pair_fault()),
            Job::Verify => Answer::Verdict(grid.check().err().map(|conflict| conflict.to_string())),
            Job::Convert => Answer::Board,
            Job::Filter(condition) => {
                budget.restart();
                let scope = Scope {
                    grid,
                    variables: &Variables::default(),
                    context: &Context::default(),
                    budget,
                };
                Answer::Passed(pair_fault().is_none() && scope.condition(condition)?)
            }
        })
    }

    /// The most boards that a thread takes at once. Where one board can take far longer than
    /// those before it, a large portion would leave the other threads idle.
    pub fn largest_portion(&self) -> usize {
        match self {
            Job::Verify | Job::Convert => 512,
            Job::Filter(_) => 64,
        }
    }

    /// Whether these answers mean status 1.
    pub fn has_failed(&self, tally: &Tally) -> bool {
        match self {
            Job::Filter(_) => tally.of(Class::Passed) == 0,
            _ => tally.of(Class::False) > 0,
        }
    }
}

/// Why `answer` does not solve `puzzle`, if it does not.
fn fault_of_answer(puzzle: &Grid, answer: &Grid) -> Option<String> {
    let size = puzzle.size();
    if answer.size() != size {
        return Some(format!("The puzzle is {size}, and the answer {}!", answer.size()));
    }
    if let Some(cell) = size.cells().find(|&cell| answer.get(cell).is_none()) {
        return Some(format!("The answer leaves {cell} empty!"));
    }
    let changed = size
        .cells()
        .find(|&cell| puzzle.get(cell).is_some_and(|given| Some(given) != answer.get(cell)));
    match changed {
        Some(cell) => {
            Some(format!("The answer changes the given {} at {cell}!", puzzle.character(cell, '.')))
        }
        None => answer.check().err().map(|conflict| conflict.to_string()),
    }
}
