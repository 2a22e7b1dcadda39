//! Reads the inputs, and hands their records to the threads.

use std::hint::black_box;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::answered::Provenance;
use super::in_order::{Gathered, InOrder};
use super::{
    Answer, Answered, Batch, Class, Collector, Destination, Origin, fast_verify, pipeline,
};
use crate::formats::text::{BoardReader, Item};
use crate::support::budget::{Budget, GaveUp};
use crate::support::status::Status;
use crate::support::wording::cause;

/// A thread takes as many boards at a time as it can answer in about this long: enough to
/// make the hand-over cheap, and few enough to share the end of the input fairly.
const TURN: Duration = Duration::from_micros(500);

struct Reading<'a, 'd> {
    batch: &'a Batch<'a>,
    budget: &'a Budget,
    collector: Collector<'a, 'd>,
    /// The boards that have been met, within the range or before it.
    seen: usize,
    /// That of the latest input.
    from: Provenance,
}

impl Batch<'_> {
    /// The error is the destination's.
    pub fn run(
        &self,
        origins: &[Origin],
        budget: &Budget,
        to: &mut Destination<'_>,
    ) -> io::Result<Status> {
        self.run_with(InOrder::Nobody, origins, budget, to).map(|ran| ran.status)
    }

    /// Writes only the output of the answers that pass.
    pub fn sift(
        &self,
        origins: &[Origin],
        budget: &Budget,
        to: &mut Destination<'_>,
        mut passes: impl FnMut(Answer) -> bool + Send,
    ) -> io::Result<Status> {
        self.run_with(InOrder::Sieve(&mut passes), origins, budget, to).map(|ran| ran.status)
    }

    /// Writes nothing, and hands each answer and its output to `take`.
    pub fn gather(
        &self,
        origins: &[Origin],
        budget: &Budget,
        to: &mut Destination<'_>,
        mut take: impl FnMut(Answer, &[u8]) -> io::Result<()> + Send,
    ) -> io::Result<Gathered> {
        self.run_with(InOrder::Gather(&mut take), origins, budget, to)
    }

    /// Writes what was gathered under its header: whatever `each` hands to its argument.
    pub fn write_gathered(
        &self,
        gathered: &Gathered,
        budget: &Budget,
        to: &mut Destination<'_>,
        each: impl FnOnce(&mut dyn FnMut(&[u8]) -> io::Result<()>) -> io::Result<()>,
    ) -> io::Result<Status> {
        let mut collector = Collector::new(&self.presenter, to, budget, None);
        collector.shows_totals = Some(false);
        let worked = match budget.check() {
            Ok(()) => collector.begin(&gathered.from).and_then(|()| {
                each(&mut |bytes| budget.check().map_or(Ok(()), |()| collector.write(bytes)))
            }),
            Err(_) => Ok(()),
        };
        Ok(collector.finish(worked, false)?.max(gathered.status))
    }

    fn run_with<'a>(
        &'a self,
        in_order: InOrder<'a>,
        origins: &[Origin],
        budget: &'a Budget,
        to: &'a mut Destination<'_>,
    ) -> io::Result<Gathered> {
        // Once it has freed so large a block, glibc stops handing each portion's memory back.
        drop(black_box(Vec::<u8>::with_capacity(2 << 20)));
        let lengths: Vec<Option<u64>> = origins.iter().map(Origin::length).collect();
        let total = lengths.iter().copied().sum();
        let mut collector = Collector::new(&self.presenter, to, budget, total);
        collector.in_order = in_order;
        let mut reading =
            Reading { batch: self, budget, collector, seen: 0, from: Provenance::default() };
        let worked = reading.all(origins, &lengths);
        let Reading { mut collector, .. } = reading;
        let (has_failed, from) =
            (self.job.has_failed(&collector.tally), collector.gathered_from.take());
        let errors = collector.tally.of(Class::Error) + collector.tally.of(Class::Timeout);
        Ok(Gathered {
            errors,
            status: collector.finish(worked, has_failed)?,
            from: from.unwrap_or_default(),
        })
    }

    /// Takes up to `size` items within the range, and waits for the input only while it has none.
    fn take(
        &self,
        size: usize,
        reader: &mut BoardReader,
        seen: &mut usize,
        items: &mut Vec<Item>,
    ) -> io::Result<()> {
        let (first, last) = self.range.clone().into_inner();
        items.reserve(size);
        while items.len() < size && *seen < last {
            let next = if items.is_empty() { reader.next_item()? } else { reader.next_ready()? };
            let Some(item) = next else { break };
            *seen += usize::from(item.counts_as_board());
            if !item.counts_as_board() || *seen >= first {
                items.push(item);
            }
            if *seen >= first {
                *seen += reader.take_shaped((size - items.len()).min(last - *seen), items)?;
            }
        }
        Ok(())
    }
}

