//! OpenSudoku's XML: `<game data="…">`. Entities are never expanded.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::attributes::AttrError;
use quick_xml::events::{BytesStart, Event};

use crate::formats::text::layout::{BoardSpan, Layout, OtherEmpty, Searched, Syntax};
use crate::formats::text::limits::NESTING;
use crate::formats::text::{Column, ReadError, WriteError, one_line::read_field as read};
use crate::puzzle::grid::Size;

pub const LAYOUT: Layout = Layout {
    name: "opensudoku",
    other_extensions: &["xml"],
    empty: '0',
    other_empty: OtherEmpty::RefusedBy("OpenSudoku"),
    opening: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n",
    closing: "</opensudoku>\n",
    check: |_, board| match board.grid.size() {
        Size::Nine => Ok(()),
        size => Err(WriteError::Size { program: "OpenSudoku", size }),
    },
    write: |cells, board, out| cells.between("  <game data=\"", &board.grid, "\"/>\n", out),
    document: Some(Syntax { first_bytes: b"<", opens, is_whole: |_| false, search, read }),
    ..Layout::ONE_LINE
};

fn opens(line: &[u8], _: fn(&str) -> bool) -> bool {
    ["<?xml", "<opensudoku", "<!--", "<!doctype", "<game"].into_iter().any(|tag| {
        line.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()))
    })
}

fn search(text: &str, _: Option<&Column>, spans: &mut Vec<BoardSpan>) -> Searched {
    let (mut reader, mut depth) = (Reader::from_str(text), 0);
    loop {
        let start = reader.buffer_position() as usize;
        let malformed = |detail: String| (start, ReadError::Xml { detail });
        let event = reader.read_event().map_err(|error| malformed(error.to_string()))?;
        match &event {
            Event::Start(_) if depth == NESTING => return Err((start, ReadError::TooDeep)),
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof if depth > 0 => return Err((text.trim_end().len(), ReadError::CutOff)),
            Event::Eof => return Ok(()),
            _ => {}
        }
        if let Event::Start(element) | Event::Empty(element) = &event {
            let board = data_of(element, text).map_err(|error| malformed(error.to_string()))?;
            let is_game = element.local_name().as_ref().eq_ignore_ascii_case("game");
            // A game without data is a record whose board is empty, which is an error.
            let board = board.unwrap_or(start..start);
            spans.extend(is_game.then_some(BoardSpan { board, answer: None }));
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
