//! Control flow, and what becomes of a failure.

use std::cell::RefCell;
use std::io;
use std::sync::Arc;

use crate::interpreter::commands;
use crate::interpreter::session::{Outcome, Reply, Scope, Session, Shell, Sink, Stop};
use crate::interpreter::syntax::ast::{
    Arm, Command, Definition, Expr, ExprKind, Include, Statement, StatementKind,
};
use crate::interpreter::syntax::{
    self, Diagnostic, Fault, FaultKind, Given, Name, Signature, Site, Span, Text, limits,
};
use crate::interpreter::values::{Argument, Value};
use crate::support::budget::Budget;
use crate::support::status::Status;

/// The most callers that an error names.
const CALLERS_SHOWN: usize = 3;

/// What runs after a statement that succeeded.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Next,
    Break,
    Continue,
    Return,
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

/// Runs a top-level statement. If it fails, the grid is as it was. An error is the sink's own.
pub fn execute(
    statement: &Statement,
    session: &mut Session,
    budget: &Budget,
    sink: &mut dyn Sink,
) -> io::Result<Ending> {
    let keep_going = session.policy.keep_going;
    let shell = Shell { session, budget, span: statement.site.span, sink: RefCell::new(sink) };
    let mut run = Run { shell, calls: Vec::new(), keep_going, worst: Status::DONE };
    match run.atomically(|run| run.statement(statement)) {
        Ok(_) => Ok(Ending::Finished(run.worst)),
        Err(Stop::Quit(status)) => Ok(Ending::Quit(status.max(run.worst))),
        Err(Stop::Sink(error)) => Err(error),
        Err(Stop::Fault(fault)) => run.fail(&fault.within(&statement.site.source)),
        Err(Stop::Failed(diagnostic)) => run.fail(&diagnostic),
    }
}

/// One top-level statement under way.
struct Run<'a> {
    shell: Shell<'a>,
    /// The commands and `source` statements that are running, outermost first.
    calls: Vec<Site>,
    /// The session's policy, except inside `try`.
    keep_going: bool,
    worst: Status,
}

