//! Expressions and queries over a grid. Evaluation changes nothing.

mod assertion;
mod query;

use std::cell::Cell;

pub use query::count_limit;

use crate::interpreter::syntax::ast::{Expr, ExprKind, Operator};
use crate::interpreter::syntax::{Fault, Span, limits};
use crate::interpreter::values::{Sequence, Value, Variables, number};
use crate::puzzle::grid::{Candidate, Grid};
use crate::support::budget::Budget;
use crate::support::files::Naming;
use crate::support::random::SeedState;
use crate::support::wording::quote;

/// What a run was started with.
#[derive(Debug, Default)]
pub struct Context {
    pub arguments: Vec<String>,
    pub naming: Naming,
    /// The one thing that evaluation changes: `random` moves it on.
    pub seed_state: Cell<SeedState>,
}

impl Context {
    pub fn seeded(seed: u64) -> Context {
        Context {
            arguments: Vec::new(),
            naming: Naming::AsGiven,
            seed_state: Cell::new(SeedState::seeded(seed)),
        }
    }
}

/// All that an expression can see.
pub struct Scope<'a> {
    pub grid: &'a Grid,
    /// The candidates that `step` has removed.
    pub removed: &'a [Candidate],
    pub variables: &'a Variables,
    pub context: &'a Context,
    pub budget: &'a Budget,
}

impl Scope<'_> {
    #[inline]
    pub fn evaluate(&self, expr: &Expr) -> Result<Value, Fault> {
        match &expr.kind {
            ExprKind::Integer(number) => Ok(Value::Integer(*number)),
            ExprKind::Variable(name) => match self.variables.get(name) {
                Some(value) => Ok(value.clone()),
                None => Err(self.unset_variable(name.text(), expr.span)),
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
            ExprKind::Template(pieces) => self.template(pieces, expr.span),
            ExprKind::Folder(folder) => {
                let set = self.variables.get(&folder.0).cloned();
                Ok(set.unwrap_or_else(|| Value::Text(folder.1.clone())))
            }
            ExprKind::Call(query, arguments) => {
                let arguments = arguments.iter().map(|argument| self.argument(argument));
                self.query(*query, &arguments.collect::<Result<Vec<_>, _>>()?, expr.span)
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

    fn template(&self, pieces: &[Expr], span: Span) -> Result<Value, Fault> {
        let mut text = String::new();
        for piece in pieces {
            let value = self.evaluate(piece)?;
            let piece = value.text();
            limits::check_text_length(text.len() + piece.len(), span)?;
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

    fn check_budget(&self, span: Span) -> Result<(), Fault> {
        self.budget.check().map_err(|reason| Fault::gave_up(span, reason))
    }
}
