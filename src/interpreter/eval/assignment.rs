//! `let`. A value that only its variable holds is changed in place, whatever its size.

use super::run::Run;
use crate::interpreter::session::Outcome;
use crate::interpreter::syntax::ast::{Change, Expr, ExprKind, Operator};
use crate::interpreter::syntax::{Name, Text};
use crate::interpreter::values::{Measure, Value};

impl Run<'_> {
    #[inline]
    pub fn assign(&mut self, name: &Name, expr: &Expr) -> Outcome {
        let is_own = |first: &Expr| matches!(&first.kind, ExprKind::Variable(own) if own == name);
        let old = || self.shell.session.variables.get(name);
        match &expr.kind {
            ExprKind::Template(pieces)
                if is_own(&pieces[0])
                    && let Some(old @ Value::Text(_)) = old() =>
            {
                let (old, more) = (old.clone(), self.template(&pieces[1..], expr.span)?);
                if let Value::Text(text) = self.shell.session.variables.set(name, old) {
                    Text::check_growth(text.len(), more.len(), expr.span)?;
                    text.splice(text.len()..text.len(), &more);
                }
            }
            ExprKind::Arithmetic(first, others)
                if is_own(first)
                    && let [(Operator::Add, more)] = &others[..]
                    && let Some(old @ Value::List(_)) = old() =>
            {
                let (old, more) = (old.clone(), (self.evaluate(more)?, more.span));
                self.shell.session.variables.set(name, old).add(
                    first.span,
                    more,
                    Measure::default(),
                )?;
            }
            _ => {
                let value = self.evaluate(expr)?;
                self.shell.session.variables.set(name, value);
            }
        }
        Ok(())
    }

    pub fn change(&mut self, Change { variable, span, keys, adds, value }: &Change) -> Outcome {
        let keys = keys.iter().map(|key| Ok((self.evaluate(key)?, key.span)));
        let (keys, new) = (keys.collect::<Outcome<Vec<_>>>()?, (self.evaluate(value)?, value.span));
        match self.shell.session.variables.get_mut(variable) {
            Some(whole) => Ok(whole.change(*span, &keys, new, *adds, Measure::default())?),
            None => Err(self.unset_variable(variable.text(), *span).into()),
        }
    }
}
