//! Boards at any depth of a JSON value: as strings, flat lists or lists of rows.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::formats::text::layout::{Layout, Place, Query, RowTest, Searched, Syntax};
use crate::formats::text::limits::{HEAD_BYTES, LINE_BYTES, NESTING};
use crate::formats::text::marks::{self, Mark, is_digit_cell, is_spreadsheet_error};
use crate::formats::text::plain::read_digits;
use crate::formats::text::remnant::is_remnant;
use crate::formats::text::siblings::{Siblings, names_answers};
use crate::formats::text::table::{Column, is_puzzle_key};
use crate::formats::text::variants::fpuzzles;
use crate::formats::text::{
    Board, Expected, Field, ReadError, RecordText, Result, listed, one_line,
};
use crate::puzzle::grid::Size;
use crate::support::files::text_of;
use crate::support::sort::sort_by_key;
use crate::support::wording::quote;

pub const LAYOUT: Layout = Layout {
    name: "json",
    opening: "[\n",
    separator: ",\n",
    closing: "\n]\n",
    write: |cells, board, out| cells.between("  \"", &board.grid, "\"", out),
    write_fields: Some(|fields, out| {
        let members = Vec::from_iter(fields.iter().map(Field::member));
        out.extend(format!("  {{{}}}", members.join(",")).bytes())
    }),
    document: Some(Syntax {
        first_bytes: b"[{",
        opens,
        is_whole,
        is_lookalike,
        shortened,
        search,
        read,
        record,
    }),
    ..Layout::ONE_LINE
};

fn opens(line: &[u8], is_good_row: RowTest<'_>) -> bool {
    let [first, rest @ ..] = line else { return false };
    let is_null = rest.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(b"null"));
    let opens = match (first, rest.trim_ascii_start().first()) {
        (b'{', next) => matches!(next, None | Some(b'"' | b'}')),
        (b'[', None | Some(b'[' | b'{' | b'"' | b']' | b'0'..=b'9')) => true,
        _ => *first == b'[' && is_null,
    };
    // A program's array with a row on each line is often not quite JSON, and reads well as rows.
    let is_nested = || line.starts_with(b"[[") && line.contains(&b',');
    let is_row = || line.len() < 100 && !is_nested() && is_good_row(&text_of(line));
    // Such as `[1] Easy puzzles`, or a table's record whose first field is an array.
    let is_text = || line.len() <= LINE_BYTES && has_more_than_a_value(&text_of(line));
    opens && !is_row() && !(*first == b'[' && is_text())
}

/// Whether the text is anything but the start of a value that goes on.
fn is_whole(text: &str) -> bool {
    !serde_json::from_str::<&RawValue>(text).is_err_and(|error| error.is_eof())
}

/// Whether the text has no keys and is no JSON, for a reason other than being cut off.
fn is_lookalike(text: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    !text.contains("\":") && values.find_map(Result::err).is_some_and(|error| error.is_syntax())
}

/// Finds the boards in one or more JSON values.
fn search(text: &str, query: Query<'_>, places: &mut Vec<Place>) -> Searched {
    if let Some(offset) = too_deep(text) {
        return Err((offset, ReadError::TooDeep));
    }
    let mut search = Search { text, at: 0, query, places, guessed: None };
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        value.map_err(|error| malformed(text, &error))?;
        search.value(query.column.is_none());
    }
    search.guessed.map_or(Ok(()), Err)
}

fn malformed(text: &str, error: &serde_json::Error) -> (usize, ReadError) {
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>().min(text.trim_end().len());
    let detail = error.to_string().split(" at line").next().unwrap_or_default().to_owned();
    (offset, ReadError::Json { detail, column: error.column() })
}

/// Whether the text is one whole value, with more after it.
fn has_more_than_a_value(text: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    matches!(values.next(), Some(Ok(_))) && !text[values.byte_offset()..].trim().is_empty()
}

/// Where the text is first nested too deeply. The search takes a call for each level.
fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    let is_too_deep = |&(_, byte): &(usize, u8)| {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > NESTING
    };
    outside_strings(text).find(is_too_deep).map(|(offset, _)| offset)
}

fn outside_strings(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut in_string, mut escaped) = (false, false);
    text.bytes().enumerate().filter(move |(_, byte)| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            _ => return !in_string,
        }
        false
    })
}

