//! Control flow.

use std::io;
use std::sync::Arc;

use super::run::{Flow, Run};
use crate::interpreter::session::{Outcome, Reply, Session, Sink, Stop};
use crate::interpreter::syntax::ast::{Arm, Expr, Statement, StatementKind};
use crate::interpreter::syntax::{self, Diagnostic, Fault, FaultKind, Name, Site};
use crate::support::budget::Budget;
use crate::support::status::Status;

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
    let outputs_begun = session.outputs_begun;
    let mut run = Run::new(session, budget, sink);
    let outcome = run.atomically(|run| run.alone(statement));
    if !matches!(outcome, Err(Stop::Sink(_))) {
        for warning in run.shell.session.context.warnings.take() {
            run.shell.sink.get_mut().reply(Reply::Warning(&warning))?;
        }
    }
    match outcome {
        Ok(_) => Ok(Ending::Finished(run.worst)),
        Err(Stop::Quit(status)) => Ok(Ending::Quit(status.max(run.worst))),
        Err(Stop::Sink(error)) => Err(error),
        Err(Stop::Fault(fault)) => run.fail(&fault.within(&statement.site.source), outputs_begun),
        Err(Stop::Failed(diagnostic)) => run.fail(&diagnostic, outputs_begun),
    }
}

impl Run<'_> {
    fn fail(&mut self, diagnostic: &Diagnostic, outputs_begun: usize) -> io::Result<Ending> {
        self.report(diagnostic)?;
        self.drop_output_since(outputs_begun)?;
        let status = self.worst;
        let gave_up = matches!(diagnostic.kind, FaultKind::GaveUp(_));
        Ok(if gave_up { Ending::GaveUp(status) } else { Ending::Failed(status) })
    }

    /// Shows a failure that no `try` has caught.
    fn report(&mut self, diagnostic: &Diagnostic) -> io::Result<()> {
        self.worst = self.worst.max(diagnostic.kind.status());
        self.shell.session.set_output_incomplete(true);
        self.shell.sink.get_mut().error(diagnostic)
    }

    pub fn block(&mut self, statements: &[Statement]) -> Outcome<Flow> {
        for statement in statements {
            match self.statement(statement) {
                Ok(Flow::Next) => {}
                // A limit would only be met again, so it ends the whole top-level statement.
                Err(Stop::Failed(diagnostic))
                    if self.keep_going
                        && matches!(diagnostic.kind, FaultKind::Error | FaultKind::Assertion) =>
                {
                    self.report(&diagnostic).map_err(Stop::Sink)?;
                }
                other => return other,
            }
        }
        Ok(Flow::Next)
    }

    /// Runs a statement that is in no block.
    #[inline(never)]
    fn alone(&mut self, statement: &Statement) -> Outcome<Flow> {
        self.statement(statement)
    }

    #[inline(always)]
    fn statement(&mut self, statement: &Statement) -> Outcome<Flow> {
        self.dispatch(statement).map_err(|stop| self.locate(stop, &statement.site))
    }

    #[cold]
    fn echo(&self, Statement { site, kind }: &Statement) -> Outcome {
        use StatementKind::{Deferred, Quiet, Try};
        if matches!(kind, Try(_) | Quiet(_) | Deferred(_)) {
            Ok(())
        } else {
            self.shell.reply(Reply::Statement(site.text()))
        }
    }

    #[inline(always)]
    fn dispatch(&mut self, statement: &Statement) -> Outcome<Flow> {
        let site = &statement.site;
        self.shell.budget.check()?;
        if self.shell.session.policy.echo {
            self.echo(statement)?;
        }
        match &statement.kind {
            StatementKind::Let(name, expr) => self.assign(name, expr)?,
            StatementKind::Change(change) => self.change(change)?,
            StatementKind::Command(command) => self.command(command, site)?,
            StatementKind::Assert(condition, message) => {
                self.assert(condition, message.as_deref())?
            }
            StatementKind::Def(definition) => {
                self.shell.session.definitions.insert(Arc::clone(definition));
            }
            StatementKind::Source(include) => self.source(include, site)?,
            StatementKind::Break => return Ok(Flow::Break),
            StatementKind::Continue => return Ok(Flow::Continue),
            StatementKind::Return(value) => {
                self.returned = value.as_ref().map(|value| self.evaluate(value)).transpose()?;
                return Ok(Flow::Return);
            }
            StatementKind::If { arms, otherwise } => {
                return self.deeper(|run| run.conditional(arms, otherwise));
            }
            StatementKind::For { variable, sequence, body } => {
                return self.deeper(|run| run.for_loop(variable, sequence, body));
            }
            StatementKind::While { condition, body } => {
                return self.deeper(|run| run.while_loop(condition, body));
            }
            StatementKind::Deferred(count) => {
                let statements = syntax::read_again(site, *count, &mut self.shell.session.names);
                return self.block(&statements);
            }
            StatementKind::Quiet(inner) => return self.quietly(inner, site),
            StatementKind::Try(inner) => return self.attempt(inner),
        }
        Ok(Flow::Next)
    }

    #[inline(never)]
    fn conditional(&mut self, arms: &[Arm], otherwise: &[Statement]) -> Outcome<Flow> {
        for arm in arms {
            let holds = self.condition(&arm.condition);
            if holds.map_err(|stop| self.locate(stop, &arm.site))? {
                return self.block(&arm.body);
            }
        }
        self.block(otherwise)
    }

    #[inline(never)]
    fn for_loop(&mut self, variable: &Name, items: &Expr, body: &[Statement]) -> Outcome<Flow> {
        let sequence = self.evaluate(items)?;
        for item in sequence.items(self.shell.budget, items.span)? {
            self.shell.session.variables.set(variable, item?);
            if let Some(flow) = self.turn(body, items)? {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    #[inline(never)]
    fn while_loop(&mut self, condition: &Expr, body: &[Statement]) -> Outcome<Flow> {
        while self.condition(condition)? {
            if let Some(flow) = self.turn(body, condition)? {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    /// One turn of a loop, and what runs after the loop if this turn ends it.
    #[inline]
    fn turn(&mut self, body: &[Statement], header: &Expr) -> Outcome<Option<Flow>> {
        self.shell.budget.check().map_err(|reason| Fault::from(reason).or_at(header.span))?;
        Ok(match self.block(body)? {
            Flow::Next | Flow::Continue => None,
            Flow::Break => Some(Flow::Next),
            Flow::Return => Some(Flow::Return),
        })
    }

    #[inline(never)]
    fn quietly(&mut self, inner: &Statement, site: &Site) -> Outcome<Flow> {
        let session = &mut *self.shell.session;
        // On a pipe, a `def quiet` may have come since this was read.
        if session.names.hides_quiet && session.definitions.find("quiet").is_some() {
            let statements = syntax::read_again(site, 1, &mut session.names);
            return self.block(&statements);
        }
        session.policy.quiet += 1;
        let outcome = self.alone(inner);
        let session = &mut *self.shell.session;
        session.policy.quiet -= 1;
        session
            .output
            .iter_mut()
            .for_each(|file| file.quiet = file.quiet.min(session.policy.quiet));
        outcome
    }

    /// A statement that has failed leaves no `output` of its own behind.
    fn drop_output_since(&mut self, outputs_begun: usize) -> io::Result<()> {
        let session = &mut *self.shell.session;
        let own = session.output.take_if(|_| session.outputs_begun > outputs_begun);
        own.map_or(Ok(()), |file| self.shell.sink.get_mut().reply(Reply::Warning(&file.abandon())))
    }

    #[inline(never)]
    fn attempt(&mut self, inner: &Statement) -> Outcome<Flow> {
        let outputs_begun = self.shell.session.outputs_begun;
        let outcome = self.strictly(|run| run.atomically(|run| run.alone(inner)));
        let Err(Stop::Failed(diagnostic)) = &outcome else {
            self.shell.session.failure.clear();
            return outcome;
        };
        match diagnostic.kind {
            FaultKind::GaveUp(_) => outcome,
            // Caught on the way up, it could be met again exponentially often.
            FaultKind::Recursion if !self.calls.is_empty() => outcome,
            _ => {
                self.shell.session.failure.clone_from(&diagnostic.message);
                if self.shell.session.policy.quiet == 0 {
                    self.shell.sink.get_mut().error(diagnostic).map_err(Stop::Sink)?;
                }
                self.drop_output_since(outputs_begun).map(|()| Flow::Next).map_err(Stop::Sink)
            }
        }
    }
}
