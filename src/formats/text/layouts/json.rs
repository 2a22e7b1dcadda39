//! Boards at any depth of a JSON value: as strings, flat lists or lists of rows.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::formats::text::layout::{BoardSpan, Layout, Searched, Syntax};
use crate::formats::text::limits::{LINE_BYTES, NESTING};
use crate::formats::text::marks::{self, Mark, is_cell, is_digit_cell};
use crate::formats::text::table::{Column, PUZZLE_NAMES};
use crate::formats::text::{Alphabet, Board, ReadError, one_line};
use crate::support::files::text_of;

pub const LAYOUT: Layout = Layout {
    name: "json",
    opening: "[\n",
    separator: ",\n",
    closing: "\n]\n",
    write: |cells, board, out| cells.between("  \"", &board.grid, "\"", out),
    document: Some(Syntax { first_bytes: b"[{", opens, is_whole, search, read: read_value }),
    ..Layout::ONE_LINE
};

fn opens(line: &[u8], is_good_row: fn(&str) -> bool) -> bool {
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

/// Finds the boards in one or more JSON values.
fn search(text: &str, column: Option<&Column>, spans: &mut Vec<BoardSpan>) -> Searched {
    if let Some(offset) = too_deep(text) {
        return Err((offset, ReadError::TooDeep));
    }
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value.map_err(|error| malformed(text, &error))?;
        Search { text, column }.value(value.get(), column.is_none(), spans);
    }
    Ok(())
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

/// Where the text is first nested too deeply. The search reads a value once for each level.
fn too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    text.bytes().position(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > NESTING
    })
}

struct Search<'a> {
    text: &'a str,
    column: Option<&'a Column>,
}

impl<'a> Search<'a> {
    fn span(&self, value: &str) -> BoardSpan {
        let start = value.as_ptr().addr() - self.text.as_ptr().addr();
        BoardSpan { board: start..start + value.len(), answer: None }
    }

    /// `wanted` is false while `--column` names a key that has not been met.
    fn value(&self, value: &'a str, wanted: bool, spans: &mut Vec<BoardSpan>) {
        if value.starts_with('{') {
            return self.object(value, wanted, spans);
        }
        let items = items_of(value);
        if is_meant_as_board(value, items.as_deref()) {
            return spans.extend(wanted.then(|| self.span(value)));
        }
        let items = items.unwrap_or_default();
        let boards =
            items.iter().filter(|item| item.starts_with('"') && is_meant_as_board(item, None));
        // Among boards that are strings, any other string of cells is what is left of one.
        let is_list_of_boards = wanted && 2 * boards.count() >= items.len();
        let is_fragment = |text: String| {
            text.chars().all(is_digit_cell) && (text.is_empty() || text.contains(['.', '0']))
        };
        for item in items {
            if is_list_of_boards && string_of(item).is_some_and(is_fragment) {
                spans.push(self.span(item));
            } else {
                self.value(item, wanted, spans);
            }
        }
    }

