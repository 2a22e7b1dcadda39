//! The commands that search for solutions.

use super::execute::Stop;
use super::{Invocation, Reply, Run};
use crate::interpreter::syntax::{Fault, Span};
use crate::puzzle::grid::{Game, Notation};
use crate::puzzle::solve::{self, Solutions};
use crate::support::wording::plural;

impl Run<'_> {
    pub(super) fn solve(&mut self, span: Span) -> Result<(), Stop> {
        let game = self.session.history.game();
        let gave_up = |reason| Fault::gave_up(span, reason);
        let (solution, is_unique) =
            match solve::solutions(&game.grid, self.budget).map_err(gave_up)? {
                Solutions::Unique(solution) => (Some(solution), true),
                Solutions::Multiple => {
                    (solve::first_solution(&game.grid, self.budget).map_err(gave_up)?, false)
                }
                Solutions::None => (None, false),
            };
        let Some(grid) = solution else {
            self.reply(Reply::Message("No solution."))?;
            return self.reply(Reply::Note("`why` says what is wrong"));
        };
        self.replace(Game { givens: game.givens.clone(), grid })?;
        if !is_unique {
            self.reply(Reply::Message("This solution is not the only one."))?;
        }
        self.reply(Reply::Note("solved; `print` shows it, and `undo` takes it back"))
    }

    pub(super) fn why(&mut self, call: &Invocation) -> Result<(), Stop> {
        let (game, notation) = (self.session.history.game(), self.notation(call)?);
        let diagnosis = solve::diagnose(game, self.budget)
            .map_err(|reason| Fault::gave_up(call.span, reason))?;
        self.sink
            .reply(Reply::Diagnosis { diagnosis: &diagnosis, grid: &game.grid, notation })
            .map_err(Stop::Sink)
    }

    pub(super) fn minimize(&mut self, span: Span) -> Result<(), Stop> {
        self.scope().solution(span)?;
        let grid = &self.session.history.game().grid;
        let minimal =
            solve::minimized(grid, self.budget).map_err(|reason| Fault::gave_up(span, reason))?;
        let note =
            format!("{} left, of {}", plural(minimal.clue_count(), "clue"), grid.clue_count());
        self.replace(Game::start(minimal))?;
        self.reply(Reply::Note(&note))
    }

    pub(super) fn notation(&self, call: &Invocation) -> Result<Notation, Fault> {
        Ok(call.choice::<Notation>("notation")?.unwrap_or(self.session.policy.notation))
    }
}
