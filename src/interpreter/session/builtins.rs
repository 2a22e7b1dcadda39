//! Sends each built-in command to its implementation, and holds those that only answer.

use std::sync::Arc;

use super::execute::Stop;
use super::invocation::Invocation;
use super::{GridView, Reply, Run};
use crate::interpreter::eval::count_limit;
use crate::interpreter::syntax::ast::Command;
use crate::interpreter::syntax::table::{Action, Builtin, Query, Spec, Subject};
use crate::interpreter::syntax::{self, Fault, Span, limits};
use crate::interpreter::values::{Argument, Value, board_of};
use crate::puzzle::grid::Game;
use crate::puzzle::techniques::Rating;
use crate::support::status::Status;
use crate::support::wording::{nearest, quote};

impl Run<'_> {
    pub(super) fn builtin(
        &mut self,
        spec: &'static Spec,
        command: &Command,
        span: Span,
    ) -> Result<(), Stop> {
        let call = || Invocation::new(spec, command, span, &self.scope());
        match spec.action {
            Action::Command(builtin) => self.carry_out(builtin, &call()?),
            Action::Query(query) if query.is_command() => self.print_query(query, &call()?),
            _ => {
                let defined = self.session.definitions.values().map(Arc::as_ref);
                Err(syntax::unknown_command(command, defined).into())
            }
        }
    }

    fn carry_out(&mut self, builtin: Builtin, call: &Invocation) -> Result<(), Stop> {
        let arguments = &call.arguments[..];
        let game = self.session.history.game();
        match builtin {
            Builtin::Set => self.set(arguments),
            Builtin::Clear => self.clear(arguments),
            Builtin::Load => self.load(call),
            Builtin::Open => self.open(call),
            Builtin::Next => self.step_through_file(1, call.span),
            Builtin::Previous => self.step_through_file(-1, call.span),
            Builtin::Save => self.save(call),
            Builtin::Solve => self.solve(call.span),
            Builtin::Why => self.why(call),
            Builtin::Minimize => self.minimize(call.span),
            Builtin::Fill => self.fill(&arguments[0]),
            Builtin::New => self.new_grid(arguments.first()),
            Builtin::Candidates => self.candidates(call),
            Builtin::Hint => self.hint(call),
            Builtin::Step => self.step(call),
            Builtin::Explain => self.explain(call),
            Builtin::Generate => self.generate(call),
            Builtin::Seed => self.seed(arguments.first()),
            Builtin::Lock => {
                self.session.history.amend(Game::start(game.grid.clone()), None);
                Ok(())
            }
            Builtin::Reset => self.replace(Game::start(game.givens.clone())),
            Builtin::Undo => require(self.session.history.undo(), "nothing to undo", call),
            Builtin::Redo => require(self.session.history.redo(), "nothing to redo", call),
            Builtin::Check => self.reply(Reply::Check(game.grid.check())),
            Builtin::Print => self.print(call),
            Builtin::Echo => self.echo(call),
            Builtin::Help => match help_subject(arguments.first())? {
                Subject::Technique(technique) => self.teach(technique, call.span),
                subject => self.reply(Reply::Help(subject)),
            },
            Builtin::Quit => {
                let code =
                    arguments.first().map(|code| code.integer_in(.., "a status from 0 to 255"));
                Err(Stop::Quit(Status::with_code(code.transpose()?.unwrap_or(0))))
            }
        }
    }

    fn print_query(&mut self, query: Query, call: &Invocation) -> Result<(), Stop> {
        let value = self.scope().query(query, &call.arguments, call.span)?;
        let is_lower_bound = match query {
            Query::Count => value == Value::Integer(count_limit(&call.arguments)?.cast_signed()),
            Query::Rating => {
                matches!(value, Value::Decimal(own) if Rating::from_decimal(own).is_some_and(Rating::is_lower_bound))
            }
            _ => false,
        };
        self.reply(if is_lower_bound { Reply::AtLeast(&value) } else { Reply::Value(&value) })?;
        if query == Query::Verify
            && value == Value::Boolean(false)
            && let Err(conflict) = board_of(&call.arguments, None)?.grid.check()
        {
            self.reply(Reply::Note(&conflict.to_string()))?;
        }
        Ok(())
    }

    fn print(&mut self, call: &Invocation) -> Result<(), Stop> {
        if ["to", "empty", "symbols"].iter().any(|option| call.has(option)) {
            return self.print_as(call);
        }
        let view = GridView { coords: call.has("coords"), ..self.session.view() };
        self.sink.reply(Reply::Grid(view)).map_err(Stop::Sink)
    }

    fn echo(&mut self, call: &Invocation) -> Result<(), Stop> {
        let words: Vec<_> = call.arguments.iter().map(|word| word.value.text()).collect();
        limits::check_text_length(words.iter().map(|word| word.len()).sum(), call.span)?;
        self.reply(Reply::Message(&words.join(" ")))?;
        match &call.arguments[..] {
            [only] => only.forgotten_dollar().map_or(Ok(()), |note| self.reply(Reply::Note(&note))),
            _ => Ok(()),
        }
    }
}

fn require(succeeded: bool, otherwise: &str, call: &Invocation) -> Result<(), Stop> {
    if succeeded { Ok(()) } else { Err(Fault::new(call.span, otherwise).into()) }
}

fn help_subject(argument: Option<&Argument>) -> Result<Subject, Fault> {
    let Some(argument) = argument else { return Ok(Subject::Everything) };
    let name = argument.value.text();
    Subject::find(&name).ok_or_else(|| {
        Fault::new(argument.span, format!("there is no help on {}", quote(&name)))
            .help("`help` alone lists what there is")
            .help_if(nearest(&name, Subject::names()).map(|name| format!("did you mean `{name}`?")))
    })
}
