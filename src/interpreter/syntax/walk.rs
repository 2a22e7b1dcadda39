//! Visiting the parts of a syntax tree, in the order of the text.

use super::Site;
use super::ast::{Block, Expr, ExprKind, Statement, StatementKind};

impl Statement {
    /// Calls `visit` on this statement and on every one inside it.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Statement)) {
        self.walk_noting_try(false, &mut |statement, _| visit(statement));
    }

    /// The same, and tells it whether each is under a `try`.
    pub fn walk_noting_try<'a>(&'a self, tried: bool, visit: &mut dyn FnMut(&'a Statement, bool)) {
        visit(self, tried);
        let mut walk_all =
            |block: &'a Block| block.iter().for_each(|own| own.walk_noting_try(tried, visit));
        match &self.kind {
            StatementKind::If { arms, otherwise } => {
                arms.iter().for_each(|arm| walk_all(&arm.body));
                walk_all(otherwise);
            }
            StatementKind::For { body, .. } | StatementKind::While { body, .. } => walk_all(body),
            StatementKind::Def(definition) => walk_all(&definition.body),
            StatementKind::Quiet(inner) => inner.walk_noting_try(tried, visit),
            StatementKind::Try(inner) => inner.walk_noting_try(true, visit),
            _ => {}
        }
    }

    /// Calls `visit` on every part of its own expressions, with the line that each stands in.
    pub fn walk_expressions(&self, visit: &mut dyn FnMut(&Expr, &Site)) {
        let mut walk = |expr: &Expr, site: &Site| expr.walk(&mut |part| visit(part, site));
        let site = &self.site;
        match &self.kind {
            StatementKind::Command(command) => {
                command.words.iter().for_each(|word| walk(&word.expr, site));
            }
            StatementKind::If { arms, .. } => {
                arms.iter().for_each(|arm| walk(&arm.condition, &arm.site));
            }
            StatementKind::Change(change) => {
                change.keys.iter().chain([&change.value]).for_each(|own| walk(own, site));
            }
            StatementKind::Assert(condition, message) => {
                [condition].into_iter().chain(message.as_deref()).for_each(|own| walk(own, site));
            }
            StatementKind::For { sequence, .. } => walk(sequence, site),
            StatementKind::Let(_, expr)
            | StatementKind::While { condition: expr, .. }
            | StatementKind::Return(Some(expr)) => walk(expr, site),
            _ => {}
        }
    }
}

impl Expr {
    /// Calls `visit` on this expression and on every one inside it.
    pub fn walk(&self, visit: &mut dyn FnMut(&Expr)) {
        visit(self);
        let walk = |part: &Expr| part.walk(visit);
        match &self.kind {
            ExprKind::Map(entries) => entries.iter().flatten().for_each(walk),
            ExprKind::Item(whole, keys) => [&**whole].into_iter().chain(keys).for_each(walk),
            ExprKind::Template(parts) | ExprKind::List(parts) | ExprKind::Logic(_, parts) => {
                parts.iter().for_each(walk)
            }
            ExprKind::Call(call) => call.arguments.iter().for_each(walk),
            ExprKind::Not(operand) | ExprKind::Negate(operand) => operand.walk(visit),
            ExprKind::Arithmetic(first, others) => {
                [&**first].into_iter().chain(others.iter().map(|(_, own)| own)).for_each(walk);
            }
            ExprKind::Compare(_, sides) | ExprKind::Range(sides) => sides.iter().for_each(walk),
            _ => {}
        }
    }
}
