//! Sequences. They hold no items, but say where to get them, so that files are streamed.

use std::fmt;
use std::ops::Range;

use super::NamedFile;
use crate::puzzle::grid::Grid;
use crate::support::wording::literal;

#[derive(Debug, PartialEq)]
pub enum Sequence {
    Range(Range<i64>),
    Lines(NamedFile),
    Boards(NamedFile),
    Records(NamedFile),
    /// At most so many.
    Solutions(Grid, Option<u64>),
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sequence::Range(range) => write!(f, "{}..{}", range.start, range.end),
            Sequence::Boards(file) => write!(f, "boards({})", literal(&file.name)),
            Sequence::Solutions(_, None) => write!(f, "solutions"),
            Sequence::Solutions(_, Some(limit)) => write!(f, "solutions({limit})"),
            Sequence::Records(file) => write!(f, "records({})", literal(&file.name)),
            Sequence::Lines(file) => write!(f, "lines({})", literal(&file.name)),
        }
    }
}
