//! The faults that show without a run, because nothing in them can vary.

use std::io;

use super::run::Run;
use crate::interpreter::session::{Outcome, Reply, Session, Sink, Stop};
use crate::interpreter::syntax::ast::{Expr, ExprKind, Statement, StatementKind};
use crate::interpreter::syntax::{Diagnostic, FaultKind, Site};
use crate::support::budget::Budget;

/// The first such fault of the statement itself. The session is one that is only checked.
pub fn constant_fault(statement: &Statement, session: &mut Session) -> Option<Diagnostic> {
    // Whatever would take long stops as soon as it asks.
    let (budget, mut sink) = (Budget::default(), Nowhere);
    budget.cancel();
    let (mut run, mut first) = (Run::new(session, &budget, &mut sink), None);
    let mut note = |outcome: Outcome, site: &Site| {
        if let Err(Stop::Fault(fault)) = outcome
            && fault.kind() == FaultKind::Error
        {
            first.get_or_insert_with(|| fault.or_at(site.span).within(&site.source));
        }
    };
    let mut done = 0..0;
    statement.walk_expressions(&mut |expr, site| {
        if !done.contains(&expr.span.range().start) && is_constant(expr) {
            done = expr.span.range();
            note(run.evaluate(expr).map(drop), site);
        }
    });
    match &statement.kind {
        StatementKind::If { arms, .. } => {
            let constant = arms.iter().filter(|arm| is_constant(&arm.condition));
            constant.for_each(|arm| note(run.condition(&arm.condition).map(drop), &arm.site));
        }
        StatementKind::While { condition, .. } | StatementKind::Assert(condition, _)
            if is_constant(condition) =>
        {
            note(run.condition(condition).map(drop), &statement.site);
        }
        StatementKind::For { sequence, .. } if is_constant(sequence) => {
            let items = run
                .evaluate(sequence)
                .and_then(|own| Ok(own.items(&budget, sequence.span).map(drop)?));
            note(items, &statement.site);
        }
        StatementKind::Command(command)
            if command.builtin.is_some_and(|own| own.stands_alone)
                && run.shell.session.definitions.get(&command.name).is_none()
                && command.words.iter().all(|word| is_constant(&word.expr)) =>
        {
            note(run.command(command, &statement.site), &statement.site);
        }
        _ => {}
    }
    first
}

fn is_constant(expr: &Expr) -> bool {
    let mut varies = false;
    expr.walk(&mut |part| {
        varies |=
            matches!(part.kind, ExprKind::Variable(_) | ExprKind::Folder(_) | ExprKind::Call(_));
    });
    !varies
}

struct Nowhere;

impl Sink for Nowhere {
    fn reply(&mut self, _: Reply<'_>) -> io::Result<()> {
        Ok(())
    }

    fn words(&self, _: &Reply<'_>) -> String {
        String::new()
    }

    fn error(&mut self, _: &Diagnostic) -> io::Result<()> {
        Ok(())
    }
}
