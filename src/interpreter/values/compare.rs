//! Equality, order and `in`.

use std::cmp::Ordering;

use super::number::Number;
use super::{Sequence, Value};
use crate::interpreter::syntax::ast::Comparison;
use crate::interpreter::syntax::{Fault, Span};
use crate::support::budget::Budget;

/// A longer text sorts as text, even if it is all digits, as a board may be.
const LONGEST_NUMBER: usize = 32;

/// Whether it is plain at a glance that the text sorts as no number.
#[inline]
fn is_word(text: &str) -> bool {
    text.len() > LONGEST_NUMBER || !matches!(text.as_bytes(), [b'0'..=b'9' | b'-' | b'+', ..])
}

impl Value {
    pub fn compare(
        &self,
        how: Comparison,
        other: &Value,
        spans: [Span; 2],
        budget: &Budget,
    ) -> Result<bool, Fault> {
        Ok(match how {
            Comparison::Equal => self.equals(other),
            Comparison::NotEqual => !self.equals(other),
            Comparison::In => other.has(self, spans[1], budget)?,
            _ => how.holds_for(self.number(spans[0])?.order(other.number(spans[1])?)) == Some(true),
        })
    }

    /// Text is read as a number only beside a number.
    pub fn equals(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Integer(left), Value::Integer(right)) => left == right,
            (Value::Boolean(left), Value::Boolean(right)) => left == right,
            (Value::Text(left), Value::Text(right)) => left == right,
            (Value::Sequence(left), Value::Sequence(right)) => left == right,
            (Value::List(left), Value::List(right)) => {
                left.len() == right.len() && left.iter().zip(&**right).all(|(a, b)| a.equals(b))
            }
            (Value::Map(left), Value::Map(right)) => {
                let is_shared =
                    |(key, own): (_, &Value)| right.get(key).is_some_and(|it| own.equals(it));
                left.len() == right.len() && left.iter().all(is_shared)
            }
            (Value::List(list), Value::Sequence(own))
            | (Value::Sequence(own), Value::List(list)) => {
                let Sequence::Range(range) = &**own else { return false };
                let mut numbers = range.clone().map(Value::Integer);
                list.iter().all(|item| numbers.next().is_some_and(|own| own.equals(item)))
                    && numbers.next().is_none()
            }
            _ => self.as_number().zip(other.as_number()).is_some_and(|(a, b)| a.order(b).is_eq()),
        }
    }

    /// The order of `sort`, `min` and `max`: numbers and the texts that spell them, then other
    /// text, and lists item by item. `clash` gets the first two that have no order between them.
    #[inline]
    pub fn order(&self, other: &Value, clash: &mut Option<Fault>) -> Ordering {
        match (self, other) {
            (Value::Integer(left), Value::Integer(right)) => left.cmp(right),
            (Value::Text(left), Value::Text(right)) if is_word(left) && is_word(right) => {
                (**left).cmp(right)
            }
            _ => self.order_in_full(other, clash),
        }
    }

    fn order_in_full(&self, other: &Value, clash: &mut Option<Fault>) -> Ordering {
        match (self, other) {
            (Value::Boolean(left), Value::Boolean(right)) => left.cmp(right),
            (Value::List(left), Value::List(right)) => {
                let mut orders = left.iter().zip(&**right).map(|(a, b)| a.order(b, clash));
                orders.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()))
            }
            _ => match (self.sorted_as(), other.sorted_as(), self, other) {
                (Ok(left), Ok(right), ..) => left.order(right),
                (Err(_), Err(_), Value::Text(left), Value::Text(right)) => (**left).cmp(right),
                (left, right, ..) => {
                    if !matches!((self, other), (Value::Text(_), Value::Text(_))) {
                        let message =
                            || format!("{} and {} have no order", other.literal(), self.literal());
                        clash.get_or_insert_with(|| Fault::of_call(message()));
                    }
                    left.err().cmp(&right.err())
                }
            },
        }
    }

    /// The number that it sorts as, or else the rank of its kind.
    fn sorted_as(&self) -> Result<Number, u8> {
        match self {
            Value::Text(text) if is_word(text) => Err(0),
            Value::Boolean(_) => Err(1),
            Value::List(_) => Err(2),
            Value::Map(_) | Value::Sequence(_) => Err(3),
            _ => self.as_number().ok_or(0),
        }
    }

    fn has(&self, item: &Value, span: Span, budget: &Budget) -> Result<bool, Fault> {
        match self {
            Value::Text(text) => Ok(text.contains(&*item.text())),
            Value::Map(map) => Ok(item.key(span).is_ok_and(|key| map.contains_key(&key))),
            Value::List(list) => Ok(list.iter().any(|own| own.equals(item))),
            Value::Sequence(sequence) if let Sequence::Range(range) = &**sequence => {
                let whole = item.as_number().and_then(Number::whole);
                Ok(whole.is_some_and(|number| range.contains(&number)))
            }
            _ => {
                let mut found = self.items(budget, span)?.map(|own| Ok(own?.equals(item)));
                found.find(|found| !matches!(found, Ok(false))).unwrap_or(Ok(false))
            }
        }
    }
}
