//! A text in memory whose boards have been found, and are read one at a time.

use super::layout::{Fields, Place, Query, Syntax};
use super::{Board, Item, ReadError, TextReader};

pub struct Document {
    text: String,
    syntax: &'static Syntax,
    places: std::vec::IntoIter<Place>,
    /// That of the latest item.
    latest: Option<Place>,
    error: Option<(usize, ReadError)>,
    /// An offset, and the line that it is on.
    counted: (usize, usize),
}

impl Document {
    pub fn new(text: String, line: usize, syntax: &'static Syntax, query: Query<'_>) -> Self {
        let mut places = Vec::new();
        let error = (syntax.search)(&text, query, &mut places).err();
        Document {
            text,
            syntax,
            places: places.into_iter(),
            latest: None,
            error,
            counted: (0, line),
        }
    }

    fn line_at(&mut self, offset: usize) -> usize {
        let (from, line) = self.counted;
        let between = &self.text.as_bytes()[from.min(offset)..from.max(offset)];
        let lines = memchr::memchr_iter(b'\n', between).count();
        self.counted = (offset, if offset >= from { line + lines } else { line - lines });
        self.counted.1
    }

    /// Those of the latest item.
    pub fn fields(&self) -> Option<Fields> {
        (self.syntax.fields)(&self.text[self.latest?.record()?..])
    }

    /// Gives the next item to `out`, and says whether there was one.
    pub fn advance(&mut self, out: &mut TextReader) -> bool {
        let Some(place) = self.places.next() else {
            let Some((offset, cause)) = self.error.take() else { return false };
            match cause {
                ReadError::GuessedAnswer(_) => out.warn_of_guess(self.line_at(offset), Some(cause)),
                _ => out.emit(Item::new(self.line_at(offset), Err(cause))),
            }
            return true;
        };
        self.latest = Some(place);
        let line = self.line_at(place.board());
        let puzzle = (self.syntax.read)(&self.text[place.board()..], out.expected);
        let expected = Board::expecting(&puzzle, out.expected);
        let read = |start: usize| (self.syntax.read)(&self.text[start..], expected);
        let item = Item::new(line, puzzle);
        match place.answer().filter(|_| out.options.pairs).map(read) {
            Some(answer) => out.emit(item.answered(answer)),
            None => out.emit_unpaired(item),
        }
        true
    }
}
