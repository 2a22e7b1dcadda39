//! `sudoku generate`: puzzles made on threads, and written in their order.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::json;

use super::answered::Answered;
use super::collector::Collector;
use super::{Class, Destination, Presenter, pipeline};
use crate::interpreter::render::json;
use crate::puzzle::generate::{PuzzleOptions, puzzles};
use crate::support::budget::{Budget, GaveUp};
use crate::support::status::Status;

/// Plain puzzles that are dug together: enough to keep the solver's lanes busy.
const PLAIN_PORTION: u64 = 128;

pub struct Production {
    pub options: PuzzleOptions,
    pub seed: u64,
    pub count: u64,
    pub presenter: Presenter,
    pub threads: usize,
    /// For each puzzle.
    pub timeout: Duration,
    pub stats: Option<bool>,
}

impl Production {
    /// The first puzzle that is not found in time ends the run, as the others would fare no better.
    pub fn run(&self, budget: &Budget, to: &mut Destination<'_>) -> io::Result<Status> {
        let mut collector = Collector::new(&self.presenter, to, Some(self.count));
        collector.flush_often = !self.options.is_plain();
        let portion = if self.options.is_plain() { PLAIN_PORTION } else { 1 };
        let (mut next, has_missed) = (0, AtomicBool::new(false));
        let next_numbers = |_: &mut ()| {
            let numbers = next..self.count.min(next + portion);
            next = numbers.end;
            (!numbers.is_empty() && !has_missed.load(Ordering::Relaxed)).then_some(numbers)
        };
        let make = |_: &mut (), numbers: Range<u64>| {
            let answered = self.make(numbers, &budget.limited_to(Some(self.timeout)));
            has_missed.fetch_or(answered.is_cut_short, Ordering::Relaxed);
            answered
        };
        let take = |answered: Answered| collector.take(answered);
        let worked = pipeline::run(self.threads, budget, || (), next_numbers, make, take);
        collector.finish(worked, false, self.stats, budget)
    }

    fn make(&self, numbers: Range<u64>, budget: &Budget) -> Answered {
        let mut answered = Answered { bytes_read: numbers.end, ..Answered::default() };
        let made =
            puzzles(&self.options, self.seed, numbers.clone(), budget).unwrap_or_else(|miss| {
                answered.is_cut_short = true;
                if miss.reason != GaveUp::Interrupted {
                    answered.tally.add(Class::Timeout, 1);
                    answered.complain(format!(
                        "puzzle {}: {}",
                        numbers.start + 1,
                        miss.describe(&self.options)
                    ));
                }
                Vec::new()
            });
        for (number, puzzle) in (numbers.start + 1..).zip(made) {
            answered.tally.add(Class::Written, 1);
            if self.presenter.json {
                let object = json!({"number": number, "seed": self.seed, "board": puzzle.to_line(), "clues": puzzle.clue_count()});
                answered.out.extend(json::line(&object).bytes().chain(*b"\n"));
                continue;
            }
            if let Err(cause) = self.presenter.board(&puzzle.into(), &mut answered) {
                answered.complain(format!("puzzle {number}: {cause}"));
                (answered.has_refusal, answered.is_cut_short) = (true, true);
                break;
            }
        }
        answered
    }
}
