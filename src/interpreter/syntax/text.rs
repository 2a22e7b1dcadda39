use std::ops::{Deref, Range};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{Fault, Held, Span, limits};

/// The text of a value. Its clones share it, and it counts towards the limit on all values.
#[derive(Clone, Debug)]
pub struct Text(Arc<Counted>);

#[derive(Debug)]
struct Counted {
    text: String,
    characters: usize,
    /// The character that was looked up last, and in the low half its offset.
    cursor: AtomicU64,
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

    /// The bytes of these characters.
    pub fn bytes_of(&self, characters: Range<usize>) -> Range<usize> {
        if self.characters() == self.len() {
            return characters;
        }
        let end = self.offset_of(characters.end);
        self.offset_of(characters.start)..end
    }

    /// It searches from the last one, so that a pass through the text takes linear time.
    fn offset_of(&self, number: usize) -> usize {
        let cursor = self.0.cursor.load(Relaxed);
        let (known, at) = ((cursor >> 32) as usize, cursor as u32 as usize);
        let width = |sum: usize, character: char| sum + character.len_utf8();
        let offset = match number.checked_sub(known) {
            Some(ahead) => at + self[at..].chars().take(ahead).fold(0, width),
            None => at - self[..at].chars().rev().take(known - number).fold(0, width),
        };
        self.0.cursor.store((number as u64) << 32 | offset as u64, Relaxed);
        offset
    }

    /// Unless a clone shares the text, adding to its end takes time only for what is added.
    pub fn splice(&mut self, bytes: Range<usize>, new: &str) {
        let own = Arc::make_mut(&mut self.0);
        own.characters -= own.text[bytes.clone()].chars().count();
        own.characters += new.chars().count();
        if *own.cursor.get_mut() as u32 as usize > bytes.start {
            *own.cursor.get_mut() = 0;
        }
        own.text.replace_range(bytes, new);
        own.held.set(own.text.len());
    }
}

impl Clone for Counted {
    fn clone(&self) -> Counted {
        let (text, held) = (self.text.clone(), self.held.clone());
        Counted { text, characters: self.characters, cursor: 0.into(), held }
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
        let characters = if text.is_ascii() { text.len() } else { text.chars().count() };
        let held = Held::new(text.len());
        Text(Arc::new(Counted { text, characters, cursor: 0.into(), held }))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.text
    }
}
