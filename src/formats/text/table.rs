//! One-line records in columns: the header, and which field is the board.

use std::borrow::Cow;
use std::fmt;

use super::fields::{fields, split};
use super::one_line::has_board;
use super::{Expected, variants};
use crate::support::wording::quote;

pub const PUZZLE_NAMES: [&str; 8] =
    ["puzzle", "quiz", "question", "board", "sudoku", "grid", "problem", "givens"];

/// Whether the field is one word that names a column of puzzles.
pub fn is_puzzle_name(field: &str) -> bool {
    !field.contains(' ') && starts_with_any(field, &PUZZLE_NAMES)
}

/// Whether the key is one of those names, and no more.
pub fn is_puzzle_key(key: &str) -> bool {
    PUZZLE_NAMES.iter().any(|own| own.eq_ignore_ascii_case(key))
}

pub fn starts_with_any(name: &str, known: &[&str]) -> bool {
    let name = name.to_ascii_lowercase();
    known.iter().any(|known| name.starts_with(known))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Named(String),
    /// Counted from 1.
    Numbered(usize),
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Column::Named(name) => f.write_str(&quote(name)),
            Column::Numbered(number) => number.fmt(f),
        }
    }
}

/// A table's first line, as it was written, with its line end.
#[derive(Clone, Debug)]
pub struct Header {
    pub text: Vec<u8>,
    pub separator: char,
}

impl PartialEq for Header {
    fn eq(&self, other: &Header) -> bool {
        without_line_end(&self.text).0 == without_line_end(&other.text).0
    }
}

/// The text of a record, and its line end.
pub fn without_line_end(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().rposition(|byte| !b"\r\n".contains(byte)).map_or(0, |last| last + 1))
}

#[derive(Clone, Debug)]
pub struct Table {
    pub separator: char,
    /// `None` if each cell has a column of its own, after `index_columns` others.
    pub board: Option<usize>,
    pub index_columns: usize,
    pub width: usize,
    pub answer: Option<usize>,
    pub header: Option<String>,
    /// What the user calls the column of answers, if another could have been taken.
    pub guessed_answer: Option<String>,
    pub expected: Expected,
}

impl Table {
    /// The board's field, and the answer's if the table has one.
    pub fn pick<'a>(&self, record: &'a str) -> [Option<Cow<'a, str>>; 2] {
        let all = fields(record, self.separator, self.width);
        let board = match self.board {
            Some(column) => all.get(column).map(|field| self.whole(field.clone(), record)),
            None => Some(all.get(self.index_columns..).unwrap_or_default().join(",").into()),
        };
        let answer = self.answer.and_then(|column| all.get(column).cloned());
        [board, answer].map(|field| Some(self.unpadded(field?)))
    }

    /// A space that follows the separator in the header too is no empty cell.
    fn unpadded<'a>(&self, field: Cow<'a, str>) -> Cow<'a, str> {
        let is_padded = |header: &String| header.contains(&format!("{} ", self.separator));
        match field.strip_prefix(' ') {
            Some(rest) if self.header.as_ref().is_some_and(is_padded) => rest.to_owned().into(),
            _ => field,
        }
    }

    /// The board's field, or all of a variant that begins in it and has the separator in it.
    fn whole<'a>(&self, field: Cow<'a, str>, record: &'a str) -> Cow<'a, str> {
        let may_be_cut = !matches!(self.separator, ',' | '\t') && !field.trim().is_empty();
        let variant = may_be_cut.then(|| variants::find(record, self.expected)).flatten();
        let text = variant.map(|found| &record[found.place]);
        text.filter(|text| text.starts_with(field.trim())).map_or(field, Cow::Borrowed)
    }

    /// Whether the line is a record, though its first field looks like a comment or a document.
    pub fn fits(&self, line: &str) -> bool {
        let is_board = |field: &Cow<'_, str>| has_board(field, self.expected);
        let is_as_wide =
            !line.starts_with("# ") && split(line, self.separator).0.len() == self.width;
        self.board > Some(0) && (is_as_wide || self.pick(line)[0].as_ref().is_some_and(is_board))
    }

    /// Whether the line has every column, and a board in the right one with no quote before it.
    pub fn is_whole_record(&self, line: &str) -> bool {
        let fields: Vec<&str> = line.split(self.separator).collect();
        self.board.filter(|_| fields.len() == self.width).is_some_and(|column| {
            !fields.iter().take(column + 1).any(|field| field.contains('"'))
                && fields.get(column).is_some_and(|field| has_board(field, self.expected))
        })
    }
}