    fn object(&self, object: &'a str, wanted: bool, spans: &mut Vec<BoardSpan>) {
        let member = |pair: &[&'a str]| (string_of(pair[0]).unwrap_or_default(), pair[1]);
        let members: Vec<_> = parts_of(object).chunks(2).map(member).collect();
        let (start, mut answers) = (spans.len(), Vec::new());
        for (number, (key, value)) in (1..).zip(&members) {
            let chosen = self.column.is_some_and(|column| match column {
                Column::Named(name) => name.eq_ignore_ascii_case(key),
                Column::Numbered(own) => *own == number && !wanted,
            });
            if !chosen && ["solution", "solutions"].contains(&&*key.to_ascii_lowercase()) {
                self.value(value, true, &mut answers);
            } else {
                self.value(value, wanted || chosen, spans);
            }
        }
        // Where the puzzle is lost, that is an error, and its solution does not stand in for it.
        let names_puzzle = |key: &str| PUZZLE_NAMES.iter().any(|own| own.eq_ignore_ascii_case(key));
        let is_lost = |value: &str| !answers.is_empty() || ["null", "\"\"", "[]"].contains(&value);
        let lost = members.iter().find(|(key, value)| names_puzzle(key) && is_lost(value));
        if let Some((_, value)) = lost.filter(|_| spans.len() == start && wanted) {
            spans.push(self.span(value));
        } else if spans.len() == start && wanted {
            spans.append(&mut answers);
        } else if spans.len() - start == answers.len() || spans.len() - start == 1 {
            for (span, answer) in spans[start..].iter_mut().zip(answers) {
                span.answer = Some(answer.board);
            }
        }
    }
}

/// The items of a well-formed list, or an object's keys and values in turn, each unparsed.
fn parts_of(value: &str) -> Vec<&str> {
    let mut rest = &value[1..];
    let parts = std::iter::from_fn(|| {
        let part = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok()?;
        rest = &rest.trim_start()[part.get().len()..].trim_start()[1..];
        Some(part.get())
    });
    parts.collect()
}

fn items_of(value: &str) -> Option<Vec<&str>> {
    value.starts_with('[').then(|| parts_of(value))
}

fn string_of(value: &str) -> Option<String> {
    value.starts_with('"').then(|| serde_json::from_str(value).ok())?
}

fn mostly(items: &[&str], wanted: fn(&str) -> bool) -> bool {
    4 * items.iter().filter(|item| wanted(item)).count() >= 3 * items.len()
}

fn is_cell_like(value: &str) -> bool {
    value == "null" || (value.len() <= 4 && Mark::of_field(value, 16).is_some())
}

fn is_row_like(value: &str) -> bool {
    let is_row_text = |text: String| {
        let cells = || text.chars().filter(|character| !character.is_whitespace());
        [9, 16].contains(&cells().count())
            && cells().all(is_cell)
            && !cells().all(char::is_alphabetic)
    };
    let is_row_list =
        |items: Vec<&str>| (7..=18).contains(&items.len()) && mostly(&items, is_cell_like);
    value.len() < 2000
        && (items_of(value).is_some_and(is_row_list) || string_of(value).is_some_and(is_row_text))
}

fn is_meant_as_board(value: &str, items: Option<&[&str]>) -> bool {
    match items.map(|items| (items, items.len())) {
        Some((items, 60..=300)) if mostly(items, is_cell_like) => true,
        Some((items, 3..)) => mostly(items, is_row_like),
        Some(_) => false,
        None if value.starts_with('"') => {
            let is_meant = |text: String| {
                !one_line::find_boards(&text, 1, None).is_empty()
                    || (text.len() >= 27 && one_line::is_mostly_cells(&text))
            };
            value.len() > 20 && string_of(value).is_some_and(is_meant)
        }
        // A board of digits that was written as a number.
        None => !one_line::find_boards(value, 1, None).is_empty(),
    }
}

fn read_value(value: &str, symbols: Option<Alphabet>) -> Result<Board, ReadError> {
    let Some(items) = items_of(value) else {
        return one_line::read_field(string_of(value).as_deref().unwrap_or(value), symbols);
    };
    if mostly(&items, is_cell_like) {
        return Board::from_marks(&cells_of(&items, items.len().isqrt())?, symbols);
    }
    let side = items.len();
    if ![9, 16].contains(&side) {
        return Err(ReadError::ListLength(side));
    }
    let mut all = Vec::new();
    for (number, row) in items.iter().enumerate() {
        let marks = match (items_of(row), string_of(row)) {
            (Some(cells), _) => cells_of(&cells, side)?,
            (_, Some(row)) => {
                marks::packed(&row.replace(' ', "")).map_err(ReadError::not_a_cell)?
            }
            _ => return Err(ReadError::NotARow(number)),
        };
        if marks.len() != side {
            return Err(ReadError::ListedRowLength { row: number, count: marks.len(), side });
        }
        all.extend(marks);
    }
    Board::from_marks(&all, symbols)
}

fn cells_of(values: &[&str], side: usize) -> Result<Vec<Mark>, ReadError> {
    // In JSON no character can be lost unnoticed, so `null` and `""` may stand beside `0`.
    let cells = values.iter().map(|&own| if own == "null" || own == "\"\"" { "." } else { own });
    marks::fields(cells, side)
}
