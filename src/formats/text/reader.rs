//! The one reader of files. It goes by content: lines first, until one opens a document.

use std::io::{self, Read};
use std::path::Path;

use super::document::Document;
use super::first_size::{FirstSize, Head, first_size};
use super::layout::Syntax;
use super::limits::{DOCUMENT_BYTES, HEAD_BYTES, LINE_BYTES};
use super::plain::{read_bare, read_bare_into, read_digits};
use super::shape::find_stop;
use super::{Columns, Format, Item, Problem, ReadError, ReadOptions, Record, TextReader, detect};
use crate::puzzle::grid::Size;
use crate::support::budget::Budget;
use crate::support::files::{self, Input, Lines, Stream, text_of};

/// If so many JSON Lines have shown no shape, looking on would only cost time.
const SHAPE_TRIALS: usize = 8;

pub struct BoardReader {
    pub lines: Lines,
    pub text: TextReader,
    /// Whether the input is a pipe or a terminal, so that whole boards should not be held back.
    pub may_wait: bool,
    pub has_byte_order_mark: bool,
    /// Whether a document has had more in it than one record.
    pub has_collection: bool,
    /// `None` while the file is read line by line.
    syntax: Option<&'static Syntax>,
    /// Whether each line is a document, as in JSON Lines.
    is_by_line: bool,
    document: Option<Document>,
    has_ended: bool,
    /// Whether the first board is yet to show its size.
    awaits_size: bool,
    /// Room for one item, which spares each its allocation.
    shaped: Vec<Item>,
}

impl BoardReader {
    pub fn new(input: Box<dyn Read + Send>, options: ReadOptions) -> BoardReader {
        let syntax = options.from.and_then(|format| format.layout().document.as_ref());
        let awaits_size = options.size.is_none();
        let (lines, text) = (Lines::new(input, LINE_BYTES), TextReader::new(options));
        let (may_wait, has_byte_order_mark, is_by_line, has_ended) = Default::default();
        BoardReader {
            lines,
            text,
            may_wait,
            has_byte_order_mark,
            has_collection: false,
            syntax,
            is_by_line,
            document: None,
            has_ended,
            awaits_size,
            shaped: Vec::new(),
        }
    }

    pub fn from_input(input: Input, options: ReadOptions) -> io::Result<BoardReader> {
        let may_wait = input.may_wait();
        let (stream, has_byte_order_mark) = files::decoded_noting_mark(input)?;
        Ok(BoardReader { may_wait, has_byte_order_mark, ..BoardReader::new(stream, options) })
    }

    pub fn open(path: &Path, options: ReadOptions, budget: &Budget) -> io::Result<BoardReader> {
        BoardReader::from_input(Input::open(path, budget)?, options)
    }

    /// The next record, readable or not, passing over warnings.
    pub fn next_board(&mut self) -> io::Result<Option<Result<Record, Problem>>> {
        self.next_board_warning(drop)
    }

    /// The same, but `warn` gets the warnings before it.
    pub fn next_board_warning(
        &mut self,
        mut warn: impl FnMut(Problem),
    ) -> io::Result<Option<Result<Record, Problem>>> {
        while let Some(item) = self.next_item()? {
            match item {
                Item::Record(record) => return Ok(Some(Ok(record))),
                Item::Unreadable(problem) | Item::Refused(problem) => {
                    return Ok(Some(Err(problem)));
                }
                Item::Warning(problem) => warn(problem),
            }
        }
        Ok(None)
    }

    /// They are settled by the first record.
    pub fn columns(&self) -> Columns {
        Columns::new(self.text.header.clone(), self.text.separator(), self.is_by_line)
    }

