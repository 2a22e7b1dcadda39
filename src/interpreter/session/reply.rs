use std::io;

use crate::interpreter::syntax::{Catalog, Diagnostic, Signature, Topic};
use crate::interpreter::values::Value;
use crate::puzzle::grid::{Cell, Game, Grid, Notation, Size, Symbol};
use crate::puzzle::solve::Diagnosis;
use crate::puzzle::techniques::lessons::Lesson;
use crate::puzzle::techniques::{FullRating, Position, Rating, Step, Technique};

/// What a statement has to say, before it is put into words.
pub enum Reply<'a> {
    Message(&'a str),
    /// A message with no line end.
    Fragment(&'a str),
    Value(&'a Value),
    /// A value that stands for itself or more, and is printed with a `+`.
    AtLeast(&'a Value),
    FullRating(&'a FullRating),
    Diagnosis {
        diagnosis: &'a Diagnosis,
        grid: &'a Grid,
        notation: Notation,
    },
    Marks {
        view: PositionView<'a>,
        givens: &'a Grid,
    },
    /// The pencil marks of one symbol.
    Places {
        view: PositionView<'a>,
        givens: &'a Grid,
        symbol: Symbol,
    },
    Hint {
        view: PositionView<'a>,
        givens: &'a Grid,
        step: &'a Step,
        stage: HintStage,
    },
    /// `number` is its place in an explanation.
    Step {
        view: PositionView<'a>,
        step: &'a Step,
        number: Option<usize>,
    },
    /// One step, or a run of singles, on one line.
    Brief {
        view: PositionView<'a>,
        steps: &'a [Step],
    },
    /// The end of an explanation: each technique with its count, and the cells that stay empty.
    Tally {
        counts: &'a [(Technique, usize)],
        rating: Rating,
        /// Whether nested chains were tried.
        is_full: bool,
        position: &'a Position,
    },
    Lesson {
        lesson: &'a Lesson,
        notation: Notation,
    },
    /// What is wrong with the grid, if it is illegal.
    Check(Option<&'a str>),
    Rules(&'a Grid),
    Grid(GridView<'a>),
    Help(HelpPage),
    /// The text of the statement that is about to run.
    Statement(&'a str),
    /// Something that was done to the input, and that whoever gave it should know.
    Warning(&'a str),
    /// The script's own text for standard error, with any line end that it is to have.
    Aside(&'a str),
    /// Advice for a person at the prompt, which is no part of a transcript.
    Note(&'a str),
}

impl Reply<'_> {
    pub fn line_end(&self) -> &'static str {
        if matches!(self, Reply::Fragment(_)) { "" } else { "\n" }
    }

    /// Whether it is what the statement was asked for, and not something said beside that.
    pub fn is_answer(&self) -> bool {
        !matches!(self, Reply::Statement(_) | Reply::Warning(_) | Reply::Aside(_) | Reply::Note(_))
    }
}

#[derive(Clone, Copy)]
pub enum HelpPage {
    Overview(&'static Catalog),
    Topic(&'static Topic),
    Entry(&'static Signature),
    Techniques,
    /// How to play a grid of this size.
    Game(Size),
}

/// A position, and how its cells are to be named.
#[derive(Clone, Copy)]
pub struct PositionView<'a> {
    pub position: &'a Position,
    pub notation: Notation,
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    Where,
    Technique,
    Reason,
}

#[derive(Clone, Copy)]
pub struct GridView<'a> {
    pub game: &'a Game,
    pub last_change: Option<Cell>,
    pub coords: bool,
    pub notation: Notation,
    /// With either of these, it gets the drawing for players and not the exercise's.
    pub is_played: bool,
    pub marks: bool,
}

/// Takes replies and errors as they come.
pub trait Sink {
    fn reply(&mut self, reply: Reply<'_>) -> io::Result<()>;
    fn shows_notes(&self) -> bool {
        false
    }
    /// What it would write to a file for this answer.
    fn words(&self, reply: &Reply<'_>) -> String;
    fn error(&mut self, diagnostic: &Diagnostic) -> io::Result<()>;
}
