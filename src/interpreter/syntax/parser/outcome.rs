use nom::error::{ErrorKind, ParseError};

use crate::interpreter::syntax::Fault;

pub type Outcome<'a, T> = nom::IResult<&'a str, T, Problem>;

#[derive(Debug)]
pub enum Problem {
    /// This alternative does not apply; another may.
    Mismatch,
    Wrong(Fault),
    /// So many brackets, or else a `"""`, are still open where the text ends.
    Unfinished(Fault, usize),
}

impl ParseError<&str> for Problem {
    fn from_error_kind(_: &str, _: ErrorKind) -> Problem {
        Problem::Mismatch
    }

    fn append(_: &str, _: ErrorKind, other: Problem) -> Problem {
        other
    }
}

/// A fault that no other alternative can mend.
pub fn wrong(fault: Fault) -> nom::Err<Problem> {
    nom::Err::Failure(Problem::Wrong(fault))
}
