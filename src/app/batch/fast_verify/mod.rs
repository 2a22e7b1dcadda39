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
use std::ops::Range;
use std::sync::{OnceLock, mpsc};

use super::answered::Provenance;
use super::{Answered, Batch, Class, Collector, Listing, pipeline};
use crate::formats::text::{BoardReader, Item, Shape, without_line_end};
use crate::support::files::Seekable;
use chunks::{Chunk, Chunks, next_line_start};
use scan::{Before, Scanned, Scanner};

pub fn suits(batch: &Batch<'_>) -> bool {
    let is_plain = matches!(batch.presenter.listing, Listing::Answers | Listing::Explained);
    batch.job.only_verifies()
        && batch.range == (1..=usize::MAX)
        && is_plain
        && !batch.presenter.json
        && !batch.read.pairs
}

struct FastVerify<'a, 'c, 'd> {
    batch: &'a Batch<'a>,
    from: Provenance,
    reader: BoardReader,
    shape: &'a Shape,
    collector: &'a mut Collector<'c, 'd>,
}

struct ScannedChunk<'a> {
    scanned: Scanned,
    /// Empty if there is `again`.
    buffer: Vec<u8>,
    lines: Range<usize>,
    again: Option<Chunk<'a>>,
    bytes_read: u64,
}

impl ScannedChunk<'_> {
    fn with_lines_if(mut self, are_needed: bool) -> io::Result<Self> {
        if let Some(chunk) = self.again.take_if(|_| are_needed)
            && chunk.lines(&mut self.buffer)? != self.lines
        {
            return Err(io::Error::other("it has changed while it was read"));
        }
        Ok(self)
    }
}

/// Verifies the rest of an input whose reader has a shape. The inner error is the input's.
pub fn run(
    batch: &Batch<'_>,
    from: Provenance,
    (mut reader, seekable): (BoardReader, Option<Seekable>),
    collector: &mut Collector<'_, '_>,
) -> io::Result<io::Result<()>> {
    let budget = collector.budget;
    let Some(shape) = &reader.text.shape().cloned() else { return Ok(Ok(())) };
    let mut chunks = match reader.take_rest() {
        Ok((offset, stream)) => Chunks::new(offset, stream, seekable.as_ref()),
        Err(error) => return Ok(Err(error)),
    };
    let scanner =
        Scanner::new(shape, batch.read.symbols, batch.presenter.listing == Listing::Explained);
    let mut verify = FastVerify { batch, from, reader, shape, collector };
    let input_error = OnceLock::new();
    // A buffer stays with its thread, whose cache it is in, unless the reader needs lines of it.
    let (free, spare) = mpsc::channel();
    let error = &input_error;
    let next_chunk = move |buffer: &mut Vec<u8>| {
        if buffer.is_empty() {
            *buffer = spare.try_recv().unwrap_or_default();
        }
        (budget.check().is_ok() && error.get().is_none()).then(|| chunks.next(buffer))?
    };
    let scan = |buffer: &mut Vec<u8>, chunk| {
        let (bytes_read, again, lines) =
            (Chunk::end_offset(&chunk), chunk.again(), chunk.lines(buffer)?);
        let scanned = scanner.scan(&buffer[lines.clone()]);
        let again = again.filter(|_| scanned.others.is_empty());
        let buffer = if again.is_some() { Vec::new() } else { std::mem::take(buffer) };
        io::Result::Ok(ScannedChunk { scanned, buffer, lines, again, bytes_read })
    };
    pipeline::run(batch.threads, budget, Vec::new, next_chunk, scan, |chunk| {
        match chunk.and_then(|chunk| chunk.with_lines_if(!verify.expects_shape())) {
            Ok(chunk) if input_error.get().is_none() => {
                verify.deliver(&chunk)?;
                if !chunk.buffer.is_empty() {
                    let _ = free.send(chunk.buffer);
                }
            }
            Ok(_) => {}
            Err(error) => _ = input_error.set(error),
        }
        Ok(())
    })?;
    verify.reader.text.end();
    verify.answer_items(0)?;
    verify.collector.passed_over += verify.reader.text.passed_over;
    Ok(input_error.into_inner().map_or(Ok(()), Err))
}

impl FastVerify<'_, '_, '_> {
    /// Inside a quoted field or among a board's rows, what looks like a record is none.
    fn expects_shape(&self) -> bool {
        self.reader.text.shape() == Some(self.shape)
    }

    fn deliver(&mut self, chunk: &ScannedChunk<'_>) -> io::Result<()> {
        let ScannedChunk { scanned, buffer, lines, .. } = chunk;
        let mut from = Before::default();
        for &(to, end) in scanned.others.iter().chain([&(scanned.before(lines.len()), lines.len())])
        {
            let is_expected = self.expects_shape();
            if is_expected && to.records > from.records {
                self.pass_records(from, to, &scanned.out)?;
            }
            let start = if is_expected { to.bytes } else { from.bytes };
            let mut rest = if start < end { &buffer[lines.clone()][start..end] } else { &[] };
            while !rest.is_empty() {
                let line;
                (line, rest) = rest.split_at(next_line_start(rest, 0).unwrap_or(rest.len()));
                self.reader.push(without_line_end(line).0);
            }
            from = Before { bytes: end, ..to };
        }
        if self.collector.flush_often {
            self.reader.text.pause();
        }
        self.answer_items(chunk.bytes_read)
    }

    fn pass_records(&mut self, from: Before, to: Before, out: &[u8]) -> io::Result<()> {
        let (records, illegal) = (to.records - from.records, to.illegal - from.illegal);
        self.collector.tally.add(Class::False, illegal);
        self.collector.tally.add(Class::True, records - illegal);
        self.reader.text.skip_records(records);
        if !self.reader.text.items.is_empty() {
            self.answer_items(0)?;
        }
        self.collector.write(&out[from.out..to.out])
    }

    /// Even with no items, this flushes the output for a producer that waits for it.
    fn answer_items(&mut self, bytes_read: u64) -> io::Result<()> {
        let mut answered = Answered { from: self.from.clone(), bytes_read, ..Answered::default() };
        let items: Vec<Item> = self.reader.text.items.drain(..).collect();
        // Nothing that it writes has the boards' numbers.
        self.batch.answer_all(
            &items,
            0,
            &mut self.collector.budget.clone(),
            &|_| {},
            &mut answered,
        );
        self.collector.take(answered)
    }
}