impl Reading<'_, '_> {
    fn all(&mut self, origins: &[Origin], lengths: &[Option<u64>]) -> io::Result<()> {
        let (first, last) = self.batch.range.clone().into_inner();
        for (origin, &length) in origins.iter().zip(lengths) {
            if self.seen >= last || self.budget.check().is_err() {
                break;
            }
            let (name, before) = (origin.name(), self.seen);
            let complaint = match self.one(origin)? {
                Err(error) => GaveUp::behind(&error).is_none().then(|| cause(&error)),
                Ok(()) => (self.seen == before).then(|| "there is no board in it".to_owned()),
            };
            complaint.map(|own| self.collector.complain(&format!("{name}: {own}"))).transpose()?;
            self.collector.end_input(length);
        }
        if self.budget.check().is_ok() && (1..first).contains(&self.seen) {
            let message =
                format!("--range starts at {first}, and the last board is number {}", self.seen);
            self.collector.complain(&message)?;
        }
        Ok(())
    }

    /// The inner error is the input's.
    fn one(&mut self, origin: &Origin) -> io::Result<io::Result<()>> {
        let Reading { batch, budget, ref mut collector, ref mut seen, ref mut from } = *self;
        let (mut reader, seekable) = match origin.open(batch.read.clone(), budget) {
            Ok(opened) => opened,
            Err(error) => return Ok(Err(error)),
        };
        collector.flush_often = reader.may_wait;
        (from.name, from.has_byte_order_mark) = (origin.name().into(), reader.has_byte_order_mark);
        let (portion, mut input_error, mut is_new) = (AtomicUsize::new(1), None, true);
        let allows_fast_path = fast_verify::suits(batch);
        let takes_fast_path = |reader: &BoardReader| {
            allows_fast_path && reader.is_between_lines() && reader.text.shape().is_some()
        };

        let next_portion = |_: &mut Budget| {
            if input_error.is_some() || takes_fast_path(&reader) || budget.check().is_err() {
                return None;
            }
            let mut items = Vec::new();
            let size = if allows_fast_path && *seen == 0 { 1 } else { portion.load(Relaxed) };
            input_error = batch.take(size, &mut reader, seen, &mut items).err();
            if is_new {
                let first = items.iter().find_map(Item::record);
                (is_new, from.columns) = (first.is_none(), reader.columns().into());
                if let (Some(first), None) = (first, from.first_size) {
                    from.first_size = Some(first.board.grid.size());
                    from.first_names = batch.presenter.names(first, &from.columns);
                }
                let warnings = first.map(|own| batch.presenter.warnings(own, &from.columns));
                items.splice(0..0, warnings.unwrap_or_default());
            }
            let before = *seen - items.iter().filter(|item| item.counts_as_board()).count();
            (!items.is_empty()).then(|| (items, before, from.clone(), reader.lines.consumed))
        };
        let holds_answers = !matches!(collector.in_order, InOrder::Nobody);
        let progress = Arc::clone(&collector.progress);
        let answer =
            |board_budget: &mut Budget, (items, before, from, bytes_read): (Vec<Item>, _, _, _)| {
                let (start, held) =
                    (Instant::now(), holds_answers.then(|| Vec::with_capacity(items.len())));
                let mut to = Answered { from, held, bytes_read, ..Answered::default() };
                batch.answer_all(
                    &items,
                    before,
                    board_budget,
                    &|so_far| progress.report(so_far),
                    &mut to,
                );
                let fitting = TURN.div_duration_f64(start.elapsed()) * items.len() as f64;
                let most = batch.job.largest_portion().min(4 * items.len());
                portion.store((fitting as usize).clamp(1, most), Relaxed);
                to
            };
        let board_budget = || budget.limited_to(Some(batch.timeout));
        let deliver = |answered: Answered| collector.take(answered);
        pipeline::run(batch.threads, budget, board_budget, next_portion, answer, deliver)?;

        if input_error.is_none() && takes_fast_path(&reader) {
            return fast_verify::run(batch, from.clone(), (reader, seekable), collector);
        }
        collector.passed_over += reader.text.passed_over;
        // The reader has said why it gave up, and that is not for lack of a board.
        *seen += usize::from(reader.text.is_unreadable);
        Ok(input_error.map_or(Ok(()), Err))
    }
}
