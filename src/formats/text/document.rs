//! A text in memory whose boards have been found, and are read one at a time.

use std::ops::Range;

use super::layout::{BoardSpan, Syntax};
use super::{Item, ReadError, ReadOptions, TextReader};

pub struct Document {
    text: String,
    syntax: &'static Syntax,
    spans: std::vec::IntoIter<BoardSpan>,
    error: Option<(usize, ReadError)>,
    /// An offset, and the line that it is on.
    counted: (usize, usize),
}

impl Document {
    pub fn new(text: String, line: usize, syntax: &'static Syntax, options: &ReadOptions) -> Self {
        let mut spans = Vec::new();
        let error = (syntax.search)(&text, options.column.as_ref(), &mut spans).err();
        Document { text, syntax, spans: spans.into_iter(), error, counted: (0, line) }
    }

    fn line_at(&mut self, offset: usize) -> usize {
        let (from, line) = self.counted;
        let between = &self.text.as_bytes()[from.min(offset)..from.max(offset)];
        let lines = memchr::memchr_iter(b'\n', between).count();
        self.counted = (offset, if offset >= from { line + lines } else { line - lines });
        self.counted.1
    }

    /// Gives the next item to `out`, and says whether there was one.
    pub fn advance(&mut self, out: &mut TextReader) -> bool {
        let Some(span) = self.spans.next() else {
            let Some((offset, cause)) = self.error.take() else { return false };
            out.emit(Item::new(self.line_at(offset), Err(cause)));
            return true;
        };
        let line = self.line_at(span.board.start);
        let read = |place: Range<usize>| (self.syntax.read)(&self.text[place], out.options.symbols);
        let item = Item::new(line, read(span.board));
        match span.answer.filter(|_| out.options.pairs).map(read) {
            Some(answer) => out.emit(item.answered(answer)),
            None => out.emit_unpaired(item),
        }
        true
    }
}
