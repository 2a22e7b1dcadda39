use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Serialize, Serializer};
use serde_json::Value as Json;

use super::collection::{Collection, Measure};
use super::number::{Number, spells_number};
use super::{Key, Sequence};
use crate::interpreter::syntax::{Fault, Span, Text, limits};
use crate::support::wording::{LITERAL_BYTES, literal};

pub type List = Collection<Vec<Value>>;
pub type Map = Collection<Entries>;
pub type Entries = IndexMap<Key, Value, foldhash::fast::RandomState>;

/// With a tag of one byte it would be copied in overlapping pieces, which stalls the processor.
#[derive(Clone, Debug)]
#[repr(u64)]
pub enum Value {
    Integer(i64),
    /// Always finite.
    Decimal(f64),
    Boolean(bool),
    Text(Text),
    List(List),
    Map(Map),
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
        match self {
            Value::Text(text) => literal(text),
            Value::List(_) | Value::Map(_) => self.json_within(LITERAL_BYTES),
            other => other.to_string(),
        }
    }

    /// Compact JSON, which ends with `…` once it has passed `limit` bytes.
    fn json_within(&self, limit: usize) -> String {
        let mut json = Clipped { bytes: Vec::new(), limit };
        let end = if serde_json::to_writer(&mut json, self).is_ok() { "" } else { "…" };
        json.bytes.utf8_chunks().map(|chunk| chunk.valid()).chain([end]).collect()
    }

    #[inline]
    pub fn measure(&self) -> Measure {
        match self {
            Value::Text(text) => Measure::of_scalar(text.len()),
            Value::List(list) => list.measure(),
            Value::Map(map) => map.measure(),
            _ => Measure::of_scalar(0),
        }
    }

    pub fn has_items(&self) -> bool {
        matches!(self, Value::List(_) | Value::Map(_) | Value::Sequence(_))
    }

    #[inline]
    pub fn key(&self, span: Span) -> Result<Key, Fault> {
        match self {
            Value::Integer(number) => Ok(Key::Integer(*number)),
            Value::Text(text) => Ok(Key::Text(text.clone())),
            _ => Err(self
                .mismatch("text or an integer as a key", span)
                .help("`text(X)` makes text of any value")),
        }
    }

    #[cold]
    pub fn mismatch(&self, wanted: &str, span: Span) -> Fault {
        Fault::new(span, format!("expected {wanted}, found {}", self.literal()))
    }

    /// The number that it is, or that its text spells.
    #[inline]
    pub fn as_number(&self) -> Option<Number> {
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
}

/// Takes bytes until it has more than its limit.
struct Clipped {
    bytes: Vec<u8>,
    limit: usize,
}

impl std::io::Write for Clipped {
    fn write(&mut self, more: &[u8]) -> std::io::Result<usize> {
        let room = self.limit + 1 - self.bytes.len();
        self.bytes.write(&more[..more.len().min(room)])
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Integer(number) => to.serialize_i64(*number),
            Value::Decimal(number) => to.serialize_f64(*number),
            Value::Boolean(truth) => to.serialize_bool(*truth),
            Value::List(list) => to.collect_seq(list.iter()),
            Value::Map(map) => to.collect_map(map.iter().map(|(key, own)| (Value::from(key), own))),
            Value::Text(_) | Value::Sequence(_) => to.serialize_str(&self.text()),
        }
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
            // What is cut here is too long for a text, and so is refused wherever it goes.
            Value::List(_) | Value::Map(_) => f.write_str(&self.json_within(limits::TEXT_BYTES)),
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

impl From<Vec<Value>> for Value {
    fn from(items: Vec<Value>) -> Value {
        let measure = items.iter().fold(Measure::default(), |sum, item| sum + item.measure());
        Value::List(List::new(items, measure))
    }
}

/// A list.
impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Value {
        Vec::from_iter(items.into_iter().map(T::into)).into()
    }
}

impl From<Entries> for Value {
    fn from(items: Entries) -> Value {
        let of_entry = |(key, item): (&Key, &Value)| Value::from(key).measure() + item.measure();
        let measure = items.iter().map(of_entry).fold(Measure::default(), |sum, own| sum + own);
        Value::Map(Map::new(items, measure))
    }
}

/// The language has no `null`, so that becomes empty text.
impl From<Json> for Value {
    fn from(json: Json) -> Value {
        match json {
            Json::Null => "".into(),
            Json::Bool(truth) => truth.into(),
            // As a decimal, an id or a hash would lose its last digits.
            Json::Number(own) if own.is_u64() && !own.is_i64() => own.to_string().into(),
            Json::Number(own) => own
                .as_i64()
                .map_or(Value::Decimal(own.as_f64().unwrap_or_default()), Value::Integer),
            Json::String(text) => text.into(),
            Json::Array(items) => items.into_iter().collect(),
            Json::Object(entries) => {
                let entry = |(key, item): (String, Json)| (Key::Text(key.into()), item.into());
                Entries::from_iter(entries.into_iter().map(entry)).into()
            }
        }
    }
}

impl From<&Key> for Value {
    fn from(key: &Key) -> Value {
        match key {
            Key::Integer(number) => Value::Integer(*number),
            Key::Text(text) => Value::Text(text.clone()),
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
    Text => Value::Text,
    i64 => Value::Integer,
    char => |character: char| Value::Text(character.into()),
    &str => |text: &str| Value::Text(text.into()),
    String => |text: String| Value::Text(text.into()),
    Sequence => |sequence: Sequence| Value::Sequence(Arc::new(sequence)),
}
