use std::hash::{Hash, Hasher};

use crate::interpreter::syntax::Text;

/// A map's key. `5` and `"5"` are one key, as they are equal, and are one in JSON.
#[derive(Clone, Debug)]
pub enum Key {
    Integer(i64),
    Text(Text),
}

impl Key {
    /// The integer that it is, or that is printed just as its text is.
    #[inline]
    fn identity(&self) -> Result<i64, &str> {
        match self {
            Key::Integer(number) => Ok(*number),
            Key::Text(text) => Key::read(text),
        }
    }

    #[inline(never)]
    fn read(text: &str) -> Result<i64, &str> {
        match text.as_bytes() {
            [b'0'] | [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..] => text.parse().or(Err(text)),
            _ => Err(text),
        }
    }
}

impl PartialEq for Key {
    #[inline]
    fn eq(&self, other: &Key) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Key {}

impl Hash for Key {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.identity() {
            Ok(number) => state.write_i64(number),
            Err(text) => state.write(text.as_bytes()),
        }
    }
}
