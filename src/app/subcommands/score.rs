use std::collections::HashMap;

use serde_json::json;

use super::prelude::*;
use super::verify::fault_of_answer;
use crate::app::batch::Score;
use crate::formats::text::{Board, Column};
use crate::interpreter::render::json;
use crate::interpreter::values::Value;
use crate::puzzle::grid::{Candidate, Grid};
use crate::puzzle::solve::false_candidates;
use crate::puzzle::techniques::{Level, rate};
use crate::support::budget::GaveUp;
use crate::support::choice::Choice;
use crate::support::wording::{escape_controls, plural};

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
            let (mut whole, mut groups) = (Score::default(), HashMap::new());
            let gathered = batch.gather(&common.origins(), budget, to, |answer, _| {
                let Answer::Scored(score, group) = answer else { return Ok(()) };
                whole += score;
                if let Some(group) = group {
                    groups.entry(group.to_string()).or_insert((group, Score::default())).1 += score;
                }
                Ok(())
            })?;
            if whole.boards == 0 {
                return Ok(gathered.status);
            } else if whole.missing == whole.boards {
                return console
                    .refuse(&format!("no record has an answer in column {}", self.answer));
            }
            let mut rows =
                Vec::from_iter(groups.into_values().map(|(name, own)| (Some(name), own)));
            let key = |name: &Option<Value>| {
                let text = name.as_ref().map(Value::to_string).unwrap_or_default();
                let level = Level::named(&text).map_or(usize::MAX, |own| own as usize);
                // The last part settles the order of `1` and `01`.
                Value::from_iter([level.into(), Value::from(&*text), format!("_{text}").into()])
            };
            rows.sort_by(|one, other| key(&one.0).order(&key(&other.0), &mut None));
            rows.push((None, whole));
            let report = if common.running.json { objects(&rows) } else { table(&rows, &whole) };
            batch.write_gathered(&gathered, budget, to, |write| write(report.as_bytes()))
        })
    }

    fn group(
        &self,
        by: &Column,
        task: &mut Task<'_>,
        solutions: &Solutions,
    ) -> Result<Value, Fault> {
        let field = task.columns.field(task.record.text.as_ref(), by);
        let is_named =
            |own: &str| matches!(by, Column::Named(name) if name.eq_ignore_ascii_case(own));
        Ok(match (field, solutions) {
            (Ok(field), _) => field.value().into(),
            _ if is_named("clues") => task.board.grid.clue_count().into(),
            (Err(cause), _) if !is_named("level") => return Err(Fault::of_call(cause)),
            (_, Solutions::Unique(_)) => {
                rate(&task.board.grid, task.budget.restart())?.rating.level().name().into()
            }
            (_, Solutions::None) => "none".into(),
            (_, Solutions::Multiple) => "multiple".into(),
        })
    }
}

impl Job for Scoring {
    fn answer(&self, mut task: Task<'_>) -> Outcome {
        let (puzzle, answer) = (task.board, task.record.readable_answer());
        let solutions = task.solutions()?;
        let cells = puzzle.grid.size().cell_count() - puzzle.grid.clue_count();
        let is_solved = answer.is_some_and(|own| solves(own, puzzle, &solutions));
        let cells_right = match answer {
            _ if is_solved => cells,
            Some(own) => right_cells(own, puzzle, &solutions, task.budget.restart())?,
            None => 0,
        };
        let missing = usize::from(task.record.answer.is_none());
        let (solved, unreadable) = (is_solved.into(), answer.is_none().into());
        let group = self.by.as_ref().map(|by| self.group(by, &mut task, &solutions)).transpose()?;
        Ok(Answer::Scored(
            Score { boards: 1, solved, cells, cells_right, unreadable, missing },
            group,
        ))
    }

    fn largest_portion(&self) -> usize {
        256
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

type Row = (Option<Value>, Score);

fn objects(rows: &[Row]) -> String {
    let line = |(group, Score { boards, solved, cells, cells_right, unreadable, .. }): &Row| {
        json::line(&json!({"group": group, "boards": boards, "solved": solved, "cells": cells,
            "cells_right": cells_right, "unreadable": unreadable}))
            + "\n"
    };
    rows.iter().map(line).collect()
}

fn table(rows: &[Row], whole: &Score) -> String {
    let name = |(group, _): &Row| match group.as_ref().map(Value::text) {
        Some(name) if name.is_empty() => "(empty)".to_owned(),
        Some(name) => escape_controls(&name, &[]).into_owned(),
        None => "all".to_owned(),
    };
    let width = rows.iter().map(|row| name(row).chars().count()).max().unwrap_or(0);
    let mut text = format!("{:width$}    boards    solved   share  cells right\n", "");
    for row @ (_, Score { boards, solved, cells, cells_right, .. }) in rows {
        let (share, right) = (percent(*solved, *boards), percent(*cells_right, *cells));
        text += &format!("{:width$} {boards:>9} {solved:>9} {share:>7} {right:>12}\n", name(row));
    }
    if whole.unreadable > 0 {
        text += &format!(
            "{} had no whole board, and no cell right.\n",
            plural(whole.unreadable, "answer")
        );
    }
    text
}

/// Rounded down, so that only a perfect score is 100%.
fn percent(part: usize, whole: usize) -> String {
    let Some(tenths) = (1000 * part as u64).checked_div(whole as u64) else {
        return "-".to_owned();
    };
    format!("{}.{}%", tenths / 10, tenths % 10)
}
