mod report;

use super::prelude::*;
use super::verify::fault_of_answer;
use crate::app::batch::Score;
use crate::formats::text::{Board, Column};
use crate::interpreter::values::Value;
use crate::puzzle::grid::{Candidate, Grid};
use crate::puzzle::solve::false_candidates;
use crate::puzzle::techniques::rate;
use crate::support::budget::GaveUp;
use crate::support::choice::Choice;
use report::Report;

#[derive(Args)]
#[command(mut_arg("json", |own| own.help("Write a JSON object for each group, and the whole last")))]
pub struct Scoring {
    /// The column or JSON key that holds the solver's answers
    #[arg(long, value_name = "NAME|N", value_parser = super::column)]
    answer: Column,

    /// Score in groups too: by a column, or else by `level` or `clues`
    #[arg(long, value_name = "NAME|N", value_parser = super::column)]
    by: Option<Column>,

    #[command(flatten)]
    common: Common,
}

impl Scoring {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let (common, mut batch) = (&self.common, self.common.batch(self, Listing::Report, true));
        (batch.read.pairs, batch.read.any_answer) = (true, true);
        (batch.read.answer, batch.read.keep_text) = (Some(self.answer.clone()), self.by.is_some());
        common.run_to(common.running.output(console), &batch, |budget, to| {
            let mut report = Report::default();
            let gathered = batch.gather(&common.origins(), budget, to, |answer, _| {
                if let Answer::Scored(score, group) = answer {
                    report.add(score, group);
                }
                Ok(())
            })?;
            let Score { boards, missing, .. } = report.whole;
            let lacking = (Some(&self.answer).filter(|_| missing == boards))
                .or(self.by.as_ref().filter(|_| report.ungrouped.boards == boards));
            let text = match lacking {
                _ if boards == 0 => return Ok(gathered.status),
                Some(column) => return console.refuse(&format!("no record has a column {column}")),
                None if common.running.json => report.objects(),
                None => report.table(),
            };
            batch.write_gathered(&gathered, budget, to, |write| write(text.as_bytes()))
        })
    }
}

fn group(by: &Column, task: &Task<'_>, solutions: &Solutions) -> Result<Option<Value>, GaveUp> {
    let field = task.record.text.as_ref().and_then(|text| task.columns.field(text, by));
    let is_named = |own: &str| matches!(by, Column::Named(name) if name.eq_ignore_ascii_case(own));
    Ok(Some(match (field, solutions) {
        (Some(field), _) => field.value().into(),
        _ if is_named("clues") => task.board.grid.clue_count().into(),
        _ if !is_named("level") => return Ok(None),
        (_, Solutions::Unique(_)) => {
            rate(&task.board.grid, task.budget)?.rating.level().name().into()
        }
        (_, Solutions::None) => "none".into(),
        (_, Solutions::Multiple) => "multiple".into(),
    }))
}

impl Job for Scoring {
    fn answer(&self, task: Task<'_>) -> Outcome {
        let (puzzle, answer) = (task.board, task.record.readable_answer());
        let solutions = task.solutions()?;
        let cells = puzzle.grid.size().cell_count() - puzzle.grid.clue_count();
        let is_solved = answer.is_some_and(|own| solves(own, puzzle, &solutions));
        let cells_right = match answer {
            _ if is_solved => cells,
            Some(own) => right_cells(own, puzzle, &solutions, task.budget)?,
            None => 0,
        };
        let missing = usize::from(task.record.answer.is_none());
        let (solved, unreadable) = (is_solved.into(), answer.is_none().into());
        let group = self.by.as_ref().map(|by| group(by, &task, &solutions)).transpose()?.flatten();
        Ok(Answer::Scored(
            Score { boards: 1, solved, cells, cells_right, unreadable, missing },
            group,
        ))
    }

    fn largest_portion(&self) -> usize {
        LARGE_PORTION
    }

    fn search(&self) -> Option<Search> {
        Some(Search { limit: 2, in_order: false })
    }
}

/// What `verify --pairs` says, and more quickly where the one solution is known.
pub fn solves(answer: &Board, puzzle: &Board, solutions: &Solutions) -> bool {
    match solutions {
        Solutions::Unique(solution) => as_answer(answer, puzzle).values() == solution.values(),
        _ => fault_of_answer(puzzle, answer).is_none(),
    }
}

fn as_answer<'a>(answer: &'a Board, puzzle: &Board) -> &'a Grid {
    &answer.reading(puzzle.alphabet).unwrap_or(answer).grid
}

/// The puzzle's empty cells in which the answer has what some solution has.
fn right_cells(
    answer: &Board,
    puzzle: &Board,
    solutions: &Solutions,
    budget: &Budget,
) -> Result<usize, GaveUp> {
    let (answer, puzzle) = (as_answer(answer, puzzle), &puzzle.grid);
    Ok(match solutions {
        _ if answer.size().side() != puzzle.size().side() => 0,
        Solutions::None => 0,
        Solutions::Unique(solution) => {
            let cells = puzzle.values().iter().zip(answer.values()).zip(solution.values());
            cells.filter(|&((&given, own), right)| (given == 0) & (own == right)).count()
        }
        Solutions::Multiple => {
            let empty = puzzle.size().cells().filter(|&cell| puzzle.get(cell).is_none());
            let filled =
                empty.filter_map(|cell| Some(Candidate { cell, symbol: answer.get(cell)? }));
            let filled =
                Vec::from_iter(filled.filter(|own| !puzzle.removed(own.cell).contains(own.symbol)));
            filled.len() - false_candidates(puzzle, filled, budget)?.len()
        }
    })
}
