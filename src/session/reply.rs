use std::io;

use crate::eval::Value;
use crate::grid::{Cell, Conflict, Game, Grid, Notation};
use crate::lang::Diagnostic;
use crate::lang::table::Subject;
use crate::solve::Diagnosis;

/// What a statement has to say, before it is put into words.
pub enum Reply<'a> {
    Message(&'a str),
    Value(&'a Value),
    /// A value that stands for itself or more, and is printed with a `+`.
    AtLeast(&'a Value),
    Diagnosis {
        diagnosis: &'a Diagnosis,
        grid: &'a Grid,
        notation: Notation,
    },
    Check(Result<(), Conflict>),
    Grid(GridView<'a>),
    Help(Subject),
    /// The text of the statement that is about to run.
    Statement(&'a str),
    /// Something that was done to the input, and that whoever gave it should know.
    Warning(&'a str),
    /// Advice for a person at the prompt, which is no part of a transcript.
    Note(&'a str),
}

#[derive(Clone, Copy)]
pub struct GridView<'a> {
    pub game: &'a Game,
    pub last_change: Option<Cell>,
    pub coords: bool,
}

/// Takes replies and errors as they come.
pub trait Sink {
    fn reply(&mut self, reply: Reply<'_>) -> io::Result<()>;
    fn error(&mut self, diagnostic: &Diagnostic) -> io::Result<()>;
}
