//! Sequences. They hold no items, but say where to get them, so that files are streamed.

use std::ops::Range;
use std::path::PathBuf;
use std::{fmt, io};

use crate::interpreter::syntax::{Fault, Span};
use crate::puzzle::grid::Grid;
use crate::support::wording::literal;

#[derive(Debug, PartialEq)]
pub enum Sequence {
    Range(Range<i64>),
    Lines(NamedFile),
    Boards(NamedFile),
    /// At most so many.
    Solutions(Grid, Option<u64>),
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
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sequence::Range(range) => write!(f, "{}..{}", range.start, range.end),
            Sequence::Boards(file) => write!(f, "boards({})", literal(&file.name)),
            Sequence::Solutions(_, None) => write!(f, "solutions"),
            Sequence::Solutions(_, Some(limit)) => write!(f, "solutions({limit})"),
            Sequence::Lines(file) => write!(f, "lines({})", literal(&file.name)),
        }
    }
}
