use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;

use super::Shared;
use super::prelude::*;
use crate::app::batch::{Answered, Collector, Presenter, pipeline};
use crate::formats::text::{Board, WriteError, line_of};
use crate::interpreter::commands::setting::generate::Wanted;
use crate::interpreter::render::json;
use crate::interpreter::session::Context;
use crate::puzzle::generate::{PuzzleOptions, puzzles};
use crate::puzzle::solve::solutions;
use crate::support::budget::GaveUp;
use crate::support::random::fresh_seed;

/// Plain puzzles that are made together: enough to keep the solver's lanes busy.
const PLAIN_PORTION: u64 = 128;

const PATTERN_ADVICE: &str = "; allow it longer with `--timeout SECONDS`, or mark another cell";

#[derive(Args)]
pub struct Generate {
    /// How many puzzles to make. Without --seed, a new seed goes to standard error
    #[arg(value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=i64::MAX as u64))]
    count: u64,

    #[command(flatten)]
    wanted: Shared<Wanted>,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    writing: BoardWriting,
}

impl Generate {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let Generate { count, wanted: Shared(wanted), running, writing } = self;
        let mut presenter = running.presenter(Listing::Boards);
        let shares = wanted.options(&Context::default(), &console.signals.budget());
        let (shares, booklet) =
            match (shares, writing.settle(running, &mut presenter, *count as usize)) {
                (Err(fault), _) | (_, Err(fault)) => return console.refuse(&fault),
                (Ok(shares), Ok(booklet)) => (shares, booklet),
            };
        let seed = wanted.seed.as_ref().map_or_else(fresh_seed, |seed| seed.0);
        if wanted.seed.is_none() && !running.json {
            console.announce_seed(seed)?;
        }
        Output { booklet, keeps_partial: true, ..running.output(console) }.write(|budget, to| {
            let mut collector = Collector::new(&presenter, to, budget, Some(*count));
            let portion = if shares[0].is_plain() { PLAIN_PORTION } else { 1 };
            collector.flush_often = portion == 1;
            // A puzzle that is not found in time ends the run, as the others would fare no better.
            let (mut next, has_missed) = (0, AtomicBool::new(false));
            let next_numbers = |_: &mut ()| {
                let numbers = next..(next + portion).min(*count);
                next = numbers.end;
                (!numbers.is_empty() && !has_missed.load(Ordering::Relaxed)).then_some(numbers)
            };
            let make = |_: &mut (), numbers: Range<u64>| {
                let share = u128::from(numbers.start) * shares.len() as u128 / u128::from(*count);
                let made = self.make(&shares[share as usize], seed, numbers, &presenter, budget);
                has_missed.fetch_or(made.is_cut_short, Ordering::Relaxed);
                made
            };
            let take = |made: Answered| collector.take(made);
            let worked = pipeline::run(running.threads(), budget, || (), next_numbers, make, take);
            collector.finish(worked, false)
        })
    }

    fn make(
        &self,
        options: &PuzzleOptions,
        seed: u64,
        numbers: Range<u64>,
        how: &Presenter,
        budget: &Budget,
    ) -> Answered {
        let mut to = Answered { bytes_read: numbers.end, ..Answered::default() };
        let first = numbers.start + 1;
        let made = puzzles(options, seed, numbers, &budget.limited_to(Some(self.running.timeout)));
        to.is_cut_short = made.is_err();
        if let Some(miss) = made.as_ref().err().filter(|miss| miss.reason != GaveUp::Interrupted) {
            to.tally.add(Class::Timeout, 1);
            let advice = options.pattern.as_ref().map_or("", |_| PATTERN_ADVICE);
            to.complain(format!("puzzle {first}: {}{advice}", miss.describe(options)));
        }
        for (number, puzzle) in (first..).zip(made.unwrap_or_default()) {
            let solved = how.adds_solutions().then(|| solutions(&puzzle, budget));
            let Ok(solved) = solved.transpose() else {
                to.is_cut_short = true;
                break;
            };
            to.tally.add(Class::Written, 1);
            if let Err(cause) = write(how, puzzle.into(), solved, [number, seed], &mut to) {
                to.complain(format!("puzzle {number}: {cause}"));
                (to.has_refusal, to.is_cut_short) = (true, true);
                break;
            }
        }
        to
    }
}

fn write(
    how: &Presenter,
    puzzle: Board,
    solutions: Option<Solutions>,
    [number, seed]: [u64; 2],
    to: &mut Answered,
) -> Result<(), WriteError> {
    if !how.json {
        return how.board(&puzzle, solutions.as_ref(), None, to);
    }
    let (board, clues) = (line_of(&puzzle.grid), puzzle.grid.clue_count());
    let mut object = json!({"number": number, "seed": seed, "board": board, "clues": clues});
    if let Some(solutions) = solutions {
        object["solution"] = how.solution(&puzzle, &solutions)?.value();
    }
    to.out.extend(json::line(&object).bytes().chain(*b"\n"));
    Ok(())
}
