//! Expressions.

use std::fmt::Write;

use super::run::Run;
use crate::interpreter::session::{Outcome, Session, Sink};
use crate::interpreter::syntax::ast::{Comparison, Expr, ExprKind, Operator};
use crate::interpreter::syntax::{Fault, Span, Text};
use crate::interpreter::values::{Entries, Measure, Sequence, Value, number};
use crate::support::budget::Budget;
use crate::support::wording::quote;

/// Whether a condition that stands alone holds.
pub fn holds(
    expr: &Expr,
    session: &mut Session,
    budget: &Budget,
    sink: &mut dyn Sink,
) -> Outcome<bool> {
    Run::new(session, budget, sink).condition(expr)
}

/// The value of an expression that stands alone.
pub fn value_of(
    expr: &Expr,
    session: &mut Session,
    budget: &Budget,
    sink: &mut dyn Sink,
) -> Outcome<Value> {
    Run::new(session, budget, sink).evaluate(expr)
}

impl Run<'_> {
    #[inline]
    pub fn evaluate(&mut self, expr: &Expr) -> Outcome<Value> {
        match self.plain_integer(expr) {
            Some(number) => Ok(Value::Integer(number)),
            None => self.evaluate_any(expr),
        }
    }

    /// The value of arithmetic on integers alone, which is what loops spend their time on.
    /// Anything else, errors included, is left to the general rules.
    #[inline(always)]
    fn plain_integer(&self, expr: &Expr) -> Option<i64> {
        match &expr.kind {
            ExprKind::Integer(number) => Some(*number),
            ExprKind::Variable(name) => match self.shell.session.variables.get(name)? {
                Value::Integer(number) => Some(*number),
                _ => None,
            },
            ExprKind::Arithmetic(first, others) => self.plain_arithmetic(first, others),
            _ => None,
        }
    }

    #[inline(never)]
    fn plain_arithmetic(&self, first: &Expr, others: &[(Operator, Expr)]) -> Option<i64> {
        let mut result = self.plain_integer(first)?;
        for (operator, operand) in others {
            result = number::on_integers(result, *operator, self.plain_integer(operand)?).ok()?;
        }
        Some(result)
    }

    pub fn condition(&mut self, expr: &Expr) -> Outcome<bool> {
        match &expr.kind {
            ExprKind::Compare(comparison, sides) => {
                if let Some(left) = self.plain_integer(&sides[0])
                    && let Some(right) = self.plain_integer(&sides[1])
                    && let Some(holds) = comparison.holds_for(left.cmp(&right))
                {
                    return Ok(holds);
                }
                self.deeper(|run| run.comparison(*comparison, sides))
            }
            ExprKind::Logic(connective, operands) => self.deeper(|run| {
                for operand in operands {
                    if run.condition(operand)? == connective.settled_by() {
                        return Ok(connective.settled_by());
                    }
                }
                Ok(!connective.settled_by())
            }),
            _ => match self.evaluate_any(expr) {
                Ok(Value::Boolean(truth)) => Ok(truth),
                other => Err(other?.mismatch("true or false", expr.span).into()),
            },
        }
    }

    #[inline(never)]
    fn comparison(&mut self, how: Comparison, sides: &[Expr; 2]) -> Outcome<bool> {
        let (left, right) = (self.evaluate(&sides[0])?, self.evaluate(&sides[1])?);
        if let (Value::Integer(left), Value::Integer(right)) = (&left, &right)
            && let Some(holds) = how.holds_for(left.cmp(right))
        {
            return Ok(holds);
        }
        Ok(left.compare(how, &right, [sides[0].span, sides[1].span], self.shell.budget)?)
    }

    #[inline(never)]
    fn evaluate_any(&mut self, expr: &Expr) -> Outcome<Value> {
        match &expr.kind {
            ExprKind::Variable(name)
                if let Some(value) = self.shell.session.variables.get(name) =>
            {
                Ok(value.clone())
            }
            ExprKind::Text(text) => Ok(Value::Text(text.clone())),
            ExprKind::Item(whole, keys) => self.deeper(|run| run.item(whole, keys, expr.span)),
            ExprKind::Call(call) => {
                self.deeper(|run| run.function(call)).map_err(|stop| stop.or_at(expr.span))
            }
            ExprKind::Arithmetic(first, others) => self.deeper(|run| run.arithmetic(first, others)),
            _ => self.deeper(|run| run.evaluate_rest(expr)),
        }
    }

    /// Apart from `evaluate_any`, to keep that one's frame small.
    #[inline(never)]
    fn evaluate_rest(&mut self, expr: &Expr) -> Outcome<Value> {
        match &expr.kind {
            ExprKind::Text(_)
            | ExprKind::Arithmetic(..)
            | ExprKind::Item(..)
            | ExprKind::Call(_) => self.evaluate_any(expr),
            ExprKind::Variable(name) => (self.shell.session.context.preset(name.text()))
                .ok_or_else(|| self.unset_variable(name.text(), expr.span).into()),
            ExprKind::Integer(number) => Ok(Value::Integer(*number)),
            ExprKind::Decimal(number) => Ok(Value::Decimal(*number)),
            ExprKind::Boolean(truth) => Ok(Value::Boolean(*truth)),
            ExprKind::Template(pieces) => self.template(pieces, expr.span).map(Value::Text),
            ExprKind::List(items) => self.list(items, expr.span),
            ExprKind::Map(entries) => self.map(entries, expr.span),
            ExprKind::Folder(folder) => {
                let set = self.shell.session.variables.get(&folder.0).cloned();
                Ok(set.unwrap_or_else(|| Value::Text(folder.1.clone())))
            }
            ExprKind::Not(operand) => Ok(Value::Boolean(!self.condition(operand)?)),
            ExprKind::Negate(operand) => {
                let negated = self.evaluate(operand)?.number(operand.span)?.negate();
                Ok(negated.map_err(|cause| Fault::new(expr.span, cause))?.into())
            }
            ExprKind::Logic(..) | ExprKind::Compare(..) => self.condition(expr).map(Value::Boolean),
            ExprKind::Range(ends) => {
                let mut end = |end: &Expr| Outcome::Ok(self.evaluate(end)?.integer(end.span)?);
                Ok(Sequence::Range(end(&ends[0])?..end(&ends[1])?).into())
            }
        }
    }

    #[inline(never)]
    fn arithmetic(&mut self, first: &Expr, others: &[(Operator, Expr)]) -> Outcome<Value> {
        let mut result = self.evaluate(first)?;
        for (operator, operand) in others {
            if let (Value::List(_), Operator::Add) = (&result, operator) {
                result.add(
                    first.span,
                    (self.evaluate(operand)?, operand.span),
                    Measure::default(),
                )?;
                continue;
            }
            let (left, right) =
                (result.number(first.span)?, self.evaluate(operand)?.number(operand.span)?);
            let failed = |cause| Fault::new(first.span.through(operand.span), cause);
            result = left.apply(*operator, right).map_err(failed)?.into();
        }
        Ok(result)
    }

    fn map(&mut self, entries: &[[Expr; 2]], span: Span) -> Outcome<Value> {
        let mut map = Entries::default();
        for [key, item] in entries {
            let own = self.evaluate(key)?;
            if map.insert(own.key(key.span)?, self.evaluate(item)?).is_some() {
                return Err(
                    Fault::new(key.span, format!("the key {} comes twice", own.literal())).into()
                );
            }
        }
        Ok(Value::from(map).checked(span)?)
    }

    #[inline(never)]
    fn item(&mut self, whole: &Expr, keys: &[Expr], whole_span: Span) -> Outcome<Value> {
        let (mut value, mut span) = (self.evaluate(whole)?, whole.span);
        for key in keys {
            let key = (self.evaluate(key)?, key.span);
            value = value.get(span, &key)?.ok_or_else(|| value.lacks(&key))?;
            span = span.through(key.1);
        }
        Ok(value.checked(whole_span)?)
    }

    fn list(&mut self, items: &[Expr], span: Span) -> Outcome<Value> {
        let mut values = Vec::with_capacity(items.len());
        for expr in items {
            values.push(self.evaluate(expr)?);
        }
        Ok(Value::from(values).checked(span)?)
    }

    pub fn template(&mut self, pieces: &[Expr], span: Span) -> Outcome<Text> {
        let mut text = String::with_capacity(16);
        for piece in pieces {
            // A literal is not cloned, and a number gets no text of its own.
            let _ = match &piece.kind {
                ExprKind::Text(own) => text.write_str(own),
                _ => match self.evaluate(piece)? {
                    Value::Text(whole) if pieces.len() == 1 => return Ok(whole),
                    other => write!(text, "{other}"),
                },
            };
            Text::check_growth(0, text.len(), span)?;
        }
        Ok(text.into())
    }

    #[cold]
    pub fn unset_variable(&self, name: &str, span: Span) -> Fault {
        let meant = crate::support::wording::nearest(name, self.shell.session.variables.names());
        Fault::new(span, format!("the variable {} is not set", quote(name)))
            .help("`let NAME = EXPR` sets one; in '…' a `$` is only a `$`")
            .help_if(meant.map(|meant| format!("did you mean `${meant}`?")))
    }
}
