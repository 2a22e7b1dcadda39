//! The prompt: reading entries at a terminal, and running them.

mod complete;
mod editor;
mod entry;
mod game;
mod highlight;
mod hint;
mod history;
mod moves;
mod record;
mod terminal;
mod tokens;
mod vocabulary;

use std::io;

use super::signals::Signals;
use crate::interpreter::eval::{Ending, execute};
use crate::interpreter::render::{Markup, Role};
use crate::interpreter::script::{Runner, Script};
use crate::interpreter::session::{Reply, Sink};
use crate::interpreter::syntax::ast::{Statement, StatementKind};
use crate::interpreter::syntax::{Category, Entry, Extent, read_again};
use crate::support::status::Status;
use record::Journal;
use terminal::Terminal;

pub struct Repl<'a> {
    runner: Runner<'a>,
    terminal: Terminal,
    signals: &'a Signals,
    journal: Journal,
    /// The entries since the last one that was more than a comment.
    comment: String,
    has_explained_blocks: bool,
    has_failed_to_keep: bool,
}

impl<'a> Repl<'a> {
    /// `signals` are behind the runner's budget; `color` is for the line being edited.
    pub fn new(mut runner: Runner<'a>, signals: &'a Signals, color: bool) -> io::Result<Repl<'a>> {
        signals.ignore_repeats();
        runner.transcript.shows_notes = true;
        let context = &mut runner.session.context;
        let terminal = if context.standard_input.is_terminal() {
            context.kept_game = history::state_folder().map(|folder| folder.join("game.sdk"));
            Terminal::new(color, &runner.budget)?
        } else {
            Terminal::Piped(context.standard_input.clone(), runner.budget.clone())
        };
        let journal = Journal::default();
        Ok(Repl {
            runner,
            terminal,
            signals,
            journal,
            comment: String::new(),
            has_explained_blocks: false,
            has_failed_to_keep: false,
        })
    }

    /// Runs `first`, and then what is typed, until `quit` or the end of the input.
    pub fn run(mut self, first: Option<Script>) -> io::Result<Status> {
        self.runner.transcript.remark(&banner())?;
        let first = first.map(|script| script.parse(&mut self.runner.session.names));
        let quit = self.run_entry(first.unwrap_or_default(), Extent::File)?;
        self.runner.end_output()?;
        self.converse(quit)
    }

    fn converse(mut self, mut quit: Option<Status>) -> io::Result<Status> {
        while quit.is_none() {
            // Whoever saw an error here has had the chance to mend it.
            self.runner.session.set_output_incomplete(false);
            let before = self.game_in_play();
            quit = self.read_and_run()?;
            self.end_turn(before)?;
        }
        self.leave_game()?;
        let status = quit.unwrap_or_default().max(self.runner.end_output()?);
        if let Terminal::Editing { failure: Some(failure), .. } = &self.terminal {
            self.runner.transcript.reply(Reply::Warning(failure))?;
        }
        self.runner.transcript.flush()?;
        Ok(status)
    }

    /// Gives the exit status, if the entry ends the session.
    fn run_entry(&mut self, entry: Entry, extent: Extent) -> io::Result<Option<Status>> {
        self.signals.resume();
        let whole_budget = self.runner.budget.limited_to(self.runner.timeout);
        let statements = self.runner.prepare(entry, extent, &whole_budget)?.unwrap_or_default();
        let names = &mut self.runner.session.names;
        let whole = |statement: Statement| match statement.kind {
            StatementKind::Deferred(count) => read_again(&statement.site, count, names),
            _ => vec![statement],
        };
        let statements: Vec<Statement> = statements.into_iter().flat_map(whole).collect();
        for (number, statement) in statements.iter().enumerate() {
            let session = &mut self.runner.session;
            let (game, variables) = (session.view().game.clone(), session.variables.clone());
            let seed_state = session.context.seed_state.get();
            let each = self.runner.budget.limited_to(self.runner.timeout);
            let budget = if extent == Extent::File { &whole_budget } else { &each };
            let mut ending = execute(statement, session, budget, &mut self.runner.transcript)?;
            if self.is_for_the_prompt(statement) {
                ending = self.record_if_asked(statement)?.unwrap_or(ending);
            } else if ending == Ending::Finished(Status::DONE) {
                self.journal.add(statement, statements.get(number + 1));
                let has_drawn = self.runner.session.context.seed_state.get() != seed_state;
                self.journal.seed = self.journal.seed.or(has_drawn.then_some(seed_state.seed));
            }
            let session = &mut self.runner.session;
            match ending {
                Ending::Quit(status) => return Ok(Some(status)),
                // A game is redrawn once for the whole entry.
                Ending::Finished(_) if session.is_playing() => {}
                Ending::Finished(_) if session.is_watching && *session.view().game != game => {
                    self.draw()?
                }
                Ending::Finished(_) => {}
                Ending::Failed(_) | Ending::GaveUp(_) => {
                    // A statement that fails leaves no trace, so `record` can leave it out.
                    session.variables = variables;
                    session.context.seed_state.set(seed_state);
                    if !session.policy.keep_going || matches!(ending, Ending::GaveUp(_)) {
                        break;
                    }
                }
            }
        }
        Ok(None)
    }

    /// Whether it is a command that no script can use.
    fn is_for_the_prompt(&self, statement: &Statement) -> bool {
        let StatementKind::Command(command) = &statement.kind else { return false };
        command.builtin.is_some_and(|signature| signature.category == Category::Prompt)
            && self.runner.session.definitions.get(&command.name).is_none()
    }

    /// Gives an ending if that fails.
    fn record_if_asked(&mut self, statement: &Statement) -> io::Result<Option<Ending>> {
        let Some(recording) = self.runner.session.recording.take() else { return Ok(None) };
        match self.journal.record(recording, &self.runner.budget) {
            Ok(message) => self.note(&message).map(|()| None),
            Err(fault) => {
                let error = fault.or_at(statement.site.span).within(&statement.site.source);
                self.runner.transcript.error(&error).map(|()| Some(Ending::Failed(Status::ERROR)))
            }
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.runner.transcript.reply(Reply::Grid(self.runner.session.view()))
    }

    fn note(&mut self, text: &str) -> io::Result<()> {
        self.runner.transcript.reply(Reply::Note(text))
    }
}

fn banner() -> Markup {
    let mut banner = Markup::of(Role::Strong, concat!("sudoku ", env!("CARGO_PKG_VERSION")));
    banner.plain(". Paste a puzzle, or try ").push(Role::Command, "set 3 4 7").plain(" and ");
    banner.push(Role::Command, "print").plain(".\nType ").push(Role::Command, "help");
    banner.plain(" for the commands. Tab completes, and Ctrl-D leaves.");
    banner
}
