//! A stream of boards, on threads: one answer for each, in the order of the input.

mod answer;
mod collector;
mod fast_verify;
mod inputs;
mod job;
mod pipeline;
mod presenter;
mod production;
mod progress;
mod twins;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

pub use inputs::Origin;
pub use job::Job;
pub use presenter::{Layout, Presenter};
pub use production::Production;
pub use twins::Families;

use crate::formats::text::{BoardReader, Header, Item, ReadOptions};
use crate::interpreter::render::Surface;
use crate::puzzle::solve::Question;
use crate::support::budget::{Budget, GaveUp};
use crate::support::files::Seekable;
use crate::support::status::Status;
use answer::Failure;
use collector::{Answered, Collector};

/// A thread takes as many boards at a time as it can answer in about this long: enough to
/// make the hand-over cheap, and few enough to share the end of the input fairly.
const TURN: Duration = Duration::from_micros(500);

pub struct Batch {
    pub job: Job,
    pub presenter: Presenter,
    pub read: ReadOptions,
    /// The boards to take, counted from 1 across all inputs.
    pub range: Option<RangeInclusive<usize>>,
    pub threads: usize,
    /// For each board.
    pub timeout: Duration,
    /// Whether to show the totals, if that does not depend on there being a terminal.
    pub stats: Option<bool>,
}

/// Where a run's output goes.
pub struct Streams<'a> {
    pub answers: &'a mut (dyn Write + Send),
    pub answers_are_shown: bool,
    pub errors: &'a mut (dyn Write + Send),
    pub errors_surface: Surface,
}

/// What the records of one input have in common.
#[derive(Clone, Default)]
pub struct Provenance {
    pub name: Arc<str>,
    pub header: Option<Arc<Header>>,
    pub separator: Option<char>,
}

/// Records for one thread to answer.
struct Portion {
    items: Vec<Item>,
    provenance: Provenance,
    bytes_read: u64,
}

impl Batch {
    /// `families` are those that `dedupe` has met. The error is that of an outlet.
    pub fn run(
        &self,
        origins: &[Origin],
        families: &mut Families,
        budget: &Budget,
        streams: Streams<'_>,
    ) -> io::Result<Status> {
        let lengths: Vec<Option<u64>> = origins.iter().map(Origin::length).collect();
        let total_bytes = lengths.iter().copied().sum();
        let mut collector = Collector::new(&self.presenter, streams, total_bytes);
        collector.families = Some(families);
        let outcome = self.run_inputs(origins, &lengths, budget, &mut collector);
        let status =
            if budget.check().is_err() { Status::INTERRUPTED } else { collector.status(&self.job) };
        status.after(outcome.and_then(|()| collector.finish(self.stats)))
    }

    fn run_inputs(
        &self,
        origins: &[Origin],
        lengths: &[Option<u64>],
        budget: &Budget,
        collector: &mut Collector<'_>,
    ) -> io::Result<()> {
        let mut boards_seen = 0;
        for (origin, &length) in origins.iter().zip(lengths) {
            if self.range.as_ref().is_some_and(|range| boards_seen >= *range.end())
                || budget.check().is_err()
            {
                break;
            }
            let (name, before) = (origin.name(), boards_seen);
            let outcome = match origin.open(self.read.clone(), budget) {
                Ok((reader, seekable)) => {
                    self.run_input(&name, reader, seekable, &mut boards_seen, budget, collector)?
                }
                Err(error) => Err(error),
            };
            match outcome {
                Err(error) if GaveUp::behind(&error).is_some() => {}
                Err(error) => collector
                    .complain(&format!("{name}: {}", crate::support::wording::cause(&error)))?,
                Ok(()) if boards_seen == before => {
                    collector.complain(&format!("{name}: there is no board in it"))?
                }
                Ok(()) => {}
            }
            collector.end_input(length);
        }
        if budget.check().is_err() {
            return Ok(());
        }
        if let Some(range) =
            self.range.as_ref().filter(|range| (1..*range.start()).contains(&boards_seen))
        {
            collector.complain(&format!(
                "--range starts at {}, and the last board is number {boards_seen}",
                range.start()
            ))?;
        }
        Ok(())
    }

