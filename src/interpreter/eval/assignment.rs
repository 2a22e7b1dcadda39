//! `let`. A value that only its variable holds is changed in place, whatever its size.

use super::run::Run;
use crate::interpreter::session::Outcome;
use crate::interpreter::syntax::ast::{Change, Expr, ExprKind, Operator};
use crate::interpreter::syntax::{Fault, Name, Text};
use crate::interpreter::values::{Edit, Located, Measure, Value};

impl Run<'_> {
    #[inline]
    pub fn assign(&mut self, name: &Name, expr: &Expr) -> Outcome {
        let variables = &self.shell.session.variables;
        if matches!(expr.kind, ExprKind::Template(_) | ExprKind::Arithmetic(..))
            && let Some(old @ (Value::Text(_) | Value::List(_))) = variables.get(name)
            && self.extend(name, old.clone(), expr)?
        {
            return Ok(());
        }
        let value = self.evaluate(expr)?;
        self.shell.session.variables.set(name, value);
        Ok(())
    }

    /// Carries out `let s = "$s…"` or `let xs = $xs + …`, and says whether it was one of those.
    #[inline(never)]
    fn extend(&mut self, name: &Name, old: Value, expr: &Expr) -> Outcome<bool> {
        let is_own = |first: &Expr| matches!(&first.kind, ExprKind::Variable(own) if own == name);
        match (&old, &expr.kind) {
            (Value::Text(_), ExprKind::Template(pieces)) if is_own(&pieces[0]) => {
                let more = self.template(&pieces[1..], expr.span)?;
                if let Value::Text(text) = self.restore(name, old) {
                    Text::check_growth(text.len(), more.len(), expr.span)?;
                    text.splice(text.len()..text.len(), &more);
                }
            }
            (Value::List(_), ExprKind::Arithmetic(first, others))
                if is_own(first)
                    && let [(Operator::Add, more)] = &others[..] =>
            {
                let more = (self.evaluate(more)?, more.span);
                self.restore(name, old).add(first.span, more, Measure::default())?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A function may have changed the variable since it was read.
    fn restore(&mut self, name: &Name, old: Value) -> &mut Value {
        self.shell.session.variables.place(name).insert(old)
    }

    #[inline(never)]
    pub fn change(&mut self, change: &Change) -> Outcome {
        let located = |run: &mut Self, expr: &Expr| Outcome::Ok((run.evaluate(expr)?, expr.span));
        // One key is the usual case, and needs no allocation.
        let keys: &[Located] = match &change.keys[..] {
            [] => &[],
            [key] => &[located(self, key)?],
            keys => &keys.iter().map(|key| located(self, key)).collect::<Outcome<Vec<_>>>()?,
        };
        let edit = match &change.value.kind {
            ExprKind::Arithmetic(first, others)
                if !change.adds
                    && let [(Operator::Add, more)] = &others[..] =>
            {
                match located(self, first)? {
                    left @ (Value::List(_), _) => {
                        Edit::SetToSum((left, located(self, more)?).into())
                    }
                    (left, at) => {
                        let sum = left
                            .number(at)?
                            .apply(Operator::Add, self.evaluate(more)?.number(more.span)?);
                        let span = at.through(more.span);
                        Edit::Set((sum.map_err(|cause| Fault::new(span, cause))?.into(), span))
                    }
                }
            }
            _ if !change.adds => Edit::Set(located(self, &change.value)?),
            ExprKind::List(items) if let [item] = &items[..] => {
                Edit::Append((self.evaluate(item)?, change.value.span))
            }
            _ => Edit::Add(located(self, &change.value)?),
        };
        match self.shell.session.variables.get_mut(&change.variable) {
            Some(whole) => Ok(whole.change(change.span, keys, edit, Measure::default())?),
            None => Err(self.unset_variable(change.variable.text(), change.span).into()),
        }
    }
}
