//! For subcommands whose output depends on more than one board.

use std::io;

use super::Answer;
use super::answered::Provenance;
use crate::support::status::Status;

/// Says whether an answer's output is to be written.
pub type Sieve<'a> = &'a mut (dyn FnMut(Answer) -> bool + Send);

/// Takes an answer and its output, of which nothing is written.
pub type Gather<'a> = &'a mut (dyn FnMut(Answer, &[u8]) -> io::Result<()> + Send);

/// Who sees the answers, one by one in the order of the input.
#[derive(Default)]
pub enum InOrder<'a> {
    #[default]
    Nobody,
    Sieve(Sieve<'a>),
    Gather(Gather<'a>),
}

/// How a run has gone that leaves the writing for later.
pub struct Gathered {
    pub status: Status,
    /// How many records got no answer.
    pub errors: usize,
    /// That of the first input.
    pub(super) from: Provenance,
}