    /// The next item, waiting for the input if need be.
    pub fn next_item(&mut self) -> io::Result<Option<Item>> {
        loop {
            let item = self.next_ready()?;
            if item.is_some() || self.has_ended {
                return Ok(item);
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
            let mut shaped = std::mem::take(&mut self.shaped);
            self.take_shaped(1, &mut shaped)?;
            self.shaped = shaped;
            if let Some(item) = self.shaped.pop() {
                return Ok(Some(item));
            } else if self.document.is_some() {
                self.document.take_if(|document| !document.advance(&mut self.text));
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

    /// Moves up to `most` items that are ready to `items`, for as long as they have the file's shape.
    /// It is `next_ready` in a tight loop, as threads wait for the one that reads.
    pub fn take_shaped(&mut self, most: usize, items: &mut Vec<Item>) -> io::Result<usize> {
        let Some(shape) = self.text.shape().filter(|_| self.is_between_lines()) else {
            return Ok(0);
        };
        let ReadOptions { symbols, pairs, any_answer, keep_text, .. } = self.text.options;
        let is_table = keep_text && self.text.separator().is_some();
        let ready = self.lines.ready(!self.may_wait).inspect_err(|_| self.has_ended = true)?;
        let (mut count, mut length, room) = (0, 0, &mut [0; _]);
        while count < most
            && let Some(frame) = shape.frame(&ready[length..], room, find_stop)
            && (frame.answer.is_some() || !pairs || any_answer)
        {
            let Item::Record(record) = items.push_mut(Item::BLANK) else { break };
            let answer =
                frame.answer.map(|own| read_bare(own, symbols).map(|own| Box::new(Ok(own))));
            if read_bare_into(frame.cells, symbols, &mut record.board).is_none()
                || matches!(answer, Some(None))
            {
                items.pop();
                break;
            }
            if keep_text {
                record.text = shape.text_of(ready.slice(length..length + frame.length), is_table);
            }
            (record.line, record.answer) =
                (self.text.line + 1 + count * shape.lines(), answer.flatten());
            (count, length) = (count + 1, length + frame.length);
        }
        self.lines.skip(length, count * shape.lines());
        self.text.skip_records(count);
        Ok(count)
    }

    /// Whether all that was read has been given out.
    #[inline]
    pub fn is_between_lines(&self) -> bool {
        self.document.is_none() && self.text.items.is_empty() && !self.has_ended
    }

    /// All of the input that has not been read, and its offset. Its lines are then to be pushed.
    pub fn take_rest(&mut self) -> io::Result<(u64, Stream)> {
        std::mem::replace(&mut self.lines, Lines::new(Box::new(io::empty()), 0)).into_rest()
    }

    /// Reads a line of a file that has had a shape, and so is read line by line.
    pub fn push(&mut self, line: &[u8]) {
        let Some(syntax) = self.syntax.filter(|_| line.len() <= LINE_BYTES) else {
            return self.text.push(line);
        };
        self.text.line += 1;
        self.begin_document(unfenced(line).into_owned(), syntax);
        while self.document.is_some() {
            self.document.take_if(|document| !document.advance(&mut self.text));
        }
    }

    fn read_line(&mut self) -> io::Result<()> {
        // After an error the input's place is unknown.
        self.take_line().inspect_err(|_| self.has_ended = true)
    }

    /// Looks at the first lines for their size, and leaves that of a document for later.
    fn look_ahead(&mut self) -> io::Result<FirstSize> {
        let (mut found, options) = (FirstSize::Unseen, &self.text.options);
        self.lines.look_ahead(|head, has_ended| {
            let is_all = has_ended || head.len() >= HEAD_BYTES;
            let whole = memchr::memrchr2(b'\n', b'\r', head).map_or(0, |last| last + 1);
            let lines = &head[..if has_ended { head.len() } else { whole }];
            if lines.get(81) == Some(&b'\n') && read_digits(&lines[..81]).is_some() {
                found = FirstSize::Usual;
                return true;
            }
            // In a file the later boards can be had for nothing, and may speak against the first.
            if !is_all && !self.may_wait {
                return false;
            }
            let text = text_of(lines).replace("\r\n", "\n").replace('\r', "\n");
            found =
                first_size(if is_all { Head::Closed(&text) } else { Head::Open(&text) }, options);
            is_all || !matches!(found, FirstSize::Unseen)
        })?;
        Ok(found)
    }

    /// `before` lines of the file stand before the text that it was found in.
    fn settle(&mut self, found: FirstSize, before: usize) {
        match (found, self.text.options.is_typed) {
            (FirstSize::Stated(size) | FirstSize::Shown(size, _), false) => {
                self.text.expect(Size::with_side(size.side()))
            }
            (FirstSize::Shown(size, line), true) => {
                self.text.emit(Item::new(before + line, Err(ReadError::OtherSize(size))));
                self.text.is_unreadable = true;
            }
            _ => self.text.expect(None),
        }
    }

    fn take_line(&mut self) -> io::Result<()> {
        if self.awaits_size && self.lines.number == 0 {
            let found = self.look_ahead()?;
            self.settle(found, 0);
        }
        if self.text.is_unreadable {
            return Ok(());
        }
        let may_guess = self.syntax.is_none()
            && self.text.options.from.is_none_or(|own| own == Format::FPuzzles)
            && self.text.is_at_start();
        let may_be_document = may_guess || (self.syntax.is_some() && !self.is_by_line);
        let is_long = may_be_document && detect::may_open_document(self.lines.peek()?);
        self.lines.limit = if is_long { DOCUMENT_BYTES } else { LINE_BYTES };
        let Some(line) = self.lines.next_clipped()? else {
            self.text.end();
            self.has_ended = true;
            return Ok(());
        };
        if may_guess {
            self.syntax = detect::document(line, self.text.expected)
                .filter(|_| !self.text.is_first_record(line));
        }
        let is_record_too_long = !is_long && line.len() > LINE_BYTES;
        let Some(syntax) = self.syntax.filter(|_| !is_record_too_long) else {
            let (line, end) = if self.text.options.keep_text {
                self.lines.with_line_end()?
            } else {
                (line, &b"\n"[..])
            };
            self.text.push_with_end(line, end);
            return Ok(());
        };
        check_size(line.len())?;
        let mut text = unfenced(line).into_owned();
        self.lines.shrink();
        self.is_by_line = self.is_by_line || (syntax.is_whole)(&text);
        if !self.is_by_line {
            self.read_rest(&mut text)?;
        }
        if may_guess && detect::is_array_of_rows(&text, syntax, self.text.expected) {
            (self.syntax, self.is_by_line) = (None, false);
            text.lines().for_each(|line| self.text.push(line.as_bytes()));
        } else {
            if std::mem::take(&mut self.awaits_size) {
                let head = Head::Document(&(syntax.shortened)(&text), syntax);
                self.settle(first_size(head, &self.text.options), self.text.line);
            }
            self.text.line += 1;
            if !self.text.is_unreadable {
                self.begin_document(text, syntax);
            }
        }
        Ok(())
    }

    fn begin_document(&mut self, text: String, syntax: &'static Syntax) {
        let (line, is_blank) = (self.text.line, text.trim().is_empty());
        let document = Document::new(text, line, syntax, self.text.query());
        self.has_collection |= !(is_blank || (self.is_by_line && document.is_one_record()));
        if self.text.options.whole_objects && self.text.boards > 0 && document.has_no_item() {
            self.text.emit(Item::new(line, Err(ReadError::NoAnswer)));
        }
        if self.is_by_line && self.text.shape.is_none() && self.text.boards < SHAPE_TRIALS {
            self.text.settle(document.shape(self.text.query()));
        }
        self.document = Some(document);
    }

    fn read_rest(&mut self, text: &mut String) -> io::Result<()> {
        self.lines.limit = DOCUMENT_BYTES;
        while let Some(line) = self.lines.next_clipped()? {
            check_size(text.len() + 1 + line.len())?;
            text.push('\n');
            text.push_str(&unfenced(line));
        }
        self.lines.shrink();
        Ok(())
    }
}

fn check_size(document_bytes: usize) -> io::Result<()> {
    if document_bytes > DOCUMENT_BYTES {
        let limit = DOCUMENT_BYTES >> 20;
        return Err(io::Error::other(format!(
            "it is past the limit of {limit} MiB for JSON and XML"
        )));
    }
    Ok(())
}

/// The line as a part of a document. The fence of a Markdown code block is none.
fn unfenced(line: &[u8]) -> std::borrow::Cow<'_, str> {
    text_of(if line.trim_ascii() == b"```" { b"" } else { line })
}
