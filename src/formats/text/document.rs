//! A text in memory whose boards have been found, and are read one at a time.

use super::layout::{Place, Query, Syntax};
use super::shape::{ObjectShape, Shape};
use super::{Board, Item, ReadError, RecordText, TextReader};

pub struct Document {
    text: String,
    syntax: &'static Syntax,
    places: std::vec::IntoIter<Place>,
    /// That of the latest item.
    latest: Option<Place>,
    error: Option<(usize, ReadError)>,
    /// An offset, and the line that it is on.
    counted: (usize, usize),
    /// Whether any record may have a key for rules. Few files do, so that spares reading the keys.
    mentions_rules: bool,
}

impl Document {
    pub fn new(text: String, line: usize, syntax: &'static Syntax, query: Query<'_>) -> Self {
        let mut places = Vec::new();
        let error = (syntax.search)(&text, query, &mut places).err();
        Document {
            mentions_rules: ["\"rule", "\"Rule", "\"RULE"].iter().any(|key| text.contains(key)),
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

    /// The place of its one record, if it has nothing else in it.
    fn only_place(&self) -> Option<Place> {
        let start = self.text.len() - self.text.trim_start().len();
        let &[only] = self.places.as_slice() else { return None };
        (only.record().unwrap_or(only.board()) == start).then_some(only)
    }

    pub fn is_one_record(&self) -> bool {
        self.only_place().is_some()
    }

    /// That of other lines like this one.
    pub fn shape(&self, query: Query<'_>) -> Option<Shape> {
        let place = self.only_place().filter(|_| !self.mentions_rules)?;
        ObjectShape::of(&self.text, place, query).map(Shape::Object)
    }

    pub fn has_no_item(&self) -> bool {
        self.places.len() == 0 && self.error.is_none() && !self.text.trim().is_empty()
    }

    /// That of the place that was taken last.
    fn record_text(&self, place: Place) -> Option<RecordText> {
        let neighbours = [self.latest, self.places.as_slice().first().copied()];
        let is_shared = neighbours.iter().flatten().any(|own| own.record() == place.record());
        Some(match (self.syntax.record)(&self.text[place.record()?..])? {
            RecordText::Object(object) if is_shared => RecordText::About(object),
            own => own,
        })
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
        if self.mentions_rules {
            out.seek_rule();
        }
        let text = out.keeps_text().then(|| self.record_text(place)).flatten();
        self.latest = Some(place);
        let line = self.line_at(place.board());
        let puzzle = (self.syntax.read)(&self.text[place.board()..], out.expected);
        let expected = Board::expecting(&puzzle, out.expected);
        let read = |start: usize| (self.syntax.read)(&self.text[start..], expected);
        let mut item = Item::new(line, puzzle);
        text.into_iter().for_each(|text| item.keep_text(text));
        match place.answer().filter(|_| out.options.pairs).map(read) {
            Some(answer) => out.emit(item.answered(answer)),
            None => out.emit_unpaired(item),
        }
        true
    }
}
