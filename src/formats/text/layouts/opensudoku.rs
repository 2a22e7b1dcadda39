//! OpenSudoku's XML: `<game data="…">`. Entities are never expanded.

use std::collections::VecDeque;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::attributes::AttrError;
use quick_xml::events::{BytesStart, Event};

use crate::formats::text::error::{NESTING, ReadError};
use crate::formats::text::one_line;
use crate::formats::text::reader::{BoardSpan, Document};

pub fn find_boards(text: String) -> Document {
    let mut spans = VecDeque::new();
    let error = find_games(&text, &mut spans).err();
    Document::new(text, spans, error, one_line::read_field)
}

/// The error is an offset and a cause.
fn find_games(text: &str, spans: &mut VecDeque<BoardSpan>) -> Result<(), (usize, ReadError)> {
    let (mut reader, mut depth) = (Reader::from_str(text), 0);
    loop {
        let start = reader.buffer_position() as usize;
        let malformed = |detail: String| (start, ReadError::Xml { detail });
        let event = reader.read_event().map_err(|error| malformed(error.to_string()))?;
        match &event {
            Event::Start(_) if depth == NESTING => {
                return Err((start, ReadError::TooDeep));
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof if depth > 0 => {
                return Err((text.trim_end().len(), ReadError::CutOff));
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        if let Event::Start(element) | Event::Empty(element) = &event {
            let board = data_of(element, text).map_err(|error| malformed(error.to_string()))?;
            let is_game = element.local_name().as_ref().eq_ignore_ascii_case("game");
            // A game without data is a record whose board is empty, which is an error.
            spans.extend(
                is_game.then(|| BoardSpan { board: board.unwrap_or(start..start), answer: None }),
            );
        }
    }
}

fn data_of(element: &BytesStart<'_>, text: &str) -> Result<Option<Range<usize>>, AttrError> {
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute?;
        if attribute.key.as_ref().eq_ignore_ascii_case("data") {
            let start = attribute.value.as_ptr().addr() - text.as_ptr().addr();
            return Ok(Some(start..start + attribute.value.len()));
        }
    }
    Ok(None)
}