    /// The inner error is the input's.
    fn run_input(
        &self,
        name: &str,
        mut reader: BoardReader,
        seekable: Option<Seekable>,
        boards_seen: &mut usize,
        budget: &Budget,
        collector: &mut Collector<'_>,
    ) -> io::Result<io::Result<()>> {
        collector.flush_often = reader.may_wait;
        let mut provenance = Provenance { name: name.into(), ..Provenance::default() };
        let (portion_size, mut input_error) = (AtomicUsize::new(1), None);
        let allows_fast_path =
            self.range.is_none() && fast_verify::suits(&self.job, &self.presenter);
        let is_ready_for_fast_path = |reader: &BoardReader| {
            allows_fast_path && reader.is_between_lines() && reader.text.shape().is_some()
        };

        let next_portion = |_: &mut Budget| {
            let is_over =
                input_error.is_some() || is_ready_for_fast_path(&reader) || budget.check().is_err();
            let size = if allows_fast_path && *boards_seen == 0 {
                1
            } else {
                portion_size.load(Ordering::Relaxed)
            };
            let mut items = Vec::new();
            if !is_over {
                input_error = self.take_items(&mut reader, size, boards_seen, &mut items).err();
            }
            if provenance.header.is_none() {
                provenance.header = reader.text.header.clone().map(Arc::new);
            }
            provenance.separator = reader.text.separator();
            (!items.is_empty()).then(|| Portion {
                items,
                provenance: provenance.clone(),
                bytes_read: reader.lines.consumed,
            })
        };
        let answer = |board_budget: &mut Budget, portion: Portion| {
            let (start, count) = (Instant::now(), portion.items.len());
            let mut answered = Answered {
                bytes_read: portion.bytes_read,
                header: portion.provenance.header.clone(),
                ..Answered::default()
            };
            self.answer_all(&portion.items, &portion.provenance, board_budget, &mut answered);
            let fitting =
                TURN.as_nanos() as usize * count / (start.elapsed().as_nanos() as usize).max(1);
            portion_size.store(
                fitting.clamp(1, self.job.largest_portion().min(4 * count)),
                Ordering::Relaxed,
            );
            answered
        };
        let board_budget = || budget.limited_to(Some(self.timeout));
        pipeline::run(self.threads, board_budget, next_portion, answer, |answered| {
            collector.take(answered)
        })?;

        if input_error.is_none() && is_ready_for_fast_path(&reader) {
            return fast_verify::FastVerify { batch: self, provenance: &provenance, budget }
                .run(reader, seekable, collector);
        }
        collector.passed_over += reader.text.passed_over;
        // The reader has said why it gave up, and that is not for lack of a board.
        *boards_seen += usize::from(reader.text.is_unreadable);
        Ok(input_error.map_or(Ok(()), Err))
    }

    /// Takes up to `size` items within the range, and waits for the input only while it has none.
    fn take_items(
        &self,
        reader: &mut BoardReader,
        size: usize,
        boards_seen: &mut usize,
        items: &mut Vec<Item>,
    ) -> io::Result<()> {
        let range = self.range.clone().unwrap_or(1..=usize::MAX);
        items.reserve(size);
        while items.len() < size && *boards_seen < *range.end() {
            let Some(item) =
                (if items.is_empty() { reader.next_item()? } else { reader.next_ready()? })
            else {
                break;
            };
            *boards_seen += usize::from(item.counts_as_board());
            if !item.counts_as_board() || *boards_seen >= *range.start() {
                items.push(item);
                let room = (size - items.len()).min(range.end() - *boards_seen);
                *boards_seen += if *boards_seen >= *range.start() {
                    reader.take_bare_records(room, items)
                } else {
                    0
                };
            }
        }
        Ok(())
    }

    fn answer_all(
        &self,
        items: &[Item],
        provenance: &Provenance,
        budget: &mut Budget,
        answered: &mut Answered,
    ) {
        let boards = items.iter().filter_map(|item| {
            if let Item::Record(record) = item { Some(&record.board) } else { None }
        });
        let questions: Vec<Question<'_>> =
            boards.map(|board| Question::from(&board.grid)).collect();
        let mut ahead = self.job.search_ahead(&questions, budget);
        answered.out.reserve(82 * items.len());
        for item in items {
            let Item::Record(record) = item else {
                self.presenter.problem(item, provenance, answered);
                continue;
            };
            let mut outcome = self.job.answer(
                &record.board,
                record.answer.as_deref(),
                ahead.next().flatten(),
                budget,
            );
            // A board that could be in either of two alphabets is answered if that makes no difference.
            if let (Some(rival), Some(cause)) = (&record.board.rival, record.board.ambiguity()) {
                let other = self.job.answer(rival, record.answer.as_deref(), None, budget);
                if self.presenter.preview(&record.board, &outcome)
                    != self.presenter.preview(rival, &other)
                {
                    outcome = Err(Failure::Error(cause.to_string()));
                }
            }
            if matches!(outcome, Err(Failure::GaveUp(GaveUp::Interrupted))) {
                answered.is_cut_short = true;
                return;
            }
            self.presenter.record(record, outcome, provenance, answered);
        }
    }
}
