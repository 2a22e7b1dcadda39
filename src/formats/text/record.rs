use std::ops::Range;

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
    /// Read only with `--pairs`.
    pub answer: Option<Box<Board>>,
    /// A one-line record as it was written, with a line end, if that was asked for.
    pub text: Option<Box<[u8]>>,
}

#[derive(Debug)]
pub struct Problem {
    pub line: usize,
    pub cause: ReadError,
    /// As for a record.
    pub text: Option<Box<[u8]>>,
}

impl Problem {
    pub(super) fn new(line: usize, cause: ReadError) -> Problem {
        Problem { line, cause, text: None }
    }
}

impl Item {
    #[inline]
    pub(super) fn new(line: usize, board: Result<Board, ReadError>) -> Item {
        match board {
            Ok(board) => Item::Record(Record { line, board, answer: None, text: None }),
            Err(cause) => Item::Unreadable(Problem::new(line, cause)),
        }
    }

    /// Adds the answer to a record, which is unreadable if its answer is.
    pub(super) fn answered(self, answer: Result<Board, ReadError>) -> Item {
        let Item::Record(record) = self else { return self };
        match answer {
            Ok(answer) => Item::Record(Record { answer: Some(answer.into()), ..record }),
            Err(cause) => Item::new(record.line, Err(ReadError::InAnswer(cause.into()))),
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

    /// Whether it is a record, readable or not.
    #[inline]
    pub fn counts_as_board(&self) -> bool {
        matches!(self, Item::Record(_) | Item::Unreadable(_))
    }
}
