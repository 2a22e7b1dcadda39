//! The one reader of files. It goes by content: lines first, until one opens a JSON or XML document.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

use std::path::Path;

use super::layouts::{json, opensudoku};
use super::plain::read_digits;
use super::{
    Alphabet, Board, Format, Item, Problem, ReadError, ReadOptions, Record, TextReader, row,
};
use crate::support::budget::Budget;
use crate::support::files::{self, Input, Lines, text_of};

pub const LINE_BYTES: usize = 1 << 20;
const DOCUMENT_BYTES: usize = 256 << 20;

/// Where a document has a board, and its answer.
pub(super) struct BoardSpan {
    pub board: Range<usize>,
    pub answer: Option<Range<usize>>,
}

type ReadBoard = fn(&str, Option<Alphabet>) -> Result<Board, ReadError>;

/// A JSON or XML text whose boards have been found, but not yet read.
pub(super) struct Document {
    text: String,
    spans: VecDeque<BoardSpan>,
    /// The offset and the cause of what ended the search early.
    error: Option<(usize, ReadError)>,
    read: ReadBoard,
    /// An offset, and the line that it is on.
    counted: (usize, usize),
}

impl Document {
    pub fn new(
        text: String,
        spans: VecDeque<BoardSpan>,
        error: Option<(usize, ReadError)>,
        read: ReadBoard,
    ) -> Document {
        Document { text, spans, error, read, counted: (0, 0) }
    }

    fn line_at(&mut self, offset: usize) -> usize {
        let (from, line) = self.counted;
        let between = &self.text.as_bytes()[from.min(offset)..from.max(offset)];
        let lines = memchr::memchr_iter(b'\n', between).count();
        self.counted = (offset, if offset >= from { line + lines } else { line - lines });
        self.counted.1
    }

