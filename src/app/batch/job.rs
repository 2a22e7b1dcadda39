//! What each subcommand does with one board. These are the functions that the REPL calls too.

use super::answer::{Answer, Class, Failure, Outcome, Tally};
use super::twins::Family;
use crate::formats::text::Board;
use crate::interpreter::session::{Context, Scope};
use crate::interpreter::syntax::ast::Expr;
use crate::interpreter::values::Variables;
use crate::puzzle::canonical::{ONLY_NINE, canonical};
use crate::puzzle::grid::Grid;
use crate::puzzle::solve::{self, Found, Question, Solutions};
use crate::puzzle::techniques;
use crate::support::budget::Budget;

pub enum Job {
    Verify,
    Solve { first: bool },
    Count { limit: u64 },
    Rate,
    Convert,
    Canonical,
    Dedupe,
    Filter(Expr),
}

impl Job {
    /// The limit of the search that this job starts with, if it does.
    fn search_limit(&self) -> Option<u64> {
        match self {
            Job::Solve { first: true } => Some(1),
            Job::Solve { first: false } | Job::Rate => Some(2),
            Job::Count { limit } => Some(2.min(*limit)),
            _ => None,
        }
    }

    /// Makes that search for many boards at once. What it leaves out, `answer` does alone.
    pub fn search_ahead<'a>(
        &self,
        boards: &'a [Question<'a>],
        budget: &mut Budget,
    ) -> impl Iterator<Item = Option<Found>> + use<'a> {
        let in_order = matches!(self, Job::Solve { first: true });
        let found = self.search_limit().and_then(|limit| {
            budget.restart();
            solve::search_quickly(boards, limit, in_order, budget).ok()
        });
        found.into_iter().flatten()
    }

    /// `answer` is the record's, with `--pairs`; `ahead` is from `search_ahead`.
    pub fn answer(
        &self,
        board: &Board,
        answer: Option<&Board>,
        ahead: Option<Found>,
        budget: &mut Budget,
    ) -> Outcome {
        let grid = &board.grid;
        let pair_fault = || {
            let answer = answer?;
            fault_of_answer(grid, &answer.reading(board.alphabet).unwrap_or(answer).grid)
        };
        Ok(match self {
            Job::Verify if answer.is_some() => Answer::Verdict(pair_fault()),
            Job::Verify => Answer::Verdict(grid.check().err().map(|conflict| conflict.to_string())),
            Job::Solve { first } => Answer::Solutions(match ahead {
                Some(found) => found.into(),
                None if *first => solve::first_solution(grid, restarted(budget))?
                    .map_or(Solutions::None, Solutions::Unique),
                None => Question::from(grid).finish(None, 2, restarted(budget))?.into(),
            }),
            Job::Count { limit } => {
                let count = match ahead {
                    Some(Found { count, .. }) if count < 2 || count == *limit => count,
                    _ => Question::from(grid).search(*limit, restarted(budget))?.count,
                };
                Answer::Count { count, is_limit: count == *limit }
            }
            Job::Rate => match Question::from(grid).finish(ahead, 2, restarted(budget))?.into() {
                Solutions::Unique(_) => Answer::Rated(techniques::rate(grid, budget)?),
                improper => Answer::Solutions(improper),
            },
            Job::Convert => Answer::Board,
            Job::Canonical => Answer::Replaced(smallest_form(grid)?.into()),
            Job::Dedupe => Answer::Member(Family::of_canonical(&smallest_form(grid)?)),
            Job::Filter(condition) => {
                let budget = restarted(budget);
                // Seeded by the board, `random` samples alike on any number of threads.
                let seed = grid
                    .values()
                    .iter()
                    .fold(0u64, |seed, &value| seed.wrapping_mul(31).wrapping_add(value.into()));
                let (variables, context) = (&Variables::default(), &Context::seeded(seed));
                let scope = Scope { grid, removed: &[], variables, context, budget };
                Answer::Passed(pair_fault().is_none() && scope.condition(condition)?)
            }
        })
    }

    /// The most boards that a thread takes at once. Where one board can take far longer than
    /// those before it, a large portion would leave the other threads idle.
    pub fn largest_portion(&self) -> usize {
        match self {
            Job::Verify | Job::Convert => 512,
            Job::Solve { .. } => 256,
            Job::Filter(_) | Job::Count { .. } | Job::Canonical | Job::Dedupe => 64,
            Job::Rate => 16,
        }
    }

    /// Whether these answers mean status 1.
    pub fn has_failed(&self, tally: &Tally) -> bool {
        match self {
            Job::Filter(_) => tally.of(Class::Passed) == 0,
            _ => [Class::False, Class::None, Class::Multiple]
                .into_iter()
                .any(|class| tally.of(class) > 0),
        }
    }
}

fn smallest_form(grid: &Grid) -> Result<Grid, Failure> {
    canonical(grid).ok_or_else(|| Failure::Error(ONLY_NINE.to_owned()))
}

fn restarted(budget: &mut Budget) -> &Budget {
    budget.restart();
    budget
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
