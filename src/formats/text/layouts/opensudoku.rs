//! XML: OpenSudoku's `<game data="…">`, and elements whose text is a board or one of its rows.
//! Entities are never expanded.

use quick_xml::Reader;
use quick_xml::events::attributes::AttrError;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};

use crate::formats::text::RecordText;
use crate::formats::text::layout::{Layout, OtherEmpty, Place, Query, RowTest, Searched, Syntax};
use crate::formats::text::limits::{HEAD_BYTES, LINE_BYTES, NESTING};
use crate::formats::text::marks::{Mark, Origin};
use crate::formats::text::offset::offset_in;
use crate::formats::text::one_line::{is_board_alone, read_field};
use crate::formats::text::remnant::is_remnant;
use crate::formats::text::siblings::Siblings;
use crate::formats::text::table::is_puzzle_key;
use crate::formats::text::{Board, Expected, ReadError, Result, WriteError, listed};
use crate::puzzle::grid::Size;
use crate::support::wording::quote;

pub const LAYOUT: Layout = Layout {
    name: "opensudoku",
    other_extensions: &["xml"],
    holds_rules: false,
    empty: '0',
    other_empty: OtherEmpty::RefusedBy("OpenSudoku"),
    // The app cancels an import that has no name before its first game.
    opening: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n",
    closing: "</opensudoku>\n",
    check: |_, board| match board.grid.size() {
        Size::NINE => Ok(()),
        size => Err(WriteError::Lacking { program: "OpenSudoku", what: format!("a {size} board") }),
    },
    write: |cells, board, out| cells.between("  <game data=\"", &board.grid, "\"/>\n", out),
    document: Some(Syntax {
        first_bytes: b"<",
        opens,
        is_whole: |_| false,
        is_lookalike: |_| false,
        shortened: |text| text[..text.floor_char_boundary(HEAD_BYTES)].to_owned(),
        search,
        read,
        record,
    }),
    ..Layout::ONE_LINE
};

fn opens(line: &[u8], _: RowTest<'_>) -> bool {
    ["<?xml", "<opensudoku", "<!--", "<!doctype", "<game"].into_iter().any(|tag| {
        line.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()))
    })
}

/// An element whose end has not come yet.
struct Element<'a> {
    start: usize,
    name: &'a str,
    /// Where its content begins.
    inside: usize,
    first_place: usize,
    siblings: Siblings,
    children: usize,
    /// The children whose text is a row.
    rows: usize,
    latest_child: &'a str,
}

impl Element<'_> {
    /// Settles its places, given all between its tags, and says whether it is a row.
    fn close(self, content: &str, places: &mut Vec<Place>, expected: Expected) -> bool {
        let is_leaf = self.children == 0;
        let is_row = is_leaf && listed::is_row(content, expected);
        let is_board = if is_leaf {
            is_board_alone(content, expected)
        } else {
            self.rows >= 3 && 2 * self.rows >= self.children
        };
        // A game without data is a record whose board is empty, which is an error.
        let is_lost = self.name.eq_ignore_ascii_case("game")
            || (is_leaf && is_puzzle_key(self.name) && !is_row && is_remnant(content.trim()));
        if !self.siblings.has_boards(places) && (is_board || is_lost) {
            places.push(Place::new(self.start));
        }
        self.siblings.close(places, true);
        Place::claim(&mut places[self.first_place..], self.start);
        is_row
    }
}

fn search(text: &str, query: Query<'_>, places: &mut Vec<Place>) -> Searched {
    let (mut reader, mut open) = (Reader::from_str(text), Vec::<Element<'_>>::new());
    loop {
        let start = reader.buffer_position() as usize;
        let malformed = |detail: String| (start, ReadError::Xml { detail });
        let event = reader.read_event().map_err(|error| malformed(error.to_string()))?;
        match &event {
            Event::Start(_) if open.len() == NESTING => return Err((start, ReadError::TooDeep)),
            Event::Start(tag) | Event::Empty(tag) => {
                let (name, first_place, siblings) =
                    (name_of(tag, text), places.len(), Siblings::new(places));
                let data = data_of(tag, text).map_err(|error| malformed(error.to_string()))?;
                places.extend(data.filter(|_| name.eq_ignore_ascii_case("game")).map(Place::new));
                let (inside, children, rows, latest_child) =
                    (reader.buffer_position() as usize, 0, 0, "");
                open.push(Element {
                    start,
                    name,
                    inside,
                    first_place,
                    siblings,
                    children,
                    rows,
                    latest_child,
                });
            }
            Event::Eof if open.is_empty() => return Ok(()),
            Event::Eof => return Err((text.trim_end().len(), ReadError::CutOff)),
            _ => {}
        }
        let Some(element) = open.pop_if(|_| matches!(event, Event::End(_) | Event::Empty(_)))
        else {
            continue;
        };
        let Element { name, inside, first_place, .. } = element;
        let is_row =
            element.close(text.get(inside..start).unwrap_or_default(), places, query.expected);
        let Some(parent) = open.last_mut() else { continue };
        parent.children += 1;
        parent.rows += usize::from(is_row);
        parent.siblings.take_answers(name, first_place, places);
        // Elements of one name are a list, and no puzzle and its solution.
        let is_listed =
            places.len() > first_place && std::mem::replace(&mut parent.latest_child, name) == name;
        let read = |place: Place| {
            if is_listed {
                Err(ReadError::NoAnswer)
            } else {
                read(&text[place.board()..], query.expected)
            }
        };
        parent.siblings.pair(first_place, places, read);
    }
}

fn record(text: &str) -> Option<RecordText> {
    let (Event::Start(tag) | Event::Empty(tag)) = Reader::from_str(text).read_event().ok()? else {
        return None;
    };
    let field = |own: Attribute<'_>| {
        let value = quick_xml::escape::unescape(&own.value)
            .map_or_else(|_| own.value.to_string(), String::from);
        (own.key.as_ref().to_owned(), value)
    };
    let attributes = serde_json::Value::from_iter(tag.attributes().flatten().map(field));
    Some(RecordText::About(attributes.to_string().into()))
}

