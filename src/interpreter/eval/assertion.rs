//! `assert`: a condition, and the values that made it false.

use super::run::Run;
use crate::interpreter::session::Outcome;
use crate::interpreter::syntax::ast::{Comparison, Connective, Expr, ExprKind};
use crate::interpreter::syntax::{Fault, FaultKind};
use crate::interpreter::values::Value;
use crate::support::choice::Choice;

/// A condition with its operands evaluated, as far as they had to be.
enum Evidence {
    Plain(bool),
    Compared(Value, Comparison, Value),
    Not(Box<Evidence>),
    Joined(Connective, Vec<Evidence>),
}

impl Run<'_> {
    pub fn assert(&mut self, condition: &Expr, message: Option<&Expr>) -> Outcome {
        let (holds, evidence) = self.examine(condition)?;
        if holds {
            return Ok(());
        }
        let message = match (message.map(|own| self.evaluate(own)).transpose()?, evidence) {
            (None, evidence) => evidence.spell(false),
            (Some(message), Evidence::Plain(_)) => message.to_string(),
            (Some(message), evidence) => format!("{message} ({})", evidence.spell(false)),
        };
        Err(Fault::new(condition.span, message).of_kind(FaultKind::Assertion).into())
    }

    fn examine(&mut self, condition: &Expr) -> Outcome<(bool, Evidence)> {
        self.deeper(|run| match &condition.kind {
            ExprKind::Compare(comparison, sides) => {
                let (left, right) = (run.evaluate(&sides[0])?, run.evaluate(&sides[1])?);
                let spans = [sides[0].span, sides[1].span];
                let holds = left.compare(*comparison, &right, spans, run.shell.budget)?;
                Ok((holds, Evidence::Compared(left, *comparison, right)))
            }
            ExprKind::Not(operand) => {
                let (holds, evidence) = run.examine(operand)?;
                Ok((!holds, Evidence::Not(evidence.into())))
            }
            ExprKind::Logic(connective, operands) => {
                let (mut holds, mut seen) = (false, Vec::new());
                for operand in operands {
                    let evidence;
                    (holds, evidence) = run.examine(operand)?;
                    seen.push(evidence);
                    if holds == connective.settled_by() {
                        break;
                    }
                }
                Ok((holds, Evidence::Joined(*connective, seen)))
            }
            _ => run.condition(condition).map(|holds| (holds, Evidence::Plain(holds))),
        })
    }
}

impl Evidence {
    fn spell(&self, inside_another: bool) -> String {
        const MOST_OPERANDS: usize = 6;
        match self {
            Evidence::Plain(truth) => truth.to_string(),
            Evidence::Compared(left, comparison, right) => {
                format!("{} {} {}", left.literal(), comparison.name(), right.literal())
            }
            Evidence::Not(inner) => format!("not {}", inner.spell(true)),
            Evidence::Joined(connective, operands) => {
                let hidden = operands.len().saturating_sub(MOST_OPERANDS);
                let shown = operands[hidden..].iter().map(|operand| operand.spell(true));
                let parts: Vec<String> =
                    (hidden > 0).then(|| "…".to_owned()).into_iter().chain(shown).collect();
                let text = parts.join(&format!(" {} ", <&str>::from(connective)));
                if inside_another { format!("({text})") } else { text }
            }
        }
    }
}
