use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use super::Sequence;
use super::number::{Number, spells_number};
use crate::interpreter::syntax::ast::Comparison;
use crate::interpreter::syntax::{Fault, Span, Text};
use crate::support::wording::literal;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Integer(i64),
    /// Always finite.
    Decimal(f64),
    Boolean(bool),
    Text(Text),
    Sequence(Arc<Sequence>),
}

impl Value {
    /// What `echo` prints for it.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Value::Text(text) => Cow::Borrowed(text),
            other => Cow::Owned(other.to_string()),
        }
    }

    /// As it would be written in an expression, and clipped: for messages.
    pub fn literal(&self) -> String {
        if let Value::Text(text) = self { literal(text) } else { self.to_string() }
    }

    #[cold]
    pub fn mismatch(&self, wanted: &str, span: Span) -> Fault {
        Fault::new(span, format!("expected {wanted}, found {}", self.literal()))
    }

    /// The number that it is, or that its text spells.
    #[inline]
    fn as_number(&self) -> Option<Number> {
        match self {
            Value::Integer(number) => Some(Number::Integer(*number)),
            Value::Decimal(number) => Some(Number::Decimal(*number)),
            Value::Text(text) => Number::spelt_by(text),
            _ => None,
        }
    }

    #[inline]
    pub fn number(&self, span: Span) -> Result<Number, Fault> {
        self.as_number().ok_or_else(|| self.no_number("a number", span))
    }

    pub fn integer(&self, span: Span) -> Result<i64, Fault> {
        match self.as_number() {
            Some(Number::Integer(number)) => Ok(number),
            Some(Number::Decimal(_)) => Err(self.mismatch("an integer", span)),
            None => Err(self.no_number("an integer", span)),
        }
    }

    #[cold]
    fn no_number(&self, wanted: &str, span: Span) -> Fault {
        if spells_number(&self.text()) {
            return self.mismatch(&format!("{wanted} that fits in 64 bits"), span);
        }
        self.mismatch(wanted, span)
    }

    pub fn compare(&self, how: Comparison, other: &Value, spans: [Span; 2]) -> Result<bool, Fault> {
        let holds: fn(Ordering) -> bool = match how {
            Comparison::Equal => return Ok(self.equals(other)),
            Comparison::NotEqual => return Ok(!self.equals(other)),
            Comparison::Less => Ordering::is_lt,
            Comparison::LessOrEqual => Ordering::is_le,
            Comparison::Greater => Ordering::is_gt,
            Comparison::GreaterOrEqual => Ordering::is_ge,
        };
        Ok(holds(self.number(spans[0])?.order(other.number(spans[1])?)))
    }

    /// Text is read as a number only beside a number.
    fn equals(&self, other: &Value) -> bool {
        let is_number = |value: &Value| matches!(value, Value::Integer(_) | Value::Decimal(_));
        if !is_number(self) && !is_number(other) {
            return self == other;
        }
        self.as_number()
            .zip(other.as_number())
            .is_some_and(|(left, right)| left.order(right).is_eq())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Integer(number) => number.fmt(f),
            // Adding zero turns -0.0 into 0.0.
            Value::Decimal(number) if number.fract() == 0.0 => write!(f, "{:.1}", number + 0.0),
            Value::Decimal(number) => number.fmt(f),
            Value::Boolean(truth) => truth.fmt(f),
            Value::Text(text) => f.write_str(text),
            Value::Sequence(sequence) => sequence.fmt(f),
        }
    }
}

impl From<Number> for Value {
    fn from(number: Number) -> Value {
        match number {
            Number::Integer(number) => Value::Integer(number),
            Number::Decimal(number) => Value::Decimal(number),
        }
    }
}

macro_rules! values_from {
    ($($type:ty => $convert:expr),* $(,)?) => {$(
        impl From<$type> for Value {
            fn from(own: $type) -> Value {
                $convert(own)
            }
        }
    )*};
}

values_from! {
    bool => Value::Boolean,
    u64 => |number: u64| Value::Integer(number.cast_signed()),
    usize => |count: usize| Value::Integer(i64::try_from(count).unwrap_or(i64::MAX)),
    String => |text: String| Value::Text(text.into()),
    Sequence => |sequence: Sequence| Value::Sequence(Arc::new(sequence)),
}
