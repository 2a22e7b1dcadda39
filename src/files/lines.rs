use std::io::{self, BufRead, BufReader, Read};

/// Splits a stream at LF, CRLF or a bare CR, holding one line at a time.
pub struct Lines {
    input: BufReader<Box<dyn Read + Send>>,
    line: Vec<u8>,
    number: usize,
    /// An LF that follows belongs to the line before. Looking ahead for it could stall a pipe.
    after_carriage_return: bool,
    limit: usize,
}

impl Lines {
    /// A line of more than `limit` bytes is an error.
    pub fn new(input: Box<dyn Read + Send>, limit: usize) -> Lines {
        let input = BufReader::with_capacity(1 << 16, input);
        Lines { input, line: Vec::new(), number: 0, after_carriage_return: false, limit }
    }

    /// Whether the next line can be had without waiting for the stream.
    pub fn has_line_ready(&self) -> bool {
        let ready = self.input.buffer().get(usize::from(self.after_carriage_return)..);
        ready.is_some_and(|ready| memchr::memchr2(b'\n', b'\r', ready).is_some())
    }

    pub fn next_line(&mut self) -> io::Result<Option<&[u8]>> {
        self.line.clear();
        self.number += 1;
        loop {
            let ready = self.input.fill_buf()?;
            if ready.is_empty() {
                return Ok((!self.line.is_empty()).then_some(&self.line[..]));
            }
            if std::mem::take(&mut self.after_carriage_return) && ready[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', ready);
            let length = end.unwrap_or(ready.len());
            if self.line.len() + length > self.limit {
                let (number, limit) = (self.number, self.limit >> 20);
                let cause = format!("line {number} is longer than the limit of {limit} MiB");
                return Err(io::Error::other(cause));
            }
            self.line.extend_from_slice(&ready[..length]);
            self.after_carriage_return = ready.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(&self.line));
            }
        }
    }
}
