use std::ops::Range;

use bytes::Bytes;

use super::{Board, ReadError, Result};
use crate::puzzle::grid::{Grid, Size};

/// A stretch of a line that is a board, or is meant to be one.
pub struct Match {
    pub place: Range<usize>,
    pub board: Result<Board>,
}

/// What a reader finds, in the order of the file.
#[derive(Debug)]
pub enum Item {
    Record(Record),
    /// A record that could not be read. It has a place in the output, as a board has.
    Unreadable(Problem),
    /// A fault that stands for no record.
    Refused(Problem),
    Warning(Problem),
}

#[derive(Debug)]
pub struct Record {
    /// The line that it starts on, from 1.
    pub line: usize,
    pub board: Board,
    /// Read only with `--pairs`. It is an error only where answers may be anything.
    pub answer: Option<Box<Result<Board>>>,
    /// Kept if that was asked for, and for a file's first record.
    pub text: Option<RecordText>,
}

#[derive(Clone, Debug)]
pub enum RecordText {
    /// A one-line record as it was written, with a line end. Neighbours may share their memory.
    Line(Bytes),
    /// The JSON object of this board alone, on one line.
    Object(Box<str>),
    /// A JSON object with its fields, which cannot stand for it: an XML element's attributes, or
    /// an object that has other boards too.
    About(Box<str>),
}

impl RecordText {
    #[inline]
    pub fn write(&self, out: &mut Vec<u8>) {
        match self {
            RecordText::Line(line) => out.extend_from_slice(line),
            RecordText::Object(object) | RecordText::About(object) => {
                out.extend_from_slice(object.as_bytes());
                out.push(b'\n');
            }
        }
    }
}

impl Record {
    #[inline]
    pub fn readable_answer(&self) -> Option<&Board> {
        self.answer.as_deref()?.as_ref().ok()
    }
}

#[derive(Debug)]
pub struct Problem {
    pub line: usize,
    pub cause: ReadError,
    /// As for a record.
    pub text: Option<RecordText>,
}

impl Problem {
    pub fn new(line: usize, cause: ReadError) -> Problem {
        Problem { line, cause, text: None }
    }
}

impl Item {
    /// To be filled in where it lies.
    pub(super) const BLANK: Item = Item::Record(Record {
        line: 0,
        board: Board::plain(Grid::EMPTY),
        answer: None,
        text: None,
    });

    #[inline]
    pub(super) fn new(line: usize, board: Result<Board, ReadError>) -> Item {
        match board {
            Ok(board) => Item::Record(Record { line, board, answer: None, text: None }),
            Err(cause) => Item::Unreadable(Problem::new(line, cause)),
        }
    }

    pub(super) fn answered(self, answer: Result<Board, ReadError>) -> Item {
        let Item::Record(record) = self else { return self };
        Item::Record(Record { answer: Some(answer.into()), ..record })
    }

    /// A record is unreadable if its answer is, unless answers may be anything or missing.
    pub(super) fn check_answer(&mut self, may_be_anything: bool) {
        let Item::Record(Record { line, answer, text, .. }) = self else { return };
        match answer.as_deref() {
            Some(Err(ReadError::NoAnswer)) if may_be_anything => *answer = None,
            Some(Err(cause)) if !may_be_anything => {
                let cause = ReadError::InAnswer(cause.clone().into());
                *self = Item::Unreadable(Problem { line: *line, cause, text: text.take() });
            }
            _ => {}
        }
    }

    pub(super) fn keep_text(&mut self, own: RecordText) {
        if let Item::Record(Record { text, .. }) | Item::Unreadable(Problem { text, .. }) = self {
            *text = Some(own);
        }
    }

    /// What it is in a file of boards of this size. If the user has said so, no other is read.
    pub(super) fn held_to(self, size: Size, is_told: bool) -> Item {
        match self {
            Item::Unreadable(own) if is_told || !size.is_of_exercises() => {
                Item::Unreadable(Problem { cause: own.cause.on(size), ..own })
            }
            Item::Record(Record { line, board, text, .. })
                if is_told && board.grid.size().side() != size.side() =>
            {
                let cause = ReadError::UnwantedSize(board.grid.size(), size);
                Item::Unreadable(Problem { line, cause, text })
            }
            Item::Record(own) if is_told && !size.has_usual_blocks() => {
                let shaped = Grid::empty(size).with_stated_rules(own.board.grid.stated_rules());
                let Ok(shaped) = shaped else { return Item::Record(own) };
                Item::Record(Record { board: own.board.under(&shaped), ..own })
            }
            other => other,
        }
    }

    #[inline]
    pub fn record(&self) -> Option<&Record> {
        if let Item::Record(record) = self { Some(record) } else { None }
    }

    /// Whether it is a record, readable or not.
    #[inline]
    pub fn counts_as_board(&self) -> bool {
        matches!(self, Item::Record(_) | Item::Unreadable(_))
    }
}