/// Cuts the text at a comma, and closes what is open there.
fn shortened(text: &str) -> String {
    let mut closers = Vec::new();
    for (offset, byte) in outside_strings(text) {
        match byte {
            b'[' => closers.push("]"),
            b'{' => closers.push("}"),
            b']' | b'}' => _ = closers.pop(),
            b',' if offset >= HEAD_BYTES => {
                return [&text[..offset]].into_iter().chain(closers.into_iter().rev()).collect();
            }
            _ => {}
        }
    }
    text[..text.floor_char_boundary(LINE_BYTES)].to_owned()
}

/// The most cells of a flat list that is meant as a board.
fn most_cells(expected: Expected) -> usize {
    expected.widest().pow(2) + 44
}

/// What a value could be to the list that holds it.
#[derive(Clone, Copy, Default)]
struct Role {
    is_cell: bool,
    is_row: bool,
    /// A string that is meant as a board.
    is_board: bool,
    /// Any other string of cells. Among boards, it is what is left of one.
    is_fragment: bool,
}

/// One pass over values that are known to be well-formed, which keeps nothing but places.
struct Search<'a> {
    text: &'a str,
    at: usize,
    query: Query<'a>,
    places: &'a mut Vec<Place>,
    /// The first answer that was taken from one of several keys.
    guessed: Option<(usize, ReadError)>,
}

impl<'a> Search<'a> {
    /// Moves to the next value or closing bracket, and gives its first byte.
    fn peek(&mut self) -> u8 {
        let bytes = self.text.as_bytes();
        while matches!(bytes[self.at], b' ' | b'\t' | b'\n' | b'\r' | b',' | b':') {
            self.at += 1;
        }
        bytes[self.at]
    }

