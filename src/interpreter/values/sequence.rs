//! Sequences. They hold no items, but say where to get them, so that files are streamed.

use std::ops::Range;
use std::path::PathBuf;
use std::{fmt, io};

use super::{Argument, Value};
use crate::formats::text::{BoardReader, ReadOptions, Record};
use crate::interpreter::eval::Scope;
use crate::interpreter::syntax::{Fault, Span, limits};
use crate::support::budget::Budget;
use crate::support::files::{self, Input, Lines};

#[derive(Debug, PartialEq)]
pub enum Sequence {
    Range(Range<i64>),
    Lines(NamedFile),
    Boards(NamedFile),
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedFile {
    pub path: PathBuf,
    /// What messages call it.
    pub name: String,
}

impl NamedFile {
    pub fn unreadable(&self, span: Span, error: &io::Error) -> Fault {
        Fault::io(span, "read", &self.name, error)
    }

    pub fn fault_at(&self, line: usize, cause: &impl fmt::Display, span: Span) -> Fault {
        Fault::new(span, format!("{}:{line}: {cause}", self.name))
    }

    pub fn has_no_board(&self, span: Span) -> Fault {
        Fault::new(span, format!("there is no board in {}", self.name))
    }

    fn boards(&self, budget: &Budget, span: Span) -> Result<Items<'_>, Fault> {
        let unreadable = move |error: io::Error| self.unreadable(span, &error);
        let mut reader =
            BoardReader::open(&self.path, ReadOptions::default(), budget).map_err(unreadable)?;
        let mut is_first = true;
        Ok(Box::new(std::iter::from_fn(move || {
            let is_first = std::mem::take(&mut is_first);
            Some(match reader.next_board() {
                Ok(Some(Ok(Record { line, board, .. }))) => match board.certain() {
                    Ok(board) => Ok(board.grid.to_line().into()),
                    Err(cause) => Err(self.fault_at(line, &cause, span)),
                },
                Ok(Some(Err(problem))) => Err(self.fault_at(problem.line, &problem.cause, span)),
                Ok(None) if is_first => Err(self.has_no_board(span)),
                Ok(None) => return None,
                Err(error) => Err(unreadable(error)),
            })
        })))
    }
}

impl Scope<'_> {
    /// The file that an argument names, which must exist.
    pub fn file(&self, argument: &Argument) -> Result<NamedFile, Fault> {
        let path = argument.path()?;
        let file = NamedFile { name: self.context.naming.name(&path), path };
        match file.path.metadata() {
            Ok(_) => Ok(file),
            Err(error) => {
                Err(file.unreadable(argument.span, &error).help_if(argument.forgotten_dollar()))
            }
        }
    }
}

pub type Items<'a> = Box<dyn Iterator<Item = Result<Value, Fault>> + 'a>;

impl Sequence {
    pub fn items(&self, budget: &Budget, span: Span) -> Result<Items<'_>, Fault> {
        match self {
            Sequence::Range(range) => Ok(Box::new(range.clone().map(Value::Integer).map(Ok))),
            Sequence::Boards(file) => file.boards(budget, span),
            Sequence::Lines(file) => {
                let unreadable = move |error: io::Error| file.unreadable(span, &error);
                let input = Input::open(&file.path, budget).and_then(files::decoded);
                let mut lines = Lines::new(input.map_err(unreadable)?, limits::TEXT_BYTES);
                Ok(Box::new(std::iter::from_fn(move || {
                    let line = lines.next_line().map_err(unreadable).transpose()?;
                    Some(line.map(|line| Value::Text(files::text_of(line).into())))
                })))
            }
        }
    }

    pub fn count(&self, budget: &Budget, span: Span) -> Result<i64, Fault> {
        match self {
            Sequence::Range(range) if range.is_empty() => Ok(0),
            Sequence::Range(range) => (range.end.checked_sub(range.start))
                .ok_or_else(|| Fault::new(span, "the length does not fit in 64 bits")),
            _ => self.items(budget, span)?.try_fold(0, |count, item| item.map(|_| count + 1)),
        }
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sequence::Range(range) => write!(f, "{}..{}", range.start, range.end),
            Sequence::Boards(file) => {
                write!(f, "boards({})", Value::from(file.name.clone()).literal())
            }
            Sequence::Lines(file) => {
                write!(f, "lines({})", Value::from(file.name.clone()).literal())
            }
        }
    }
}
