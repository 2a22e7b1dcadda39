//! A condition that is asked of many boards, perhaps on many threads.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use crate::interpreter::eval::holds;
use crate::interpreter::session::{Context, History, Policy, Session, Sink, Stop};
use crate::interpreter::syntax::ast::{Block, Expr};
use crate::interpreter::syntax::{Definitions, Fault, Names};
use crate::interpreter::values::Variables;
use crate::puzzle::grid::Game;
use crate::support::budget::Budget;
use crate::support::random::SeedState;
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

    /// A session for one thread. It shows no answers, which would stand among the records.
    pub fn session(&self) -> Session {
        let Library { names, definitions, included, variables } = self.clone();
        let policy = Policy { quiet: 1, ..Policy::default() };
        let empty = Session::new(names.builtin, Context::repeatable(), policy);
        Session { names, definitions, included, variables, ..empty }
    }

    /// Each game starts from the same variables, and seeds `random` itself. So the answer does not
    /// depend on which games the session has had.
    pub fn holds(
        &self,
        condition: &Expr,
        game: Game,
        session: &mut Session,
        budget: &Budget,
        sink: &mut dyn Sink,
    ) -> Result<bool, Fault> {
        let mix = |seed: u64, &value: &u8| seed.wrapping_mul(31).wrapping_add(value.into());
        session.context.seed_state.set(SeedState::seeded(game.grid.values().iter().fold(0, mix)));
        session.history = History::starting_at(game);
        session.variables.reset_to(&self.variables);
        let outcome = holds(condition, session, budget, sink);
        session.set_output_incomplete(outcome.is_err());
        session.end_output()?;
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