impl Run<'_> {
    fn fail(&mut self, diagnostic: &Diagnostic) -> io::Result<Ending> {
        self.shell.sink.get_mut().error(diagnostic)?;
        let status = diagnostic.kind.status().max(self.worst);
        let gave_up = matches!(diagnostic.kind, FaultKind::GaveUp(_));
        Ok(if gave_up { Ending::GaveUp(status) } else { Ending::Failed(status) })
    }

    fn scope(&self) -> Scope<'_> {
        self.shell.scope()
    }

    /// Rolls the grid back if `work` fails.
    fn atomically(&mut self, work: impl FnOnce(&mut Self) -> Outcome<Flow>) -> Outcome<Flow> {
        let before = self.shell.session.history.clone();
        let outcome = work(self);
        if matches!(outcome, Err(Stop::Fault(_) | Stop::Failed(_))) {
            self.shell.session.history = before;
        }
        outcome
    }

    fn block(&mut self, statements: &[Statement]) -> Outcome<Flow> {
        for statement in statements {
            match self.statement(statement) {
                Ok(Flow::Next) => {}
                // A limit would only be met again, so it ends the whole top-level statement.
                Err(Stop::Failed(diagnostic))
                    if self.keep_going
                        && matches!(diagnostic.kind, FaultKind::Error | FaultKind::Assertion) =>
                {
                    self.worst = self.worst.max(diagnostic.kind.status());
                    self.shell.sink.get_mut().error(&diagnostic).map_err(Stop::Sink)?;
                }
                other => return other,
            }
        }
        Ok(Flow::Next)
    }

    fn statement(&mut self, statement: &Statement) -> Outcome<Flow> {
        self.dispatch(statement).map_err(|stop| self.locate(stop, &statement.site))
    }

    #[cold]
    fn locate(&self, stop: Stop, site: &Site) -> Stop {
        let Stop::Fault(fault) = stop else { return stop };
        let mut diagnostic = fault.or_at(site.span).within(&site.source);
        let mut callers: Vec<Site> = self.calls.iter().rev().cloned().collect();
        callers.dedup_by(|one, other| {
            one.span == other.span && Arc::ptr_eq(&one.source, &other.source)
        });
        callers.truncate(CALLERS_SHOWN);
        diagnostic.callers = callers;
        Stop::Failed(Box::new(diagnostic))
    }

    fn dispatch(&mut self, statement: &Statement) -> Outcome<Flow> {
        let site = &statement.site;
        self.shell.budget.check()?;
        if self.shell.session.policy.echo
            && !matches!(statement.kind, StatementKind::Try(_) | StatementKind::Deferred(_))
        {
            self.shell.reply(Reply::Statement(site.text()))?;
        }
        match &statement.kind {
            StatementKind::Let(name, Expr { kind: ExprKind::Template(pieces), span })
                if self.append(name, pieces, *span)? => {}
            StatementKind::Let(name, expr) => {
                let value = self.scope().evaluate(expr)?;
                self.shell.session.variables.set(name, value);
            }
            StatementKind::Command(command) => self.command(command, site)?,
            StatementKind::Assert(condition) => self.scope().assert(condition)?,
            StatementKind::Def(definition) => {
                let definitions = &mut self.shell.session.definitions;
                definitions.insert(definition.name.slot(), Arc::clone(definition));
            }
            StatementKind::Source(include) => self.source(include, site)?,
            StatementKind::Break => return Ok(Flow::Break),
            StatementKind::Continue => return Ok(Flow::Continue),
            StatementKind::Return => return Ok(Flow::Return),
            StatementKind::If { arms, otherwise } => {
                return limits::with_stack(|| self.conditional(arms, otherwise));
            }
            StatementKind::For { variable, sequence, body } => {
                return limits::with_stack(|| self.for_loop(variable, sequence, body));
            }
            StatementKind::While { condition, body } => {
                return limits::with_stack(|| self.while_loop(condition, body));
            }
            StatementKind::Deferred(count) => {
                let statements = syntax::read_again(site, *count, &mut self.shell.session.names);
                return self.block(&statements);
            }
            StatementKind::Try(inner) => return self.attempt(inner),
        }
        Ok(Flow::Next)
    }

    /// Carries out `let s = "$s…"` without copying the text, and says whether it was that.
    fn append(&mut self, name: &Name, pieces: &[Expr], span: Span) -> Result<bool, Fault> {
        let is_first = matches!(&pieces[0].kind, ExprKind::Variable(first) if first == name);
        if !is_first || !matches!(self.shell.session.variables.own(name), Some(Value::Text(_))) {
            return Ok(false);
        }
        let more = self.scope().template(&pieces[1..], span)?;
        if let Some(Value::Text(text)) = self.shell.session.variables.own(name) {
            Text::check_growth(text.len(), more.len(), span)?;
            text.push(&more);
        }
        Ok(true)
    }

    fn conditional(&mut self, arms: &[Arm], otherwise: &[Statement]) -> Outcome<Flow> {
        for arm in arms {
            let holds = self.scope().condition(&arm.condition);
            if holds.map_err(|fault| self.locate(fault.into(), &arm.site))? {
                return self.block(&arm.body);
            }
        }
        self.block(otherwise)
    }

    fn for_loop(&mut self, variable: &Name, items: &Expr, body: &[Statement]) -> Outcome<Flow> {
        let sequence = match self.scope().evaluate(items)? {
            Value::Sequence(sequence) => sequence,
            other => {
                let help = "`0..9` and `lines(PATH)` are sequences";
                return Err(other.mismatch("a sequence", items.span).help(help).into());
            }
        };
        for item in sequence.items(self.shell.budget, items.span)? {
            self.shell.session.variables.set(variable, item?);
            if let Some(flow) = self.turn(body, items)? {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    fn while_loop(&mut self, condition: &Expr, body: &[Statement]) -> Outcome<Flow> {
        while self.scope().condition(condition)? {
            if let Some(flow) = self.turn(body, condition)? {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    /// One turn of a loop, and what runs after the loop if this turn ends it.
    fn turn(&mut self, body: &[Statement], header: &Expr) -> Outcome<Option<Flow>> {
        self.shell.budget.check().map_err(|reason| Fault::from(reason).or_at(header.span))?;
        Ok(match self.block(body)? {
            Flow::Next | Flow::Continue => None,
            Flow::Break => Some(Flow::Next),
            Flow::Return => Some(Flow::Return),
        })
    }

    fn attempt(&mut self, inner: &Statement) -> Outcome<Flow> {
        let keep_going = std::mem::replace(&mut self.keep_going, false);
        let outcome = self.atomically(|run| run.statement(inner));
        self.keep_going = keep_going;
        let Err(Stop::Failed(diagnostic)) = &outcome else { return outcome };
        match diagnostic.kind {
            FaultKind::GaveUp(_) => outcome,
            // Caught on the way up, it could be met again exponentially often.
            FaultKind::Recursion if !self.calls.is_empty() => outcome,
            _ => {
                self.shell.sink.get_mut().error(diagnostic).map(|()| Flow::Next).map_err(Stop::Sink)
            }
        }
    }

    fn command(&mut self, command: &Command, site: &Site) -> Outcome {
        let definitions = &self.shell.session.definitions;
        match (definitions.get(&command.name.slot()).cloned(), command.builtin) {
            (Some(definition), _) => self.own_command(&definition, command, site),
            (None, Some(signature)) if signature.starts_statement() => {
                self.shell.span = site.span;
                let arguments = self.arguments(signature, command)?;
                commands::run(signature, &mut self.shell, arguments)
            }
            (None, _) => {
                let (catalog, defined) =
                    (commands::catalog(), definitions.values().map(Arc::as_ref));
                Err(syntax::unknown_command(command, catalog, defined).into())
            }
        }
    }

    fn arguments(&self, signature: &Signature, command: &Command) -> Result<Vec<Argument>, Fault> {
        let (scope, mut arguments) = (self.scope(), Vec::with_capacity(command.words.len()));
        for (place, given) in syntax::bind(signature, command)? {
            arguments.push(match given {
                Given::Word(word) => scope.argument(place, &word.expr)?,
                Given::Attached(text, span) => Argument::new(place, Value::Text(text.into()), span),
            });
        }
        Ok(arguments)
    }

    fn own_command(&mut self, definition: &Definition, command: &Command, site: &Site) -> Outcome {
        if definition.parameters.len() != command.words.len() {
            return Err(syntax::wrong_count(definition, command).into());
        }
        let values = command.words.iter().map(|word| self.scope().evaluate(&word.expr));
        let values = values.collect::<Result<Vec<Value>, Fault>>()?;
        self.shell.session.variables.enter_command();
        for (parameter, value) in definition.parameters.iter().zip(values) {
            self.shell.session.variables.set(parameter, value);
        }
        let outcome = self.call(&definition.body, site);
        self.shell.session.variables.leave_command();
        outcome
    }

    fn source(&mut self, include: &Include, site: &Site) -> Outcome {
        let script =
            include.identity.get().and_then(|identity| self.shell.session.included.get(identity));
        let script =
            script.cloned().ok_or_else(|| Fault::new(include.span, "this was not read"))?;
        self.call(&script, site)
    }

    fn call(&mut self, body: &[Statement], site: &Site) -> Outcome {
        if self.calls.len() >= limits::CALL_DEPTH {
            let message = format!("calls go deeper than the limit of {}", limits::CALL_DEPTH);
            return Err(Fault::new(site.span, message).of_kind(FaultKind::Recursion).into());
        }
        self.calls.push(site.clone());
        let outcome = limits::with_stack(|| self.atomically(|run| run.block(body)));
        self.calls.pop();
        outcome.map(drop)
    }
}
