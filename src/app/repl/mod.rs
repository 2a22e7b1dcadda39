//! The terminal: reading entries, and the commands that only it has.

mod complete;
mod editor;
mod entry;
mod highlight;
mod hint;
mod record;
mod terminal;
mod tokens;
mod vocabulary;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::interpreter::render::{Markup, Role};
use crate::interpreter::script::{Runner, Script};
use crate::interpreter::session::{Ending, Invocation, Reply, Sink};
use crate::interpreter::syntax::ast::{Block, Statement, StatementKind};
use crate::interpreter::syntax::table::{Action, PromptCommand};
use crate::interpreter::syntax::{Entry, Extent, Fault};
use crate::support::status::Status;
use record::Journal;
use terminal::Terminal;

pub struct Repl<'a> {
    runner: Runner<'a>,
    terminal: Terminal,
    interrupted: Arc<AtomicBool>,
    journal: Journal,
    watching: bool,
    has_explained_blocks: bool,
}

impl<'a> Repl<'a> {
    /// `interrupted` is the flag behind the runner's budget; `color` is for the line being edited.
    pub fn new(
        mut runner: Runner<'a>,
        interrupted: Arc<AtomicBool>,
        color: bool,
    ) -> io::Result<Repl<'a>> {
        runner.transcript.shows_notes = true;
        let terminal = Terminal::new(color, &runner.budget)?;
        let journal = Journal::default();
        Ok(Repl {
            runner,
            terminal,
            interrupted,
            journal,
            watching: false,
            has_explained_blocks: false,
        })
    }

    /// Runs `first`, and then what is typed, until `quit` or the end of the input.
    pub fn run(mut self, first: Option<Script>) -> io::Result<Status> {
        self.runner.transcript.remark(&banner())?;
        let mut quit = match first {
            Some(script) => {
                let entry = script.parse(&mut self.runner.session.names);
                self.run_entry(entry, Extent::File)?
            }
            None => None,
        };
        while quit.is_none() {
            quit = self.read_and_run()?;
        }
        self.runner.transcript.flush()?;
        Ok(quit.unwrap_or_default())
    }

    /// Gives the exit status, if the entry ends the session.
    fn run_entry(&mut self, entry: Entry, extent: Extent) -> io::Result<Option<Status>> {
        self.interrupted.store(false, Ordering::Relaxed);
        let whole_budget = self.runner.budget.limited_to(self.runner.timeout);

        let statements: Block =
            self.runner.prepare(entry, extent, &whole_budget)?.unwrap_or_default();
        for (number, statement) in statements.iter().enumerate() {
            let session = &mut self.runner.session;
            let (game, variables) = (session.view().game.clone(), session.variables.clone());
            let seed_state = session.context.seed_state.get();
            let ending = if let Some(outcome) = self.own_command(statement) {
                outcome?
            } else {
                let each = self.runner.budget.limited_to(self.runner.timeout);
                let budget = if extent == Extent::File { &whole_budget } else { &each };
                let ending =
                    self.runner.session.run(statement, budget, &mut self.runner.transcript)?;
                if ending == Ending::Finished(Status::DONE) {
                    self.journal.add(statement, statements.get(number + 1));
                    let has_drawn = self.runner.session.context.seed_state.get() != seed_state;
                    self.journal.seed = self.journal.seed.or(has_drawn.then_some(seed_state.seed));
                }
                ending
            };
            match ending {
                Ending::Quit(status) => return Ok(Some(status)),
                Ending::Finished(_)
                    if self.watching && *self.runner.session.view().game != game =>
                {
                    self.draw()?
                }
                Ending::Finished(_) => {}
                Ending::Failed(_) | Ending::GaveUp(_) => {
                    // A statement that fails leaves no trace, so `record` can leave it out.
                    self.runner.session.variables = variables;
                    self.runner.session.context.seed_state.set(seed_state);

                    if !self.runner.session.policy.keep_going || matches!(ending, Ending::GaveUp(_))
                    {
                        break;
                    }
                }
            }
        }
        Ok(None)
    }

    /// Carries out the statement, if it is one of the REPL's own.
    fn own_command(&mut self, statement: &Statement) -> Option<io::Result<Ending>> {
        let StatementKind::Command(command) = &statement.kind else { return None };
        let session = &self.runner.session;
        let spec =
            command.builtin.filter(|_| !session.definitions.contains_key(&command.name.slot()))?;
        let Action::Prompt(which) = spec.action else { return None };
        let call = Invocation::new(
            spec,
            command,
            statement.site.span,
            &session.scope(&self.runner.budget),
        );
        let outcome = call.and_then(|call| match which {
            PromptCommand::Watch => self.watch(&call),
            PromptCommand::Record => self.journal.record(&call, &self.runner),
        });
        Some(match outcome {
            Ok(message) => {
                let drawn = if which == PromptCommand::Watch && self.watching {
                    self.draw()
                } else {
                    Ok(())
                };
                drawn.and_then(|()| self.note(&message)).map(|()| Ending::Finished(Status::DONE))
            }
            Err(fault) => {
                let shown = self.runner.transcript.error(&fault.within(&statement.site.source));
                shown.map(|()| Ending::Failed(Status::ERROR))
            }
        })
    }

    fn watch(&mut self, call: &Invocation) -> Result<String, Fault> {
        self.watching =
            call.arguments.first().map_or(Ok(0), |word| word.choice(&["on", "off"]))? == 0;
        let state = if self.watching {
            "is redrawn after each change, until `watch off`"
        } else {
            "is no longer redrawn"
        };
        Ok(format!("the grid {state}"))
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
