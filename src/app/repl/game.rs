//! What the prompt does in a game: it takes short moves, redraws, and keeps the game.

use std::io;

use super::{Repl, moves};
use crate::interpreter::render::game;
use crate::interpreter::session::{KeptGame, Reply, Sink};
use crate::interpreter::syntax::{Extent, Origin, Reader};
use crate::puzzle::grid::Game;
use crate::support::status::Status;
use crate::support::wording::{cause, quote};

const ASIDE: &str = "this is not your game's grid: `undo` goes back to that, and `play` plays this";

impl Repl<'_> {
    /// Starts with a `play` statement, and ends there if that fails.
    pub fn play(mut self, statement: &str) -> io::Result<Status> {
        let entry =
            Reader::read_all(Origin::named("<command>"), statement, &mut self.runner.session.names);
        self.run_entry(entry, Extent::Prompt)?;
        if self.runner.session.play.is_none() {
            self.runner.transcript.flush()?;
            return Ok(self.runner.budget.check().map_or(Status::INTERRUPTED, |()| Status::ERROR));
        }
        self.end_turn(None)?;
        self.converse(None)
    }

    /// The line as statements. `None` if it was no move but meant as one, which has been said.
    pub(super) fn with_moves_spelt_out(&mut self, line: String) -> io::Result<Option<String>> {
        let session = &self.runner.session;
        let may_be_move = session.play.is_some() && !self.starts_with_command(&line);
        let size = session.history.game().grid.size();
        let complaint = match moves::statements(&line, size).filter(|_| may_be_move) {
            None => return Ok(Some(line)),
            Some(_) if !session.is_playing() => ASIDE.to_owned(),
            Some(Ok(statements)) => return Ok(Some(statements)),
            Some(Err(part)) => format!("{} is no move; {}", quote(part), game::form_of_move(size)),
        };
        self.terminal.remember(&line);
        self.runner.transcript.complain(&complaint).map(|()| None)
    }

    /// The game, if one is on.
    pub(super) fn game_in_play(&self) -> Option<Game> {
        self.runner.session.is_playing().then(|| self.runner.session.history.game().clone())
    }

    /// Shows what an entry has made of the game that was on `before` it, and keeps that.
    pub(super) fn end_turn(&mut self, before: Option<Game>) -> io::Result<()> {
        let Some(now) = self.game_in_play() else {
            let is_unfinished = before.is_some_and(|game| !game.grid.is_complete());
            return if is_unfinished { self.note(ASIDE) } else { Ok(()) };
        };
        self.keep(&now)?;
        let Some(play) = &mut self.runner.session.play else { return Ok(()) };
        let is_new = std::mem::take(&mut play.is_new);
        let (heading, closing) = match is_new {
            true => (Some(game::heading(&now, play)), Some(game::instructions(&now))),
            false if before.as_ref() == Some(&now) => return Ok(()),
            false => (None, now.grid.is_complete().then(|| game::solved(play))),
        };
        heading.map_or(Ok(()), |text| self.runner.transcript.reply(Reply::Message(&text)))?;
        self.draw()?;
        closing.map_or(Ok(()), |text| self.runner.transcript.reply(Reply::Message(&text)))
    }

    fn keep(&mut self, game: &Game) -> io::Result<()> {
        let session = &self.runner.session;
        let (Some(path), Some(play)) = (&session.context.kept_game, &session.play) else {
            return Ok(());
        };
        let (game, shows_marks) = (game.clone(), session.shows_marks);
        let written =
            KeptGame { game, time: play.time(), hints: play.hints, shows_marks }.write(path);
        let had_failed = std::mem::replace(&mut self.has_failed_to_keep, written.is_err());
        match written {
            Ok(Some(aside)) => self.note(&format!("the other game has been moved to {aside}")),
            Err(error) if !had_failed => {
                let (path, cause) = (path.display(), cause(&error));
                let warning =
                    format!("cannot keep the game in {path}: {cause}; `save FILE.sdk` saves it");
                self.runner.transcript.reply(Reply::Warning(&warning))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn leave_game(&mut self) -> io::Result<()> {
        let is_kept = self.runner.session.context.kept_game.is_some() && !self.has_failed_to_keep;
        match self.game_in_play() {
            Some(game) if is_kept && !game.grid.is_complete() => {
                self.note("the game is kept, and `sudoku play` comes back to it")
            }
            _ => Ok(()),
        }
    }
}
