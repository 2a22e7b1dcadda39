//! One-line records in columns: the header, and which field is the board.

use super::one_line::Match;
use crate::support::files::text_of;

pub const PUZZLE_NAMES: [&str; 8] =
    ["puzzle", "quiz", "question", "board", "sudoku", "grid", "problem", "givens"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Named(String),
    /// Counted from 1.
    Numbered(usize),
}

/// The fields of a line. A separator inside quotes or an array is none; a space stands for any
/// run of them.
pub fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let (mut in_quotes, mut depth, mut at_start) = (false, 0usize, true);
    let parts = line.split(move |character: char| {
        match character {
            '"' => in_quotes = !in_quotes,
            '[' if at_start || depth > 0 => depth += 1,
            ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        at_start = !in_quotes && depth == 0 && character == separator;
        at_start
    });
    parts.filter(move |field| separator != ' ' || !field.is_empty())
}

/// A table's first line, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub text: Vec<u8>,
    pub separator: char,
}

impl Header {
    /// How many separators after this record bring it to the column after the header's last.
    pub fn separators_to_add(&self, record: &[u8]) -> usize {
        let width = |line: &[u8]| fields(&text_of(line), self.separator).count();
        let is_padded = record.last() == Some(&(self.separator as u8));
        (width(&self.text) + 1).saturating_sub(width(record)).max(usize::from(!is_padded))
    }
}

/// Where the board stands in records that begin with unquoted fields. Bulk readers go by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub separator: u8,
    pub fields_before: usize,
    /// Whether the column was settled once for all records, and is not searched for in each.
    pub fixed: bool,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub separator: char,
    /// `None` if each cell has a column of its own, after `index_columns` others.
    pub board: Option<usize>,
    pub index_columns: usize,
    pub answer: Option<usize>,
    pub header: Option<String>,
}

impl Table {
    /// The board's field, and the answer's if the table has one.
    pub fn pick<'a>(&self, record: &'a str) -> (Option<&'a str>, Option<&'a str>) {
        let field = |column: usize| fields(record, self.separator).nth(column);
        let board = match self.board {
            Some(column) => field(column),
            None => record.splitn(self.index_columns + 1, self.separator).last(),
        };
        (board, self.answer.and_then(field))
    }

    pub fn shape(&self) -> Option<Shape> {
        let separator = u8::try_from(self.separator).ok().filter(|&separator| separator != b' ')?;
        Some(Shape { separator, fields_before: self.board?, fixed: true })
    }
}

impl Shape {
    /// The shape of a record that has no header over it.
    pub fn of(record: &str, found: &Match) -> Option<Shape> {
        let (before, after) =
            (&record.as_bytes()[..found.place.start], record.as_bytes().get(found.place.end));
        let separator = *before.last().or(after).unwrap_or(&b' ');
        let fields_before = before.iter().filter(|&&byte| byte == separator).count();
        b" \t,;:#".contains(&separator).then_some(Shape { separator, fields_before, fixed: false })
    }
}