    /// Moves past a string, a number or a word.
    fn scalar(&mut self) -> &'a str {
        let rest = &self.text[self.at..];
        let length = if rest.starts_with('"') {
            let mut end = 1;
            while rest.as_bytes()[end] != b'"' {
                end += if rest.as_bytes()[end] == b'\\' { 2 } else { 1 };
            }
            end + 1
        } else {
            let is_inside = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
            rest.bytes().take_while(is_inside).count()
        };
        self.at += length;
        &rest[..length]
    }

    /// `wanted` is false while `--column` names a key that has not been met.
    fn value(&mut self, wanted: bool) -> Role {
        match self.peek() {
            b'[' => return self.list(wanted),
            b'{' => {
                self.object(wanted);
                return Role::default();
            }
            _ => {}
        }
        let (start, value) = (self.at, self.scalar());
        let (expected, role) = (self.query.expected, role_of(value, self.query.expected));
        if wanted && (role.is_board || is_board_number(value, expected)) {
            self.places.push(Place::new(start));
        }
        role
    }

    fn list(&mut self, wanted: bool) -> Role {
        let (start, first) = (self.at, self.places.len());
        let (mut count, mut cells, mut rows, mut boards) = (0, 0, 0, 0);
        let mut fragments: Vec<u32> = Vec::new();
        self.at += 1;
        while self.peek() != b']' {
            let (offset, role) = (self.at, self.value(wanted));
            count += 1;
            cells += usize::from(role.is_cell);
            rows += usize::from(role.is_row);
            boards += usize::from(role.is_board);
            fragments.extend((role.is_fragment && wanted).then_some(offset as u32));
        }
        self.at += 1;
        let expected = self.query.expected;
        let is_near = |wanted: fn(Size) -> usize| {
            expected.other_size().is_some_and(|size| wanted(size).abs_diff(count) <= 2)
        };
        let is_long = (60..=most_cells(expected)).contains(&count) || is_near(Size::cell_count);
        let is_flat_board = is_long && mostly(cells, count);
        if is_flat_board || (count >= 3 && mostly(rows, count)) {
            self.places.truncate(first);
            self.places.extend(wanted.then(|| Place::new(start)));
        } else if 2 * boards >= count && !fragments.is_empty() {
            self.places.extend(fragments.iter().map(|&offset| Place::new(offset as usize)));
            sort_by_key(&mut self.places[first..], |place| place.board());
        }
        let is_short = self.at - start < listed::ROW_BYTES;
        let is_wide = (7..=18).contains(&count) && !is_flat_board || is_near(Size::side);
        Role { is_row: is_short && is_wide && mostly(cells, count), ..Role::default() }
    }

    fn object(&mut self, wanted: bool) {
        let (text, query) = (self.text, self.query);
        let (opening, first, mut siblings) =
            (self.at, self.places.len(), Siblings::new(self.places));
        // The first value under a puzzle's name, and the first such that has lost its board.
        let (mut named, mut emptied) = (None, None);
        let (mut single_boards, mut first_answer, mut wrapper) = (0, None, None);
        let (mut has_size, mut has_grid) = (false, false);
        self.at += 1;
        for number in 1.. {
            if self.peek() == b'}' {
                break;
            }
            let key = string_of(self.scalar()).unwrap_or_default();
            let names = |column: Option<&Column>, by_number: bool| match column {
                Some(Column::Named(name)) => name.eq_ignore_ascii_case(&key),
                Some(Column::Numbered(own)) => *own == number && by_number,
                None => false,
            };
            let (chosen, is_answer) = (
                names(query.column, !wanted),
                names(query.answer, siblings.has_boards(self.places)),
            );
            self.peek();
            let (start, from) = (self.at, self.places.len());
            has_size |= key == "size";
            has_grid |= key == "grid" && fpuzzles::is_grid(&text[start..]);
            self.value(wanted || chosen || is_answer || names_answers(&key));
            wrapper = wrapper.or(text[start..]
                .starts_with('{')
                .then_some(start)
                .filter(|_| self.places.len() > from));
            single_boards += usize::from(self.places.len() == from + 1);
            if is_answer {
                siblings.choose_answers(Place::new(start), from, self.places);
            } else if !chosen && siblings.take_answers(&key, from, self.places) {
                first_answer = first_answer.or(Some((start, key.clone())));
            }
            if query.answer.is_none() {
                siblings
                    .pair(from, self.places, |place| read(&text[place.board()..], query.expected));
            }
            named = named.or(is_puzzle_key(&key).then_some(start));
            if self.places.len() == from && has_lost_board(&key, &text[start..self.at]) {
                emptied = emptied.or(Some(start));
            }
        }
        self.at += 1;
        if has_size && has_grid {
            self.places.truncate(first);
            self.places.extend(wanted.then(|| Place::new(opening)));
        }
        if query.answer.is_some() {
            siblings.keep_chosen(single_boards, self.places);
        } else if let Some((start, key)) = first_answer.filter(|_| query.pairs && single_boards > 2)
        {
            siblings.keep_first(single_boards, self.places);
            self.guessed.get_or_insert((start, ReadError::GuessedAnswer(quote(&key))));
        }
        if query.whole_objects {
            siblings.keep_puzzle(named, single_boards, self.places);
        }
        // Where the puzzle is lost, that is an error, and its solution does not stand in for it.
        let lost = if siblings.has_answers() { named.or(emptied) } else { emptied };
        match lost.filter(|_| wanted && !siblings.has_boards(self.places)) {
            Some(start) => self.places.push(Place::new(start)),
            None => siblings.close(self.places, wanted),
        }
        // An object that holds the only board of another is a part of that one's record.
        if let ([only], Some(start)) = (&mut self.places[first..], wrapper) {
            only.disown(start);
        }
        Place::claim(&mut self.places[first..], opening);
    }
}

/// Whether a member with no board should have one. A plural may as well name an empty list.
fn has_lost_board(key: &str, value: &str) -> bool {
    let is_remnant = || string_of(value).is_some_and(|own| own.is_empty() || is_remnant(&own));
    let is_plural = ["puzzles", "quizzes"].iter().any(|own| own.eq_ignore_ascii_case(key));
    match is_puzzle_key(key) {
        true => ["null", "[]"].contains(&value) || is_remnant(),
        false => is_plural && is_remnant(),
    }
}

fn role_of(scalar: &str, expected: Expected) -> Role {
    let is_cell = is_cell_like(scalar, expected);
    if !scalar.starts_with('"') {
        return Role { is_cell, ..Role::default() };
    }
    let text = string_of(scalar).unwrap_or(Cow::Borrowed(scalar));
    let is_board = is_board_string(scalar, expected);
    let is_fragment = !is_board
        && (is_spreadsheet_error(&text)
            || text.chars().all(is_digit_cell) && (text.is_empty() || text.contains(['.', '0'])));
    Role { is_cell, is_row: listed::is_row(&text, expected), is_board, is_fragment }
}

