use std::cell::Cell;
use std::ops::Deref;
use std::sync::Arc;

use super::{Fault, FaultKind, Span, limits};

thread_local! {
    /// The bytes of all texts of the script that this thread runs.
    static HELD: Cell<usize> = const { Cell::new(0) };
}

/// The text of a value. Its clones share it, and it counts towards the limit on all values.
#[derive(Clone, Debug, PartialEq)]
pub struct Text(Arc<Counted>);

#[derive(Debug, PartialEq)]
struct Counted {
    text: String,
    characters: usize,
}

impl Text {
    /// Refuses to let a text of `length` bytes grow by `more`, if that would pass a limit.
    pub fn check_growth(length: usize, more: usize, span: Span) -> Result<(), Fault> {
        limits::check_text_length(length + more, span)?;
        if HELD.get() + more <= limits::VALUE_BYTES {
            return Ok(());
        }
        let limit = limits::VALUE_BYTES >> 20;
        let message = format!("all values together are past the limit of {limit} MiB");
        Err(Fault::new(span, message).of_kind(FaultKind::Size))
    }

    pub fn characters(&self) -> usize {
        self.0.characters
    }

    /// This takes time only for what is added, unless a clone shares the text.
    pub fn push(&mut self, more: &str) {
        let own = Arc::make_mut(&mut self.0);
        own.text.push_str(more);
        own.characters += more.chars().count();
        HELD.set(HELD.get() + more.len());
    }
}

impl Counted {
    fn new(text: String) -> Counted {
        HELD.set(HELD.get() + text.len());
        Counted { characters: text.chars().count(), text }
    }
}

impl Clone for Counted {
    fn clone(&self) -> Counted {
        Counted::new(self.text.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        HELD.set(HELD.get().saturating_sub(self.text.len()));
    }
}

impl<T: Into<String>> From<T> for Text {
    fn from(text: T) -> Text {
        Text(Arc::new(Counted::new(text.into())))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.text
    }
}
