//! Expressions.

use indexmap::IndexMap;

use super::run::Run;
use crate::interpreter::session::{Outcome, Session, Sink};
use crate::interpreter::syntax::ast::{Expr, ExprKind, Operator};
use crate::interpreter::syntax::{Fault, Span, Text, limits};
use crate::interpreter::values::{Measure, Sequence, Value, number};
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

impl Run<'_> {
    #[inline]
    pub fn evaluate(&mut self, expr: &Expr) -> Outcome<Value> {
        match &expr.kind {
            ExprKind::Integer(number) => Ok(Value::Integer(*number)),
            ExprKind::Variable(name) => match self.shell.session.variables.get(name) {
                Some(value) => Ok(value.clone()),
                None => (self.shell.session.context.preset(name.text()))
                    .ok_or_else(|| self.unset_variable(name.text(), expr.span).into()),
            },
            ExprKind::Text(text) => Ok(Value::Text(text.clone())),
            _ => match self.plain_integer(expr) {
                Some(number) => Ok(Value::Integer(number)),
                None => limits::with_stack(|| self.evaluate_compound(expr)),
            },
        }
    }

    /// The value of arithmetic on integers alone, which is what loops spend their time on.
    /// Anything else, errors included, is left to the general rules.
    #[inline]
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

    fn plain_arithmetic(&self, first: &Expr, others: &[(Operator, Expr)]) -> Option<i64> {
        let mut result = self.plain_integer(first)?;
        for (operator, operand) in others {
            result = number::on_integers(result, *operator, self.plain_integer(operand)?).ok()?;
        }
        Some(result)
    }

    pub fn condition(&mut self, expr: &Expr) -> Outcome<bool> {
        match self.evaluate(expr)? {
            Value::Boolean(truth) => Ok(truth),
            other => Err(other.mismatch("true or false", expr.span).into()),
        }
    }

    fn evaluate_compound(&mut self, expr: &Expr) -> Outcome<Value> {
        match &expr.kind {
            ExprKind::Integer(_) | ExprKind::Variable(_) | ExprKind::Text(_) => self.evaluate(expr),
            ExprKind::Decimal(number) => Ok(Value::Decimal(*number)),
            ExprKind::Boolean(truth) => Ok(Value::Boolean(*truth)),
            ExprKind::Template(pieces) => self.template(pieces, expr.span).map(Value::Text),
            ExprKind::List(items) => {
                Ok(Value::from(self.values(items.iter())?).checked(expr.span)?)
            }
            ExprKind::Map(entries) => self.map(entries, expr.span),
            ExprKind::Item(whole, keys) => {
                let (mut value, mut span) = (self.evaluate(whole)?, whole.span);
                for key in keys {
                    let key = (self.evaluate(key)?, key.span);
                    value = value.get(span, &key)?.ok_or_else(|| value.lacks(&key))?;
                    span = span.through(key.1);
                }
                Ok(value.checked(expr.span)?)
            }
            ExprKind::Folder(folder) => {
                let set = self.shell.session.variables.get(&folder.0).cloned();
                Ok(set.unwrap_or_else(|| Value::Text(folder.1.clone())))
            }
            ExprKind::Call(call) => self.function(call).map_err(|stop| stop.or_at(expr.span)),
            ExprKind::Not(operand) => Ok(Value::Boolean(!self.condition(operand)?)),
            ExprKind::Negate(operand) => {
                let negated = self.evaluate(operand)?.number(operand.span)?.negate();
                Ok(negated.map_err(|cause| Fault::new(expr.span, cause))?.into())
            }
            ExprKind::Arithmetic(first, others) => self.arithmetic(first, others),
            ExprKind::Logic(connective, operands) => {
                for operand in operands {
                    if self.condition(operand)? == connective.settled_by() {
                        return Ok(Value::Boolean(connective.settled_by()));
                    }
                }
                Ok(Value::Boolean(!connective.settled_by()))
            }
            ExprKind::Compare(comparison, sides) => {
                let (left, right) = (self.evaluate(&sides[0])?, self.evaluate(&sides[1])?);
                let spans = [sides[0].span, sides[1].span];
                Ok(left.compare(*comparison, &right, spans, self.shell.budget)?.into())
            }
            ExprKind::Range(ends) => {
                let mut end = |end: &Expr| Outcome::Ok(self.evaluate(end)?.integer(end.span)?);
                Ok(Sequence::Range(end(&ends[0])?..end(&ends[1])?).into())
            }
        }
    }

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
        let mut map = IndexMap::with_capacity(entries.len());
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

    pub fn values<'e>(
        &mut self,
        all: impl ExactSizeIterator<Item = &'e Expr>,
    ) -> Outcome<Vec<Value>> {
        let mut values = Vec::with_capacity(all.len());
        for expr in all {
            values.push(self.evaluate(expr)?);
        }
        Ok(values)
    }

    pub fn template(&mut self, pieces: &[Expr], span: Span) -> Outcome<Text> {
        let mut text = String::new();
        for piece in pieces {
            let value = match self.evaluate(piece)? {
                Value::Text(whole) if pieces.len() == 1 => return Ok(whole),
                other => other,
            };
            let piece = value.text();
            Text::check_growth(0, text.len() + piece.len(), span)?;
            text.push_str(&piece);
        }
        Ok(text.into())
    }

    #[cold]
    pub fn unset_variable(&self, name: &str, span: Span) -> Fault {
        let meant =
            crate::support::wording::nearest(name, self.shell.session.variables.all().into_keys());
        Fault::new(span, format!("the variable {} is not set", quote(name)))
            .help("`let NAME = EXPR` sets one; in '…' a `$` is only a `$`")
            .help_if(meant.map(|meant| format!("did you mean `${meant}`?")))
    }
}