/// Whether a string, a number or a word is meant as a board.
pub fn may_be_board(scalar: &str, expected: Expected) -> bool {
    if scalar.starts_with('"') {
        is_board_string(scalar, expected)
    } else {
        is_board_number(scalar, expected)
    }
}

fn is_board_string(string: &str, expected: Expected) -> bool {
    if string.len() <= expected.size.map_or(20, |size| size.cell_count().min(24) - 4) {
        return false;
    }
    let text = string_of(string).unwrap_or(Cow::Borrowed(string));
    holds_board(&text, expected) || (text.len() >= 27 && one_line::is_mostly_cells(&text))
}

/// A board of digits that was written as a number.
fn is_board_number(scalar: &str, expected: Expected) -> bool {
    let is_short = scalar.len() < 12 && !scalar.contains('+');
    !is_short && !scalar.starts_with('"') && holds_board(scalar, expected)
}

fn holds_board(text: &str, expected: Expected) -> bool {
    read_digits(text.as_bytes()).is_some()
        || !one_line::find_boards(&text[..text.floor_char_boundary(LINE_BYTES)], 1, expected)
            .is_empty()
}

fn mostly(part: usize, whole: usize) -> bool {
    4 * part >= 3 * whole
}

fn is_cell_like(value: &str, expected: Expected) -> bool {
    value == "null" || (value.len() <= 4 && Mark::of_field(value, expected.widest()).is_some())
}

/// The value at the start of the text, unparsed.
pub fn first_value(text: &str) -> Option<&str> {
    <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text)).ok().map(RawValue::get)
}

/// The first items of a well-formed list, as many as a board can have, and the number of all.
fn items_of(value: &str, expected: Expected) -> Option<(Vec<&str>, usize)> {
    let mut rest = value.strip_prefix('[')?.trim_start();
    let mut all = std::iter::from_fn(|| {
        let item = (rest.len() > 1).then(|| first_value(rest))??;
        rest = rest[item.len()..].trim_start()[1..].trim_start();
        Some(item)
    });
    let items: Vec<&str> = all.by_ref().take(most_cells(expected)).collect();
    let count = items.len() + all.count();
    Some((items, count))
}

/// A string's text, unless it is too long to be copied.
fn string_of(value: &str) -> Option<Cow<'_, str>> {
    let inside = value.strip_prefix('"')?.strip_suffix('"')?;
    if !inside.contains('\\') {
        return Some(inside.into());
    }
    (value.len() <= LINE_BYTES).then(|| serde_json::from_str(value).ok())?.map(Cow::Owned)
}

pub fn read(text: &str, expected: Expected) -> Result<Board> {
    let value = first_value(text).unwrap_or_default();
    if value.starts_with('{') && value.contains("\"grid\"") {
        return fpuzzles::read(value);
    }
    let Some((items, count)) = items_of(value, expected) else {
        return one_line::read_field(string_of(value).as_deref().unwrap_or(value), expected);
    };
    if mostly(items.iter().filter(|item| is_cell_like(item, expected)).count(), items.len()) {
        if count > items.len() {
            return Err(ReadError::CellCount(count));
        }
        return Board::from_marks(&cells_of(&items, count.isqrt())?, expected);
    }
    let read_row = |(row, value): (usize, &str)| match (items_of(value, expected), string_of(value))
    {
        (Some((cells, own)), _) if own > cells.len() => {
            Err(ReadError::ListedRowLength { row, count: own, side: count })
        }
        (Some((cells, _)), _) => cells_of(&cells, count),
        (_, Some(text)) => listed::read_row(&text, count),
        _ => Err(ReadError::NotARow(row)),
    };
    listed::read_board(count, items.into_iter().enumerate().map(read_row), expected)
}

fn record(text: &str) -> Option<RecordText> {
    // A line end is never inside a string.
    let lines = first_value(text)?.lines().map(str::trim_ascii);
    Some(RecordText::Object(lines.collect::<String>().into()))
}

fn cells_of(values: &[&str], side: usize) -> Result<Vec<Mark>> {
    // In JSON no character can be lost unnoticed, so `null` and `""` may stand beside `0`.
    let cells = values.iter().map(|&own| if own == "null" || own == "\"\"" { "." } else { own });
    marks::fields(cells, side)
}
