//! `verify` at the speed of reading, for files whose records all have one shape.
//!
//! Threads take large chunks of lines and verify the regular ones 32 at a time. Every other
//! line goes, in its turn, through the ordinary reader, so the answers are the same as ever.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod chunks;
mod kernel;
mod scan;
mod verdicts;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use super::answered::Provenance;
use super::{Answered, Batch, Class, Collector, Listing, pipeline};
use crate::formats::text::{BoardReader, Item, LINE_BYTES, TextReader};
use crate::support::budget::Budget;
use crate::support::files::{Lines, Seekable};
use chunks::{Chunk, Chunks};
use scan::{Scanned, Scanner};

pub fn suits(batch: &Batch<'_>) -> bool {
    let is_plain = matches!(batch.presenter.listing, Listing::Answers | Listing::Explained);
    batch.job.only_verifies()
        && batch.range == (1..=usize::MAX)
        && is_plain
        && !batch.presenter.json
}

pub struct FastVerify<'a> {
    pub batch: &'a Batch<'a>,
    pub from: Provenance,
    pub budget: &'a Budget,
}

impl FastVerify<'_> {
    /// Verifies the rest of an input whose reader has a shape. The inner error is the input's.
    pub fn run(
        &self,
        reader: BoardReader,
        seekable: Option<Seekable>,
        collector: &mut Collector<'_, '_>,
    ) -> io::Result<io::Result<()>> {
        let (lines, mut text) = reader.into_parts();
        let Some(shape) = text.shape() else { return Ok(Ok(())) };
        let mut chunks = match lines.into_rest() {
            Ok((offset, stream)) => Chunks::new(offset, stream, seekable.as_ref()),
            Err(error) => return Ok(Err(error)),
        };
        let scanner = Scanner::new(shape, self.batch.presenter.listing == Listing::Explained);
        let (has_failed, mut input_error) = (AtomicBool::new(false), None);

        let next_chunk = |buffer: &mut Vec<u8>| {
            let goes_on = self.budget.check().is_ok() && !has_failed.load(Ordering::Relaxed);
            goes_on.then(|| chunks.next(buffer))?
        };
        let scan = |buffer: &mut Vec<u8>, chunk: Chunk<'_>| {
            let bytes_read = chunk.end_offset();
            chunk.lines(buffer).map(|lines| (scanner.scan(lines), bytes_read))
        };
        pipeline::run(self.batch.threads, self.budget, Vec::new, next_chunk, scan, |scanned| {
            if input_error.is_some() {
                return Ok(());
            }
            let outcome = match scanned {
                Ok((scanned, bytes_read)) => {
                    self.deliver(scanned, bytes_read, &mut text, collector)?
                }
                Err(error) => Err(error),
            };
            input_error = outcome.err();
            has_failed.store(input_error.is_some(), Ordering::Relaxed);
            Ok(())
        })?;

        text.finish();
        self.answer_items(&mut text, collector)?;
        collector.passed_over += text.passed_over;
        Ok(input_error.map_or(Ok(()), Err))
    }

    fn deliver(
        &self,
        scanned: Scanned,
        bytes_read: u64,
        text: &mut TextReader,
        collector: &mut Collector<'_, '_>,
    ) -> io::Result<io::Result<()>> {
        let mut totals = Answered { bytes_read, ..Answered::default() };
        totals.tally.add(Class::False, scanned.illegal);
        totals.tally.add(Class::True, scanned.records - scanned.illegal);
        collector.take(totals)?;

        let (mut out_written, mut records_passed) = (0, 0);
        let mut pass_records = |records: usize,
                                out_end: usize,
                                text: &mut TextReader,
                                collector: &mut Collector<'_, '_>| {
            if records > records_passed {
                text.skip_records(records - records_passed);
                self.answer_items(text, collector)?;
                collector.write(&scanned.out[out_written..out_end])?;
            }
            (out_written, records_passed) = (out_end, records);
            io::Result::Ok(())
        };
        for other in &scanned.others {
            pass_records(other.records_before, other.out_before, text, collector)?;
            let line = &scanned.other_text[other.text.clone()];
            if line.len() > LINE_BYTES {
                return self
                    .answer_items(text, collector)
                    .map(|()| Err(Lines::too_long(text.line + 1, LINE_BYTES)));
            }
            text.push(line);
        }
        pass_records(scanned.records, scanned.out.len(), text, collector)?;
        if collector.flush_often {
            text.pause();
        }
        self.answer_items(text, collector)?;

        // Nothing, to flush the output for a producer that waits for it.
        collector.take(Answered { bytes_read, ..Answered::default() }).map(Ok)
    }

    fn answer_items(
        &self,
        text: &mut TextReader,
        collector: &mut Collector<'_, '_>,
    ) -> io::Result<()> {
        if text.items.is_empty() {
            return Ok(());
        }
        let mut answered = Answered { from: self.from.clone(), ..Answered::default() };
        let items: Vec<Item> = text.items.drain(..).collect();
        self.batch.answer_all(&items, &mut self.budget.clone(), &mut answered);
        collector.take(answered)
    }
}
