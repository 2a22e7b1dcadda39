use std::io::{self, Cursor, Read};

use bytes::{Buf, Bytes};

use super::Stream;

const BUFFER: usize = 1 << 16;
/// A line is followed no further than this, as some devices never end theirs.
const ENDLESS: usize = 1 << 30;

/// Splits a stream at LF, CRLF or a bare CR, holding one line at a time.
pub struct Lines {
    input: Stream,
    /// What has been read ahead.
    buffer: Bytes,
    line: Vec<u8>,
    /// Of the line that was given out last, from 1.
    pub number: usize,
    /// An LF that follows belongs to the line before. Looking ahead for it could stall a pipe.
    after_carriage_return: bool,
    has_line_end: bool,
    /// Whether the latest read gave nothing.
    is_drained: bool,
    /// A line of more bytes is an error, or is clipped.
    pub limit: usize,
    /// The bytes of the stream that have been given out, line ends included.
    pub consumed: u64,
}

impl Lines {
    pub fn new(input: Stream, limit: usize) -> Lines {
        Lines {
            input,
            buffer: Bytes::new(),
            line: Vec::new(),
            number: 0,
            after_carriage_return: false,
            has_line_end: false,
            is_drained: false,
            limit,
            consumed: 0,
        }
    }

    /// Gives up on a line of which so many bytes have been passed over.
    pub fn check_skipped(bytes: usize) -> io::Result<()> {
        if bytes > ENDLESS {
            return Err(io::Error::other(format!("a line has no end after {} GiB", ENDLESS >> 30)));
        }
        Ok(())
    }

    /// Whether the next line can be had without asking the stream for more.
    pub fn has_line_ready(&self) -> bool {
        let ready = self.buffer.get(usize::from(self.after_carriage_return)..);
        ready.is_some_and(|ready| memchr::memchr2(b'\n', b'\r', ready).is_some())
    }

    /// The start of what follows, waiting for it if need be. Empty at the end.
    pub fn peek(&mut self) -> io::Result<&[u8]> {
        if std::mem::take(&mut self.after_carriage_return) && self.filled()?.starts_with(b"\n") {
            self.consume(1);
        }
        self.filled()
    }

    /// Reads the stream's start until `is_enough` says so, and keeps it to be given out as lines.
    /// That is told whether the stream has ended. It must come before any line.
    pub fn look_ahead(&mut self, mut is_enough: impl FnMut(&[u8], bool) -> bool) -> io::Result<()> {
        loop {
            let has_ended = self.read_more()? == 0;
            if has_ended {
                // A terminal would wait again after its end.
                self.input = Box::new(io::empty());
            }
            if is_enough(&self.buffer, has_ended) || has_ended {
                return Ok(());
            }
        }
    }

    pub fn next_line(&mut self) -> io::Result<Option<&[u8]>> {
        let (number, limit) = (self.number + 1, self.limit >> 20);
        self.read(|_| {
            Err(io::Error::other(format!("line {number} is longer than the limit of {limit} MiB")))
        })
    }

    /// The next line, or its first `limit + 1` bytes if it is too long.
    pub fn next_clipped(&mut self) -> io::Result<Option<&[u8]>> {
        self.read(Lines::check_skipped)
    }

    /// The line that was given out last, and what ended it. After a CR, that waits for one more byte.
    pub fn with_line_end(&mut self) -> io::Result<(&[u8], &'static [u8])> {
        let end: &[u8] = match (self.has_line_end, self.after_carriage_return) {
            (false, _) => b"",
            (true, false) => b"\n",
            (true, true) if self.filled()?.starts_with(b"\n") => b"\r\n",
            (true, true) => b"\r",
        };
        Ok((&self.line, end))
    }

    /// Gives back the memory that a very long line took.
    pub fn shrink(&mut self) {
        self.line.clear();
        self.line.shrink_to(BUFFER);
    }

    /// `past_limit` is told the length so far of a line that is too long.
    fn read(&mut self, past_limit: impl Fn(usize) -> io::Result<()>) -> io::Result<Option<&[u8]>> {
        self.line.clear();
        self.number += 1;
        let mut total = 0;
        loop {
            if self.peek()?.is_empty() {
                return Ok((!self.line.is_empty()).then_some(&self.line[..]));
            }
            let ready = &self.buffer;
            let end = memchr::memchr2(b'\n', b'\r', ready);
            let length = end.unwrap_or(ready.len());
            let mut kept = length;
            total += length;
            if total > self.limit {
                past_limit(total)?;
                kept = self.limit + 1 - self.line.len();
            }
            self.line.extend_from_slice(&ready[..kept]);
            self.after_carriage_return = ready.get(length) == Some(&b'\r');
            self.has_line_end = end.is_some();
            self.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(&self.line));
            }
        }
    }

    /// What has been read ahead, from the start of the next line. Where the stream never waits,
    /// `tops_up` keeps that from ending inside the first record.
    #[inline]
    pub fn ready(&mut self, tops_up: bool) -> io::Result<&Bytes> {
        if tops_up && self.buffer.len() < BUFFER / 16 && !self.is_drained {
            self.read_more()?;
        }
        if self.after_carriage_return && !self.buffer.is_empty() {
            self.peek()?;
        }
        Ok(&self.buffer)
    }

    /// Passes over so many whole lines of what is ready.
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.number += lines;
        self.consume(bytes);
    }

    /// All that has not been given out, from the start of the next line.
    pub fn into_rest(mut self) -> io::Result<(u64, Stream)> {
        self.peek()?;
        Ok((self.consumed, Box::new(Cursor::new(self.buffer).chain(self.input))))
    }

    fn filled(&mut self) -> io::Result<&[u8]> {
        if self.buffer.is_empty() {
            self.read_more()?;
        }
        Ok(&self.buffer)
    }

    /// Each read gets new memory: records may share the old, and another core may have it cached.
    fn read_more(&mut self) -> io::Result<usize> {
        let (kept, mut fresh) = (self.buffer.len(), vec![0; self.buffer.len() + BUFFER]);
        fresh[..kept].copy_from_slice(&self.buffer);
        let length = self.input.read(&mut fresh[kept..])?;
        fresh.truncate(kept + length);
        (self.buffer, self.is_drained) = (fresh.into(), length == 0);
        Ok(length)
    }

    fn consume(&mut self, bytes: usize) {
        self.buffer.advance(bytes);
        self.consumed += bytes as u64;
    }
}
