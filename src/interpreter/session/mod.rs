//! Executes statements: the grid, undo, variables. It never prints: replies go to a sink.

mod builtins;
mod editing;
mod execute;
mod history;
mod invocation;
mod opening;
mod printing;
mod reply;
mod saving;
mod setting;
mod solving;
mod teaching;

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

pub use invocation::Invocation;
pub use opening::is_puzzle_file;
pub use printing::for_print;
pub use reply::{GridView, HintStage, PositionView, Reply, Sink};

use crate::interpreter::eval::{Context, Scope};
use crate::interpreter::syntax::ast::{Block, Definition, Statement};
use crate::interpreter::syntax::{Names, Site};
use crate::interpreter::values::Variables;
use crate::puzzle::grid::Notation;
use crate::support::budget::Budget;
use crate::support::status::Status;
use history::History;

#[derive(Clone, Copy, Debug, Default)]
pub struct Policy {
    /// Go on after a failed statement, inside loops too.
    pub keep_going: bool,
    /// Show each statement before its answer.
    pub echo: bool,
    /// Write no files: the statements have run once already.
    pub dry_run: bool,
    /// How explanations name cells, unless a command says otherwise.
    pub notation: Notation,
}

#[derive(Default)]
pub struct Session {
    pub names: Names,
    pub policy: Policy,
    pub context: Context,
    pub variables: Variables,
    /// By the slot of their name.
    pub definitions: HashMap<usize, Arc<Definition>>,
    /// The scripts that `source` can run, by identity.
    pub included: HashMap<PathBuf, Arc<Block>>,
    history: History,
    hinted: Option<Box<teaching::Hinted>>,
    open_file: Option<opening::OpenFile>,
}

/// How a top-level statement ended. Its failures have gone to the sink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It ran to its end; with `keep_going`, the status is the worst met on the way.
    Finished(Status),
    Failed(Status),
    /// It was interrupted, or ran out of time.
    GaveUp(Status),
    Quit(Status),
}

impl Ending {
    pub fn status(self) -> Status {
        let (Ending::Finished(status)
        | Ending::Failed(status)
        | Ending::GaveUp(status)
        | Ending::Quit(status)) = self;
        status
    }
}

impl Session {
    pub fn new(context: Context, policy: Policy) -> Session {
        Session { context, policy, ..Session::default() }
    }

    /// Runs a top-level statement. If it fails, the grid is as it was.
    /// An error is the sink's own.
    pub fn run(
        &mut self,
        statement: &Statement,
        budget: &Budget,
        sink: &mut dyn Sink,
    ) -> io::Result<Ending> {
        let keep_going = self.policy.keep_going;
        let mut run =
            Run { session: self, sink, budget, calls: Vec::new(), keep_going, worst: Status::DONE };
        run.top_level(statement)
    }

    pub fn scope<'a>(&'a self, budget: &'a Budget) -> Scope<'a> {
        let grid = &self.history.game().grid;
        Scope {
            grid,
            removed: self.history.removed(),
            variables: &self.variables,
            context: &self.context,
            budget,
        }
    }

    pub fn view(&self) -> GridView<'_> {
        GridView {
            game: self.history.game(),
            last_change: self.history.last_change(),
            coords: false,
        }
    }
}

/// One top-level statement under way.
struct Run<'a> {
    session: &'a mut Session,
    sink: &'a mut dyn Sink,
    budget: &'a Budget,
    /// The commands and `source` statements that are running, outermost first.
    calls: Vec<Site>,
    /// The session's policy, except inside `try`.
    keep_going: bool,
    worst: Status,
}
