//! Reads the inputs, and hands their records to the threads.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::answered::Answered;
use super::collector::Collector;
use super::fast_verify::{self, FastVerify};
use super::inputs::Provenance;
use super::{Batch, Destination, Origin, pipeline};
use crate::formats::text::{BoardReader, Item};
use crate::support::budget::{Budget, GaveUp};
use crate::support::files::Seekable;
use crate::support::status::Status;
use crate::support::wording::cause;

/// A thread takes as many boards at a time as it can answer in about this long: enough to
/// make the hand-over cheap, and few enough to share the end of the input fairly.
const TURN: Duration = Duration::from_micros(500);

/// Records for one thread to answer.
struct Portion {
    items: Vec<Item>,
    provenance: Provenance,
    bytes_read: u64,
}

impl Batch<'_> {
    /// The error is the destination's.
    pub fn run(
        &self,
        origins: &[Origin],
        budget: &Budget,
        to: &mut Destination<'_>,
    ) -> io::Result<Status> {
        let lengths: Vec<Option<u64>> = origins.iter().map(Origin::length).collect();
        let mut collector = Collector::new(&self.presenter, to, lengths.iter().copied().sum());
        let worked = self.run_inputs(origins, &lengths, budget, &mut collector);
        let has_failed = self.job.has_failed(&collector.tally);
        collector.finish(worked, has_failed, self.stats, budget)
    }

    fn run_inputs(
        &self,
        origins: &[Origin],
        lengths: &[Option<u64>],
        budget: &Budget,
        collector: &mut Collector<'_, '_>,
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
                Err(error) => collector.complain(&format!("{name}: {}", cause(&error)))?,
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
        collector: &mut Collector<'_, '_>,
    ) -> io::Result<io::Result<()>> {
        collector.flush_often = reader.may_wait;
        let mut provenance = Provenance { name: name.into(), ..Provenance::default() };
        let (portion_size, mut input_error) = (AtomicUsize::new(1), None);
        let allows_fast_path = fast_verify::suits(self);
        let takes_fast_path = |reader: &BoardReader| {
            allows_fast_path && reader.is_between_lines() && reader.text.shape().is_some()
        };

        let next_portion = |_: &mut Budget| {
            let is_over =
                input_error.is_some() || takes_fast_path(&reader) || budget.check().is_err();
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
        pipeline::run(self.threads, budget, board_budget, next_portion, answer, |answered| {
            collector.take(answered)
        })?;

        if input_error.is_none() && takes_fast_path(&reader) {
            return FastVerify { batch: self, provenance: &provenance, budget }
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
}
