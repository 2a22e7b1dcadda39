//! The limits on a value's size and depth.

use super::Value;
use super::collection::Measure;
use crate::interpreter::syntax::{Fault, FaultKind, Held, Span, limits};

/// Refuses a list or a map of so many bytes, if that is too many.
#[inline]
pub fn check_size(bytes: usize, span: Span) -> Result<(), Fault> {
    if bytes > limits::COLLECTION_BYTES {
        return Err(too_large(span));
    }
    Held::check(0).map_err(|fault| fault.or_at(span))
}

#[cold]
fn too_large(span: Span) -> Fault {
    let limit = limits::COLLECTION_BYTES >> 20;
    let message = format!("this list or map is larger than the limit of {limit} MiB");
    let help = format!("each item at any depth counts {} bytes, and its text", Measure::ITEM);
    Fault::new(span, message).help(help).of_kind(FaultKind::Size)
}

/// The items as a list, which is refused as soon as it is too large.
pub fn list_of(
    items: impl Iterator<Item = Result<Value, Fault>>,
    span: Span,
) -> Result<Vec<Value>, Fault> {
    let (mut list, mut bytes) = (Vec::new(), 0);
    for item in items {
        let item = item?;
        bytes += item.measure().bytes;
        check_size(bytes, span)?;
        list.push(item);
    }
    Ok(list)
}

impl Value {
    /// The value, which is new, unless it is past a limit.
    #[inline(always)]
    pub fn checked(self, span: Span) -> Result<Value, Fault> {
        if matches!(self, Value::Integer(_) | Value::Boolean(_)) {
            return Ok(self);
        }
        self.check_within(Measure::default(), span).map(|()| self)
    }

    /// Refuses it as a part of a value whose other parts measure `around`.
    #[inline(always)]
    pub fn check_within(&self, around: Measure, span: Span) -> Result<(), Fault> {
        if let Value::Text(text) = self {
            limits::check_text_length(text.len(), span)?;
        }
        let (measure, room) = (self.measure(), limits::NESTING.saturating_sub(around.depth));
        check_size(around.bytes + measure.bytes, span)?;
        if measure.depth <= room { Ok(()) } else { self.check_depth(room, span) }
    }

    #[cold]
    fn check_depth(&self, room: usize, span: Span) -> Result<(), Fault> {
        if self.is_at_most_deep(room) {
            return Ok(());
        }
        let message =
            format!("lists and maps are nested deeper than the limit of {}", limits::NESTING);
        Err(Fault::new(span, message).of_kind(FaultKind::Size))
    }

    fn is_at_most_deep(&self, depth: usize) -> bool {
        let fits = |item: &Value| item.is_at_most_deep(depth - 1);
        match self {
            _ if self.measure().depth <= depth => true,
            Value::List(list) => depth > 0 && list.iter().all(fits),
            Value::Map(map) => depth > 0 && map.values().all(fits),
            _ => true,
        }
    }
}
