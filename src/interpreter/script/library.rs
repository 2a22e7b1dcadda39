//! An expression that is asked of many boards, perhaps on many threads.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use crate::formats::text::Board;
use crate::interpreter::session::{Context, Outcome, Policy, Session, Stop};
use crate::interpreter::syntax::ast::Block;
use crate::interpreter::syntax::{Definitions, Fault, Name, Names};
use crate::interpreter::values::Variables;
use crate::support::wording::cause;

/// What a script has defined and set. Unlike its session, threads can share it.
#[derive(Clone)]
pub struct Library {
    names: Names,
    definitions: Definitions,
    included: HashMap<PathBuf, Arc<Block>>,
    variables: Variables,
}

impl Library {
    pub fn of(Session { names, definitions, included, variables, .. }: Session) -> Library {
        Library { names, definitions, included, variables }
    }

    /// The variable of this name, if the script or the expression reads it and neither sets it.
    pub fn unset(&self, text: &str) -> Option<Name> {
        self.names.find(text).filter(|name| self.variables.get(name).is_none())
    }

    /// A session for one thread. It shows no answers, which would stand among the records.
    pub fn session(&self) -> Session {
        let Library { names, definitions, included, variables } = self.clone();
        let policy = Policy { quiet: 1, ..Policy::default() };
        let empty = Session::new(names.builtin, Context::repeatable(), policy);
        Session { names, definitions, included, variables, ..empty }
    }

    /// Each board starts from the same variables, and seeds `random` together with `seed`. So the
    /// answer does not depend on which boards the session has had.
    #[inline]
    pub fn ask<T>(
        &self,
        board: &Board,
        seed: u64,
        session: &mut Session,
        question: impl FnOnce(&mut Session) -> Outcome<T>,
    ) -> Result<T, Fault> {
        session.context.seed_state.start(seed, &board.grid);
        session.history.overwrite(board.givens.as_deref().unwrap_or(&board.grid), &board.grid);
        session.variables.reset_to(&self.variables);
        let outcome = question(session);
        if session.output.is_some() {
            session.set_output_incomplete(outcome.is_err());
            session.end_output()?;
        }
        outcome.map_err(|stop| match stop {
            Stop::Fault(fault) => fault,
            Stop::Failed(own) => {
                let (file, line) = (own.site.file(), own.site.position().line);
                Fault::of_call(format!("{file}:{line}: {}", own.message)).of_kind(own.kind)
            }
            Stop::Quit(_) => Fault::of_call("`quit` gives no answer"),
            Stop::Sink(error) => Fault::of_call(cause(&error)),
        })
    }
}
