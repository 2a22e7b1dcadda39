//! Arithmetic.

use std::cmp::Ordering;

use crate::interpreter::syntax::ast::Operator;
use ArithmeticError::{Overflow, ZeroDivisor};

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum ArithmeticError {
    #[error("the result does not fit in 64 bits")]
    Overflow,
    #[error("division by zero")]
    ZeroDivisor,
}

#[derive(Clone, Copy, Debug)]
pub enum Number {
    Integer(i64),
    Decimal(f64),
}

/// Whether the text is digits with an optional sign and fraction, however many.
pub fn spells_number(text: &str) -> bool {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    unsigned.splitn(2, '.').all(is_digits)
}

impl Number {
    pub fn spelt_by(text: &str) -> Option<Number> {
        if !text.contains('.') {
            return text.parse().ok().map(Number::Integer);
        }
        Number::finite(text.parse().ok().filter(|_| spells_number(text))?).ok()
    }

    /// The integer that it equals.
    pub fn whole(self) -> Option<i64> {
        let whole = if let Number::Integer(own) = self { own } else { self.decimal() as i64 };
        self.order(Number::Integer(whole)).is_eq().then_some(whole)
    }

    fn finite(number: f64) -> Result<Number, ArithmeticError> {
        if number.is_finite() { Ok(Number::Decimal(number)) } else { Err(Overflow) }
    }

    pub fn decimal(self) -> f64 {
        match self {
            Number::Integer(number) => number as f64,
            Number::Decimal(number) => number,
        }
    }

    pub fn negate(self) -> Result<Number, ArithmeticError> {
        Number::Integer(0).apply(Operator::Subtract, self)
    }

    #[inline]
    pub fn apply(self, operator: Operator, right: Number) -> Result<Number, ArithmeticError> {
        match (self, right) {
            (Number::Integer(left), Number::Integer(right)) => {
                on_integers(left, operator, right).map(Number::Integer)
            }
            _ => on_decimals(self.decimal(), operator, right.decimal()).and_then(Number::finite),
        }
    }

    pub fn order(self, other: Number) -> Ordering {
        // Decimals that tie with a large integer are whole, so comparing whole parts settles it.
        let whole = |number: Number| match number {
            Number::Integer(number) => i128::from(number),
            Number::Decimal(number) => number as i128,
        };
        let rough = self.decimal().partial_cmp(&other.decimal()).unwrap_or(Ordering::Equal);
        rough.then_with(|| whole(self).cmp(&whole(other)))
    }
}

#[inline]
pub fn on_integers(left: i64, operator: Operator, right: i64) -> Result<i64, ArithmeticError> {
    // Rust rounds towards zero; where that is upwards, the results are moved down.
    let rounds_up = |remainder: i64| remainder != 0 && (remainder < 0) != (right < 0);
    let result = match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide | Operator::Remainder if right == 0 => return Err(ZeroDivisor),
        Operator::Divide => {
            left.checked_div(right).map(|quotient| quotient - i64::from(rounds_up(left % right)))
        }
        Operator::Remainder => {
            let remainder = left.wrapping_rem(right);
            Some(if rounds_up(remainder) { remainder + right } else { remainder })
        }
    };
    result.ok_or(Overflow)
}

fn on_decimals(left: f64, operator: Operator, right: f64) -> Result<f64, ArithmeticError> {
    Ok(match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide | Operator::Remainder if right == 0.0 => return Err(ZeroDivisor),
        Operator::Divide => left / right,
        Operator::Remainder => (left * right.signum()).rem_euclid(right) * right.signum(),
    })
}