    /// Gives the next item to `out`, and says whether there was one.
    fn advance(&mut self, out: &mut TextReader) -> bool {
        let Some(span) = self.spans.pop_front() else {
            let Some((offset, cause)) = self.error.take() else { return false };
            out.emit(Item::new(self.line_at(offset), Err(cause)));
            return true;
        };
        let line = self.line_at(span.board.start);
        let read = |place: Range<usize>| (self.read)(&self.text[place], out.options.symbols);
        let item = Item::new(line, read(span.board));
        match span.answer.filter(|_| out.options.pairs).map(read) {
            Some(answer) => out.emit(item.answered(answer)),
            None => out.emit_unpaired(item),
        }
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Syntax {
    Lines,
    Json,
    /// A JSON value on each line.
    JsonLines,
    Xml,
}

pub struct BoardReader {
    pub lines: Lines,
    pub text: TextReader,
    /// Whether the input is a pipe or a terminal, so that whole boards should not be held back.
    pub may_wait: bool,
    syntax: Syntax,
    document: Option<Document>,
    has_ended: bool,
}

impl BoardReader {
    pub fn new(input: Box<dyn Read + Send>, options: ReadOptions) -> BoardReader {
        let syntax = match options.from {
            Some(Format::Json) => Syntax::Json,
            Some(Format::OpenSudoku) => Syntax::Xml,
            _ => Syntax::Lines,
        };
        let (lines, text) = (Lines::new(input, LINE_BYTES), TextReader::new(options));
        BoardReader { lines, text, may_wait: false, syntax, document: None, has_ended: false }
    }

    pub fn from_input(input: Input, options: ReadOptions) -> io::Result<BoardReader> {
        let may_wait = input.may_wait();
        Ok(BoardReader { may_wait, ..BoardReader::new(files::decoded(input)?, options) })
    }

    pub fn open(path: &Path, options: ReadOptions, budget: &Budget) -> io::Result<BoardReader> {
        BoardReader::from_input(Input::open(path, budget)?, options)
    }

    /// The next record, readable or not, passing over warnings.
    pub fn next_board(&mut self) -> io::Result<Option<Result<Record, Problem>>> {
        loop {
            return Ok(match self.next_item()? {
                Some(Item::Record(record)) => Some(Ok(record)),
                Some(Item::Unreadable(problem) | Item::Refused(problem)) => Some(Err(problem)),
                Some(Item::Warning(_)) => continue,
                None => None,
            });
        }
    }

    /// The next item, waiting for the input if need be.
    pub fn next_item(&mut self) -> io::Result<Option<Item>> {
        loop {
            if let Some(item) = self.next_ready()? {
                return Ok(Some(item));
            }
            if self.has_ended {
                return Ok(None);
            }
            self.read_line()?;
        }
    }

    /// The next item, if it can be had without asking the input for more.
    pub fn next_ready(&mut self) -> io::Result<Option<Item>> {
        loop {
            if let Some(item) = self.text.items.pop_front() {
                return Ok(Some(item));
            }
            if let Some(document) = &mut self.document {
                if !document.advance(&mut self.text) {
                    self.document = None;
                }
            } else if self.text.is_unreadable {
                self.has_ended = true;
                return Ok(None);
            } else if self.has_ended || !self.lines.has_line_ready() {
                if self.may_wait {
                    self.text.pause();
                }
                return Ok(self.text.items.pop_front());
            } else {
                self.read_line()?;
            }
        }
    }

    /// Moves up to `most` records that are ready to `items`, for as long as they are bare lines of
    /// digits and dots. It is `next_ready` in a tight loop, as threads wait for the one that reads.
    pub fn take_bare_records(&mut self, most: usize, items: &mut Vec<Item>) -> usize {
        if !self.is_between_lines() || !self.text.expects_bare_records() {
            return 0;
        }
        let (before, line) = (items.len(), &mut self.text.line);
        let records = std::iter::from_fn(|| {
            let grid = self.lines.next_exactly(81, read_digits)?;
            *line += 1;
            Some(Item::new(*line, Ok(grid.into())))
        });
        items.extend(records.take(most));
        items.len() - before
    }

    /// Whether all that was read has been given out, and only lines follow.
    pub fn is_between_lines(&self) -> bool {
        self.syntax == Syntax::Lines && self.text.items.is_empty() && !self.has_ended
    }

    pub fn into_parts(self) -> (Lines, TextReader) {
        (self.lines, self.text)
    }

    fn read_line(&mut self) -> io::Result<()> {
        let outcome = self.take_line();
        // After an error the input's place is unknown.
        self.has_ended |= outcome.is_err();
        outcome
    }

    fn take_line(&mut self) -> io::Result<()> {
        let may_guess = self.syntax == Syntax::Lines
            && self.text.options.from.is_none()
            && self.text.is_at_start();
        let may_be_document = may_guess || matches!(self.syntax, Syntax::Json | Syntax::Xml);
        let is_long = may_be_document
            && self
                .lines
                .peek()?
                .trim_ascii_start()
                .first()
                .is_some_and(|first| b"[{<".contains(first));
        self.lines.limit = if is_long { DOCUMENT_BYTES } else { LINE_BYTES };
        let Some(line) = self.lines.next_line()? else {
            self.text.finish();
            self.has_ended = true;
            return Ok(());
        };
        if may_guess {
            self.syntax = syntax_opened_by(line);
        }
        if self.syntax == Syntax::Lines {
            if line.len() > LINE_BYTES {
                return Err(Lines::too_long(self.text.line + 1, LINE_BYTES));
            }
            self.text.push(line);
            return Ok(());
        }
        self.text.line += 1;
        let (first_line, mut text) = (self.text.line, unfenced(line).into_owned());
        if self.syntax == Syntax::Json && !json::is_unfinished(&text) {
            self.syntax = Syntax::JsonLines;
        }
        if self.syntax != Syntax::JsonLines {
            self.read_rest(&mut text)?;
        }
        let mut document = if self.syntax == Syntax::Xml {
            opensudoku::find_boards(text)
        } else {
            json::find_boards(text, &self.text.options)
        };
        document.counted = (0, first_line);
        self.document = Some(document);
        Ok(())
    }

    fn read_rest(&mut self, text: &mut String) -> io::Result<()> {
        self.lines.limit = DOCUMENT_BYTES;
        while let Some(line) = self.lines.next_line()? {
            text.push('\n');
            text.push_str(&unfenced(line));
            if text.len() > DOCUMENT_BYTES {
                let limit = DOCUMENT_BYTES >> 20;
                return Err(io::Error::other(format!(
                    "it is past the limit of {limit} MiB for JSON and XML"
                )));
            }
        }
        Ok(())
    }
}

fn syntax_opened_by(line: &[u8]) -> Syntax {
    let line = line.trim_ascii();
    let starts = |prefix: &str| {
        line.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
    };
    if ["<?xml", "<opensudoku", "<!--", "<!doctype", "<game"].into_iter().any(starts) {
        return Syntax::Xml;
    }
    let opens_json =
        match (line.first(), line.get(1..).and_then(|rest| rest.trim_ascii_start().first())) {
            (Some(b'{'), next) => matches!(next, None | Some(b'"' | b'}')),
            (Some(b'['), next) => {
                matches!(next, None | Some(b'[' | b'{' | b'"' | b']' | b'0'..=b'9'))
                    || starts("[null")
            }
            _ => false,
        };
    // A program's array with a row on each line is often not quite JSON, and reads well as rows.
    let is_row =
        || line.len() < 100 && row::read_row(&text_of(line)).is_some_and(|row| row.marks.is_ok());
    let is_rows = !line.contains(&b',') || !starts("[[");
    // Such as `[1] Easy puzzles`, or a table's record whose first field is an array.
    let is_text =
        || starts("[") && line.len() <= LINE_BYTES && json::has_more_than_a_value(&text_of(line));
    if opens_json && !(is_rows && is_row()) && !is_text() { Syntax::Json } else { Syntax::Lines }
}

/// The line as a part of a document. The fence of a Markdown code block is none.
fn unfenced(line: &[u8]) -> std::borrow::Cow<'_, str> {
    text_of(if line.trim_ascii() == b"```" { b"" } else { line })
}
