use std::cell::RefCell;
use std::io;

use super::{Reply, Scope, Session, Sink};
use crate::formats::text::{Alphabet, Board, ReadError, WriteError};
use crate::interpreter::syntax::{Diagnostic, Fault, Span};
use crate::puzzle::grid::{Candidate, Cell, Game, Grid, Notation};
use crate::puzzle::transform::Transform;
use crate::support::budget::{Budget, GaveUp};
use crate::support::status::Status;

/// What a running command has to work with.
pub struct Shell<'a> {
    pub session: &'a mut Session,
    pub budget: &'a Budget,
    /// The running statement.
    pub span: Span,
    /// In a cell, so that a reply can borrow from the session.
    pub sink: RefCell<&'a mut dyn Sink>,
}

pub type Outcome<T = ()> = Result<T, Stop>;

/// Why statements stop running. Its tag is a whole word for the same reason as a `Value`'s.
#[repr(u64)]
pub enum Stop {
    /// Fresh from a statement, which has yet to add its source.
    Fault(Fault),
    Failed(Box<Diagnostic>),
    Quit(Status),
    Sink(io::Error),
}

impl Stop {
    /// Gives a fresh fault this place, unless it has one.
    pub fn or_at(self, span: Span) -> Stop {
        if let Stop::Fault(fault) = self { Stop::Fault(fault.or_at(span)) } else { self }
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Stop {
        Stop::Fault(fault)
    }
}

impl From<GaveUp> for Stop {
    fn from(reason: GaveUp) -> Stop {
        Stop::Fault(reason.into())
    }
}

impl Shell<'_> {
    pub fn game(&self) -> &Game {
        self.session.history.game()
    }

    pub fn notation(&self) -> Notation {
        self.session.policy.notation
    }

    pub fn scope(&self) -> Scope<'_> {
        self.session.scope(self.budget)
    }

    pub fn reply(&self, reply: Reply<'_>) -> Outcome {
        let quiet = self.session.policy.quiet;
        match &self.session.output {
            Some(file) if reply.is_answer() && quiet <= file.quiet => {
                Ok(file.write(&self.sink.borrow().words(&reply))?)
            }
            _ if quiet > 0 && (reply.is_answer() || matches!(reply, Reply::Note(_))) => Ok(()),
            _ => self.sink.borrow_mut().reply(reply).map_err(Stop::Sink),
        }
    }

    pub fn say(&self, message: &str) -> Outcome {
        self.reply(Reply::Message(message))
    }

    pub fn note(&self, note: &str) -> Outcome {
        self.reply(Reply::Note(note))
    }

    pub fn warn(&self, warning: &str) -> Outcome {
        self.reply(Reply::Warning(warning))
    }

    /// Starts afresh with this game, which `undo` can take back.
    pub fn replace(&mut self, game: Game) -> Outcome {
        self.session.history.record(game, Default::default(), None);
        Ok(())
    }

    /// Turns the game into a twin, with its givens, its rules and what has been deduced.
    pub fn transform(&mut self, change: impl FnOnce(Transform) -> Transform) -> Outcome {
        let transform = change(Transform::identity(self.game().grid.size()));
        let history = &mut self.session.history;
        let grid = transform.with_rules(&history.game().grid).map_err(Fault::of_call)?;
        let givens = transform.grid(&history.game().givens).under(&grid);
        let deduced = history.deduced().iter().map(|&own| transform.candidate(own)).collect();
        history.record(Game { givens, grid }, deduced, None);
        Ok(())
    }

    /// Records what steps have made of the grid: its cells, and the candidates that they removed.
    pub fn deduce(&mut self, grid: &Grid, removed: &[Candidate], last_change: Option<Cell>) {
        // In a game the givens stay, and so a deduction holds for good.
        let passing = if self.session.is_playing() { &[] } else { removed };
        let history = &mut self.session.history;
        let game = Game { givens: history.game().givens.clone(), grid: grid.eliminating(removed) };
        history.record(game, [history.deduced(), passing].concat().into(), last_change);
    }

    /// Starts afresh with a board that was read, which may have had other symbols.
    pub fn load(&mut self, board: Board) -> Outcome {
        if board.alphabet != Alphabet::Letters {
            let [from, to] =
                [board.alphabet, Alphabet::Letters].map(|own| own.range(board.grid.size()));
            let warning = format!("the symbols {from} were translated to {to}");
            self.warn(&warning)?;
        }
        if board.has_drawings {
            self.warn(&ReadError::Drawings.to_string())?;
        }
        if board.has_notes {
            self.warn(&ReadError::Notes.to_string())?;
        }
        let has_marks = board.grid.shows_marks();
        self.session.history.open(board.into_game());
        if has_marks {
            self.note("its pencil marks are kept; `candidates` shows them")
        } else {
            Ok(())
        }
    }

    /// For a grid that is written without its marks. What `step` has removed, it can find again.
    pub fn warn_of_lost_marks(&self) -> Outcome {
        let words = WriteError::MarksLeftOut.to_string();
        if self.session.history.undeduced().shows_marks() {
            return self.warn(&words);
        }
        if self.game().grid.shows_marks() { self.note(&words) } else { Ok(()) }
    }
}
