use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::history::History;
use super::{AnswerFile, Context, GridView, HintStage, OpenFile, Play, Scope};
use crate::interpreter::syntax::ast::Block;
use crate::interpreter::syntax::{Catalog, Definitions, Fault, Names, Span};
use crate::interpreter::values::Variables;
use crate::puzzle::grid::Notation;
use crate::puzzle::techniques::{Method, Position, Step};
use crate::support::budget::Budget;

#[derive(Clone, Copy, Debug, Default)]
pub struct Policy {
    /// Go on after a failed statement, inside loops too.
    pub keep_going: bool,
    /// Show each statement before its answer.
    pub echo: bool,
    /// The number of `quiet` statements that are running.
    pub quiet: usize,
    /// Write no files: the statements have run once already.
    pub dry_run: bool,
    /// How places are named, unless a command says otherwise.
    pub notation: Notation,
    pub method: Method,
}

pub struct Session {
    pub names: Names,
    pub policy: Policy,
    pub context: Context,
    pub variables: Variables,
    pub definitions: Definitions,
    /// The scripts that `source` can run, by identity.
    pub included: HashMap<PathBuf, Arc<Block>>,
    pub history: History,
    pub hinted: Option<Rc<LastHint>>,
    /// The message of the last `try`, if it failed.
    pub failure: String,
    pub open_file: Option<Rc<OpenFile>>,
    pub output: Option<AnswerFile>,
    pub outputs_begun: usize,
    /// Whether the prompt is to redraw the grid after each change.
    pub is_watching: bool,
    pub play: Option<Play>,
    /// Whether the grid is drawn with its candidates.
    pub shows_marks: bool,
    /// What `record` has asked the prompt to write.
    pub recording: Option<Recording>,
}

/// The grid and all that goes with it, to be put back later.
pub struct Snapshot(History, Option<Rc<LastHint>>, Option<Rc<OpenFile>>);

/// A hint that is asked for again gives away more.
pub struct LastHint {
    pub position: Position,
    pub step: Step,
    pub stage: HintStage,
}

pub struct Recording {
    pub path: PathBuf,
    pub span: Span,
    pub force: bool,
}

impl Session {
    pub fn new(catalog: &'static Catalog, context: Context, policy: Policy) -> Session {
        Session {
            names: Names::new(catalog),
            policy,
            context,
            variables: Variables::default(),
            definitions: Definitions::default(),
            included: HashMap::new(),
            history: History::default(),
            hinted: None,
            failure: String::new(),
            open_file: None,
            output: None,
            outputs_begun: 0,
            is_watching: false,
            play: None,
            shows_marks: false,
            recording: None,
        }
    }

    pub fn scope<'a>(&'a self, budget: &'a Budget) -> Scope<'a> {
        let game = self.history.game();
        Scope {
            game,
            grid: &game.grid,
            history: &self.history,
            failure: &self.failure,
            notation: self.policy.notation,
            method: self.policy.method,
            play: self.play.as_ref(),
            context: &self.context,
            budget,
        }
    }

    pub fn begin_output(&mut self, mut file: AnswerFile) {
        file.quiet = self.policy.quiet;
        (self.output, self.outputs_begun) = (Some(file), self.outputs_begun + 1);
    }

    /// Gives a warning if the file is not written.
    pub fn end_output(&mut self) -> Result<Option<String>, Fault> {
        self.output.take().map_or(Ok(None), AnswerFile::end)
    }

    pub fn set_output_incomplete(&mut self, is_incomplete: bool) {
        self.output.iter_mut().for_each(|file| file.is_incomplete = is_incomplete);
    }

    #[inline]
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.history.clone(), self.hinted.clone(), self.open_file.clone())
    }

    #[inline]
    pub fn restore(&mut self, Snapshot(history, hinted, open_file): Snapshot) {
        (self.history, self.hinted, self.open_file) = (history, hinted, open_file);
    }

    pub fn view(&self) -> GridView<'_> {
        let (game, last_change) = (self.history.game(), self.history.last_change());
        let (notation, is_played, marks) =
            (self.policy.notation, self.is_playing(), self.shows_marks);
        GridView { game, last_change, coords: false, notation, is_played, marks }
    }

    #[inline]
    pub fn is_playing(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.givens == self.history.game().givens)
    }
}
