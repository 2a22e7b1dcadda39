//! Expressions. They change no grid, so `filter` evaluates them on many threads.

use crate::interpreter::commands;
use crate::interpreter::session::Scope;
use crate::interpreter::syntax::ast::{Expr, ExprKind, Operator};
use crate::interpreter::syntax::{Fault, Signature, Span, Text, limits};
use crate::interpreter::values::{Argument, Sequence, Value, number};
use crate::support::wording::quote;

impl Scope<'_> {
    #[inline]
    pub fn evaluate(&self, expr: &Expr) -> Result<Value, Fault> {
        match &expr.kind {
            ExprKind::Integer(number) => Ok(Value::Integer(*number)),
            ExprKind::Variable(name) => match self.variables.get(name) {
                Some(value) => Ok(value.clone()),
                None => (self.context.preset(name.text()))
                    .ok_or_else(|| self.unset_variable(name.text(), expr.span)),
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
            ExprKind::Variable(name) => match self.variables.get(name)? {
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

    pub fn condition(&self, expr: &Expr) -> Result<bool, Fault> {
        match self.evaluate(expr)? {
            Value::Boolean(truth) => Ok(truth),
            other => Err(other.mismatch("true or false", expr.span)),
        }
    }

    fn evaluate_compound(&self, expr: &Expr) -> Result<Value, Fault> {
        match &expr.kind {
            ExprKind::Integer(_) | ExprKind::Variable(_) | ExprKind::Text(_) => self.evaluate(expr),
            ExprKind::Decimal(number) => Ok(Value::Decimal(*number)),
            ExprKind::Boolean(truth) => Ok(Value::Boolean(*truth)),
            ExprKind::Template(pieces) => self.template(pieces, expr.span).map(Value::Text),
            ExprKind::Folder(folder) => {
                let set = self.variables.get(&folder.0).cloned();
                Ok(set.unwrap_or_else(|| Value::Text(folder.1.clone())))
            }
            ExprKind::Call(function, arguments) => {
                self.call(function, arguments).map_err(|fault| fault.or_at(expr.span))
            }
            ExprKind::Not(operand) => Ok(Value::Boolean(!self.condition(operand)?)),
            ExprKind::Negate(operand) => {
                let negated = self.evaluate(operand)?.number(operand.span)?.negate();
                negated.map(Value::from).map_err(|cause| Fault::new(expr.span, cause))
            }
            ExprKind::Arithmetic(first, others) => {
                let mut result = self.evaluate(first)?.number(first.span)?;
                for (operator, operand) in others {
                    let right = self.evaluate(operand)?.number(operand.span)?;
                    let failed = |cause| Fault::new(first.span.through(operand.span), cause);
                    result = result.apply(*operator, right).map_err(failed)?;
                }
                Ok(result.into())
            }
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
                left.compare(*comparison, &right, [sides[0].span, sides[1].span])
                    .map(Value::Boolean)
            }
            ExprKind::Range(ends) => {
                let end = |end: &Expr| self.evaluate(end)?.integer(end.span);
                Ok(Sequence::Range(end(&ends[0])?..end(&ends[1])?).into())
            }
        }
    }

    fn call(&self, function: &Signature, arguments: &[Expr]) -> Result<Value, Fault> {
        let mut values = Vec::with_capacity(arguments.len());
        for (place, expr) in function.places(arguments.len()).zip(arguments) {
            values.push(self.argument(place, expr)?);
        }
        self.budget.check()?;
        commands::evaluate(function, self, values).map(|answer| answer.value)
    }

    #[inline]
    pub(super) fn argument(&self, parameter: usize, expr: &Expr) -> Result<Argument, Fault> {
        Ok(Argument::written(parameter, self.evaluate(expr)?, expr, self.variables))
    }

    pub(super) fn template(&self, pieces: &[Expr], span: Span) -> Result<Text, Fault> {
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
    fn unset_variable(&self, name: &str, span: Span) -> Fault {
        let meant = crate::support::wording::nearest(name, self.variables.names());
        Fault::new(span, format!("the variable {} is not set", quote(name)))
            .help("`let NAME = EXPR` sets one; in '…' a `$` is only a `$`")
            .help_if(meant.map(|meant| format!("did you mean `${meant}`?")))
    }
}
