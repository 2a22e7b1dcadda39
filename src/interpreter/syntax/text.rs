use std::ops::{Deref, Range};
use std::sync::Arc;

use super::{Fault, Held, Span, limits};

/// The text of a value. Its clones share it, and it counts towards the limit on all values.
#[derive(Clone, Debug)]
pub struct Text(Arc<Counted>);

#[derive(Clone, Debug)]
struct Counted {
    text: String,
    characters: usize,
    held: Held,
}

impl Text {
    /// Refuses to let a text of `length` bytes grow by `more`, if that would pass a limit.
    pub fn check_growth(length: usize, more: usize, span: Span) -> Result<(), Fault> {
        limits::check_text_length(length.saturating_add(more), span)?;
        Held::check(more).map_err(|fault| fault.or_at(span))
    }

    pub fn characters(&self) -> usize {
        self.0.characters
    }

    /// The bytes of these characters. That takes no search if the text is ASCII.
    pub fn bytes_of(&self, characters: Range<usize>) -> Range<usize> {
        if self.characters() == self.len() {
            return characters;
        }
        let offset = |number| self.char_indices().nth(number).map_or(self.len(), |(at, _)| at);
        offset(characters.start)..offset(characters.end)
    }

    /// Unless a clone shares the text, adding to its end takes time only for what is added.
    pub fn splice(&mut self, bytes: Range<usize>, new: &str) {
        let own = Arc::make_mut(&mut self.0);
        own.characters -= own.text[bytes.clone()].chars().count();
        own.characters += new.chars().count();
        own.text.replace_range(bytes, new);
        own.held.set(own.text.len());
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Text) -> bool {
        **self == **other
    }
}

impl<T: Into<String>> From<T> for Text {
    fn from(text: T) -> Text {
        let text = text.into();
        let (characters, held) = (text.chars().count(), Held::new(text.len()));
        Text(Arc::new(Counted { text, characters, held }))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.text
    }
}
