//! What a subcommand does with each board.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::{Answered, Class, Outcome, Presenter, Tally};
use crate::formats::text::{Board, Columns, Item, ReadOptions, Record};
use crate::interpreter::syntax::Fault;
use crate::puzzle::solve::{Found, Problem, Solutions, search_quickly};
use crate::support::budget::{Budget, GaveUp};
use crate::support::status::Status;

/// For a job whose boards all take about as little time.
pub const LARGE_PORTION: usize = 1024;

pub trait Job: Sync {
    fn answer(&self, task: Task<'_>) -> Outcome;

    /// The most boards that a thread takes at once. Where one board can take far longer than
    /// those before it, a large portion would leave the other threads idle.
    fn largest_portion(&self) -> usize {
        64
    }

    /// The search that each answer starts with, which is quicker for many boards at once.
    fn search(&self) -> Option<Search> {
        None
    }

    /// Whether the answer is just whether the board is legal, which has a fast path.
    fn only_verifies(&self) -> bool {
        false
    }

    /// Whether these answers mean status 1.
    fn has_failed(&self, tally: &Tally) -> bool {
        [Class::False, Class::None, Class::Multiple].into_iter().any(|class| tally.of(class) > 0)
    }
}

pub struct Search {
    pub limit: u64,
    /// Whether the solution must be the one that the command `solve` gives.
    pub in_order: bool,
}

#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// The record's, in one of the alphabets that fit it.
    pub board: &'a Board,
    pub record: &'a Record,
    pub columns: &'a Columns,
    /// Counted from 1 across all inputs.
    pub number: usize,
    /// What the job's search has found, unless it left this board out.
    pub found: Option<&'a Found>,
    pub budget: &'a Budget,
    pub report: Report<'a>,
}

impl Task<'_> {
    /// For a job whose search stops at two solutions.
    #[inline]
    pub fn solutions(&self) -> Result<Solutions, GaveUp> {
        let search = || Problem::from(&self.board.grid).finish(None, 2, self.budget);
        self.found.cloned().map_or_else(search, Ok).map(Solutions::from)
    }
}

/// Shows how far a slow answer has come.
pub type Report<'a> = &'a dyn Fn(&dyn Display);

pub struct Batch<'a> {
    pub job: &'a dyn Job,
    pub presenter: Presenter,
    pub read: ReadOptions,
    /// The boards to take, counted from 1 across all inputs.
    pub range: RangeInclusive<usize>,
    pub threads: usize,
    /// For each board.
    pub timeout: Duration,
}

impl Batch<'_> {
    /// `before` boards have come before these.
    pub(super) fn answer_all(
        &self,
        items: &[Item],
        before: usize,
        budget: &mut Budget,
        report: Report<'_>,
        to: &mut Answered,
    ) {
        let (search, mut problems) = (self.job.search(), Vec::new());
        let mut ahead = search.and_then(|Search { limit, in_order }| {
            let grids = items.iter().filter_map(Item::record).map(|own| &own.board.grid);
            problems.reserve(items.len());
            problems.extend(grids.map(Problem::from));
            search_quickly(&problems, limit, in_order, budget.restart()).ok()
        });
        to.out.reserve(if self.presenter.json { 256 } else { 82 } * items.len());
        let (columns, mut number) = (&*Arc::clone(&to.from.columns), before);
        for item in items {
            number += usize::from(item.counts_as_board());
            let Item::Record(record) = item else {
                self.presenter.problem(item, to);
                continue;
            };
            let mut answer = |board: &Board, found: Option<&Found>| {
                let budget = budget.restart();
                self.job.answer(Task { board, record, columns, number, found, budget, report })
            };
            let board = &record.board;
            let found = ahead.as_mut().and_then(Iterator::next);
            let mut outcome = answer(board, found.as_ref().and_then(Option::as_ref));
            // A board that could be in either of two alphabets is answered if that makes no difference.
            if let (Some(rival), Some(cause)) = (&board.rival, board.ambiguity()) {
                let other = answer(rival, None);
                if self.presenter.preview(board, &outcome) != self.presenter.preview(rival, &other)
                {
                    outcome = Err(Fault::of_call(cause));
                }
            }
            if outcome.as_ref().is_err_and(|fault| fault.kind().status() == Status::INTERRUPTED) {
                to.is_cut_short = true;
                return;
            }
            self.presenter.record(record, &mut outcome, to);
        }
    }
}
