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
use std::sync::OnceLock;

use super::answered::Provenance;
use super::{Answered, Batch, Class, Collector, Listing, pipeline};
use crate::formats::text::{BoardReader, Item, TextReader};
use crate::support::files::Seekable;
use chunks::{Chunk, Chunks};
use scan::{Scanned, Scanner};

pub fn suits(batch: &Batch<'_>) -> bool {
    let is_plain = matches!(batch.presenter.listing, Listing::Answers | Listing::Explained);
    batch.job.only_verifies()
        && batch.range == (1..=usize::MAX)
        && is_plain
        && !batch.presenter.json
}

struct FastVerify<'a, 'c, 'd> {
    batch: &'a Batch<'a>,
    from: Provenance,
    text: TextReader,
    collector: &'a mut Collector<'c, 'd>,
}

/// Verifies the rest of an input whose reader has a shape. The inner error is the input's.
pub fn run(
    batch: &Batch<'_>,
    from: Provenance,
    (reader, seekable): (BoardReader, Option<Seekable>),
    collector: &mut Collector<'_, '_>,
) -> io::Result<io::Result<()>> {
    let ((lines, text), budget) = (reader.into_parts(), collector.budget);
    let Some(shape) = text.shape() else { return Ok(Ok(())) };
    let mut chunks = match lines.into_rest() {
        Ok((offset, stream)) => Chunks::new(offset, stream, seekable.as_ref()),
        Err(error) => return Ok(Err(error)),
    };
    let scanner = Scanner::new(shape, batch.presenter.listing == Listing::Explained);
    let mut verify = FastVerify { batch, from, text, collector };
    let input_error = OnceLock::new();
    let next_chunk = |buffer: &mut Vec<u8>| {
        (budget.check().is_ok() && input_error.get().is_none()).then(|| chunks.next(buffer))?
    };
    let scan = |buffer: &mut Vec<u8>, chunk: Chunk<'_>| {
        let bytes_read = chunk.end_offset();
        chunk.lines(buffer).map(|lines| (scanner.scan(lines), bytes_read))
    };
    pipeline::run(batch.threads, budget, Vec::new, next_chunk, scan, |scanned| {
        match scanned {
            Ok((scanned, read)) if input_error.get().is_none() => verify.deliver(&scanned, read)?,
            Ok(_) => {}
            Err(error) => _ = input_error.set(error),
        }
        Ok(())
    })?;
    verify.text.end();
    verify.answer_items(0)?;
    verify.collector.passed_over += verify.text.passed_over;
    Ok(input_error.into_inner().map_or(Ok(()), Err))
}

impl FastVerify<'_, '_, '_> {
    fn deliver(&mut self, scanned: &Scanned, bytes_read: u64) -> io::Result<()> {
        self.collector.tally.add(Class::False, scanned.illegal);
        self.collector.tally.add(Class::True, scanned.records - scanned.illegal);
        let mut passed = [0, 0];
        for other in &scanned.others {
            self.pass_records(scanned, &mut passed, [other.records_before, other.out_before])?;
            self.text.push(&scanned.other_text[other.text.clone()]);
        }
        self.pass_records(scanned, &mut passed, [scanned.records, scanned.out.len()])?;
        if self.collector.flush_often {
            self.text.pause();
        }
        self.answer_items(bytes_read)
    }

    /// Writes the verdicts between two places, each a count of records and of bytes of output.
    fn pass_records(
        &mut self,
        scanned: &Scanned,
        from: &mut [usize; 2],
        to: [usize; 2],
    ) -> io::Result<()> {
        let from = std::mem::replace(from, to);
        if to[0] == from[0] {
            return Ok(());
        }
        self.text.skip_records(to[0] - from[0]);
        if !self.text.items.is_empty() {
            self.answer_items(0)?;
        }
        self.collector.write(&scanned.out[from[1]..to[1]])
    }

    /// Even with no items, this flushes the output for a producer that waits for it.
    fn answer_items(&mut self, bytes_read: u64) -> io::Result<()> {
        let mut answered = Answered { from: self.from.clone(), bytes_read, ..Answered::default() };
        let items: Vec<Item> = self.text.items.drain(..).collect();
        self.batch.answer_all(&items, &mut self.collector.budget.clone(), &mut answered);
        self.collector.take(answered)
    }
}