fn name_of<'a>(tag: &BytesStart<'_>, text: &'a str) -> &'a str {
    let name = tag.local_name();
    &text[offset_in(text, name.as_ref())..][..name.as_ref().len()]
}

/// The offset of the quote before a game's cells.
fn data_of(tag: &BytesStart<'_>, text: &str) -> Result<Option<usize>, AttrError> {
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        if ["data", "cells_data"].iter().any(|own| attribute.key.as_ref().eq_ignore_ascii_case(own))
        {
            return Ok(Some(offset_in(text, &attribute.value) - 1));
        }
    }
    Ok(None)
}

/// The text starts with an attribute's quoted value, or with an element.
fn read(text: &str, expected: Expected) -> Result<Board> {
    if let Some(quote) = text.chars().next().filter(|&first| first != '<') {
        let data = text[1..].split(quote).next().unwrap_or_default();
        return match data.strip_prefix("version:").filter(|_| data.len() <= LINE_BYTES) {
            Some(export) => read_export(export.trim_start()),
            None => read_field(data, expected),
        };
    }
    let Some((name, _)) = leaves(text).find(|(_, content)| listed::is_row(content, expected))
    else {
        return read_field(leaves(text).next().map_or("", |(_, content)| content), expected);
    };
    let rows = || leaves(text).filter(|&(own, _)| own == name);
    let side = rows().count();
    listed::read_board(side, rows().map(|(_, row)| listed::read_row(row, side)), expected)
}

/// The name and content of each element without children, within the element that starts the text.
fn leaves(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let (mut reader, mut depth, mut leaf) = (Reader::from_str(text), 0, None);
    std::iter::from_fn(move || {
        while depth > 0 || reader.buffer_position() == 0 {
            let start = reader.buffer_position() as usize;
            match reader.read_event().ok()? {
                Event::Start(tag) => {
                    depth += 1;
                    leaf = Some((name_of(&tag, text), reader.buffer_position() as usize));
                }
                Event::Empty(tag) => {
                    leaf = None;
                    return Some((name_of(&tag, text), ""));
                }
                Event::End(_) => {
                    depth -= 1;
                    if let Some((name, inside)) = leaf.take() {
                        return Some((name, &text[inside..start]));
                    }
                }
                Event::Eof => break,
                _ => {}
            }
        }
        None
    })
}

/// The app's own export: a version, a line end, and `value|notes|editable|` for each cell.
/// Version 4 has two kinds of notes, and version 2 may double a bar.
fn read_export(export: &str) -> Result<Board> {
    let (version, cells) = export.split_at(export.find(['&', ' ', '\n']).unwrap_or(0));
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        _ => return Err(ReadError::UnknownVersion { quoted: quote(version) }),
    };
    // The line end is as a rule written `&#10;`.
    let cells = cells.rsplit(';').next().unwrap_or(cells);
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|own| !own.is_empty()).collect();
    if fields.len() != 81 * width {
        return Err(ReadError::FieldCount { count: fields.len(), wanted: 81 * width });
    }
    let mark = |cell: &[&str]| {
        let origin = match cell[width - 1] {
            "0" => Some(Origin::Given),
            "1" => Some(Origin::Entry),
            _ => None,
        };
        let value = Mark::of_field(cell[0], 9).filter(|_| cell[0].len() == 1);
        let mark = value.zip(origin).map(|(value, origin)| Mark { origin, ..value });
        mark.ok_or_else(|| ReadError::not_a_cell(cell.join("|")))
    };
    let marks = fields.chunks(width).map(mark).collect::<Result<Vec<_>>>()?;
    let is_note = |field: &&str| !["0", "-"].contains(field);
    let has_notes = fields.chunks(width).any(|cell| cell[1..width - 1].iter().any(is_note));
    Ok(Board { has_notes, ..Board::from_marks(&marks, Expected::default())? })
}
