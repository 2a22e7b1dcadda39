//! Control flow, and what becomes of a failure.

use std::io;
use std::sync::Arc;

use super::{Ending, Reply, Run};
use crate::interpreter::eval::Scope;
use crate::interpreter::syntax::ast::{
    Arm, Command, Definition, Expr, Include, Statement, StatementKind,
};
use crate::interpreter::syntax::{self, Diagnostic, Fault, FaultKind, Name, Site, limits};
use crate::interpreter::values::Value;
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

/// Why statements stop running.
pub(super) enum Stop {
    /// Fresh from a statement, which has yet to add its source.
    Fault(Fault),
    Failed(Box<Diagnostic>),
    Quit(Status),
    Sink(io::Error),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Stop {
        Stop::Fault(fault)
    }
}

impl Run<'_> {
    pub(super) fn top_level(&mut self, statement: &Statement) -> io::Result<Ending> {
        match limits::with_stack(|| self.atomically(|run| run.statement(statement))) {
            Ok(_) => Ok(Ending::Finished(self.worst)),
            Err(Stop::Quit(status)) => Ok(Ending::Quit(status.max(self.worst))),
            Err(Stop::Sink(error)) => Err(self.worst.kept_in(error)),
            Err(Stop::Fault(fault)) => self.fail(&fault.within(&statement.site.source)),
            Err(Stop::Failed(diagnostic)) => self.fail(&diagnostic),
        }
    }

    fn fail(&mut self, diagnostic: &Diagnostic) -> io::Result<Ending> {
        let status = diagnostic.kind.status().max(self.worst).after(self.sink.error(diagnostic))?;
        let gave_up = matches!(diagnostic.kind, FaultKind::GaveUp(_));
        Ok(if gave_up { Ending::GaveUp(status) } else { Ending::Failed(status) })
    }

    pub(super) fn scope(&self) -> Scope<'_> {
        self.session.scope(self.budget)
    }

    pub(super) fn reply(&mut self, reply: Reply<'_>) -> Result<(), Stop> {
        self.sink.reply(reply).map_err(Stop::Sink)
    }

    pub(super) fn check_budget(&self, span: syntax::Span) -> Result<(), Fault> {
        self.budget.check().map_err(|reason| Fault::gave_up(span, reason))
    }

    /// Rolls the grid back if `work` fails.
    fn atomically(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<Flow, Stop>,
    ) -> Result<Flow, Stop> {
        let before = self.session.history.clone();
        let outcome = work(self);
        if matches!(outcome, Err(Stop::Fault(_) | Stop::Failed(_))) {
            self.session.history = before;
        }
        outcome
    }

    fn block(&mut self, statements: &[Statement]) -> Result<Flow, Stop> {
        for statement in statements {
            match self.statement(statement) {
                Ok(Flow::Next) => {}
                // A limit would only be met again, so it ends the whole top-level statement.
                Err(Stop::Failed(diagnostic))
                    if self.keep_going
                        && matches!(diagnostic.kind, FaultKind::Error | FaultKind::Assertion) =>
                {
                    self.worst = self.worst.max(diagnostic.kind.status());
                    self.sink.error(&diagnostic).map_err(Stop::Sink)?;
                }
                other => return other,
            }
        }
        Ok(Flow::Next)
    }

    fn statement(&mut self, statement: &Statement) -> Result<Flow, Stop> {
        self.dispatch(statement).map_err(|stop| self.locate(stop, &statement.site))
    }

    #[cold]
    fn locate(&self, stop: Stop, site: &Site) -> Stop {
        let Stop::Fault(fault) = stop else { return stop };
        let mut diagnostic = fault.within(&site.source);
        let mut callers: Vec<Site> = self.calls.iter().rev().cloned().collect();
        callers.dedup_by(|one, other| {
            one.span == other.span && Arc::ptr_eq(&one.source, &other.source)
        });
        callers.truncate(CALLERS_SHOWN);
        diagnostic.callers = callers;
        Stop::Failed(Box::new(diagnostic))
    }

    fn dispatch(&mut self, statement: &Statement) -> Result<Flow, Stop> {
        let site = &statement.site;
        self.check_budget(site.span)?;
        if self.session.policy.echo && !matches!(statement.kind, StatementKind::Try(_)) {
            self.reply(Reply::Statement(site.text()))?;
        }
        match &statement.kind {
            StatementKind::Let(name, expr) => {
                let value = self.scope().evaluate(expr)?;
                self.session.variables.set(name, value);
            }
            StatementKind::Command(command) => self.command(command, site)?,
            StatementKind::Assert(condition) => self.scope().assert(condition)?,
            StatementKind::Def(definition) => {
                self.session.definitions.insert(definition.name.slot(), Arc::clone(definition));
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
            StatementKind::Try(inner) => return self.attempt(inner),
        }
        Ok(Flow::Next)
    }

    fn conditional(&mut self, arms: &[Arm], otherwise: &[Statement]) -> Result<Flow, Stop> {
        for arm in arms {
            let holds = self.scope().condition(&arm.condition);
            if holds.map_err(|fault| self.locate(fault.into(), &arm.site))? {
                return self.block(&arm.body);
            }
        }
        self.block(otherwise)
    }

    fn for_loop(
        &mut self,
        variable: &Name,
        items: &Expr,
        body: &[Statement],
    ) -> Result<Flow, Stop> {
        let sequence = match self.scope().evaluate(items)? {
            Value::Sequence(sequence) => sequence,
            other => {
                let help = "`0..9` and `lines(PATH)` are sequences";
                return Err(other.mismatch("a sequence", items.span).help(help).into());
            }
        };
        for item in sequence.items(self.budget, items.span)? {
            self.session.variables.set(variable, item?);
            if let Some(flow) = self.turn(body, items)? {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    fn while_loop(&mut self, condition: &Expr, body: &[Statement]) -> Result<Flow, Stop> {
        while self.scope().condition(condition)? {
            if let Some(flow) = self.turn(body, condition)? {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    /// One turn of a loop, and what runs after the loop if this turn ends it.
    fn turn(&mut self, body: &[Statement], header: &Expr) -> Result<Option<Flow>, Stop> {
        self.check_budget(header.span)?;
        Ok(match self.block(body)? {
            Flow::Next | Flow::Continue => None,
            Flow::Break => Some(Flow::Next),
            Flow::Return => Some(Flow::Return),
        })
    }

    fn attempt(&mut self, inner: &Statement) -> Result<Flow, Stop> {
        let keep_going = std::mem::replace(&mut self.keep_going, false);
        let outcome = self.atomically(|run| run.statement(inner));
        self.keep_going = keep_going;
        let Err(Stop::Failed(diagnostic)) = &outcome else { return outcome };
        match diagnostic.kind {
            FaultKind::GaveUp(_) => outcome,
            // Caught on the way up, it could be met again exponentially often.
            FaultKind::Recursion if !self.calls.is_empty() => outcome,
            _ => self.sink.error(diagnostic).map(|()| Flow::Next).map_err(Stop::Sink),
        }
    }

    fn command(&mut self, command: &Command, site: &Site) -> Result<(), Stop> {
        let definitions = &self.session.definitions;
        match (definitions.get(&command.name.slot()).cloned(), command.builtin) {
            (Some(definition), _) => self.defined_command(&definition, command, site),
            (None, Some(spec)) => self.builtin(spec, command, site.span),
            (None, None) => {
                Err(syntax::unknown_command(command, definitions.values().map(Arc::as_ref)).into())
            }
        }
    }

    fn defined_command(
        &mut self,
        definition: &Definition,
        command: &Command,
        site: &Site,
    ) -> Result<(), Stop> {
        if definition.parameters.len() != command.words.len() {
            return Err(syntax::wrong_count(definition, command).into());
        }
        let values = command.words.iter().map(|word| self.scope().evaluate(&word.expr));
        let values = values.collect::<Result<Vec<Value>, Fault>>()?;
        self.session.variables.enter_command();
        for (parameter, value) in definition.parameters.iter().zip(values) {
            self.session.variables.set(parameter, value);
        }
        let outcome = self.call(&definition.body, site);
        self.session.variables.leave_command();
        outcome
    }

    fn source(&mut self, include: &Include, site: &Site) -> Result<(), Stop> {
        let script =
            include.identity.get().and_then(|identity| self.session.included.get(identity));
        let script =
            script.cloned().ok_or_else(|| Fault::new(include.span, "this was not read"))?;
        self.call(&script, site)
    }

    fn call(&mut self, body: &[Statement], site: &Site) -> Result<(), Stop> {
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
