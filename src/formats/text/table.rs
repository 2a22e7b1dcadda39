//! One-line records in columns: the header, and which field is the board.

use super::one_line::{self, Match};
use super::{Column, ReadError, ReadOptions};
use crate::support::files::text_of;
use crate::support::wording::quote;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const PUZZLE_NAMES: [&str; 8] =
    ["puzzle", "quiz", "question", "board", "sudoku", "grid", "problem", "givens"];
const ANSWER_NAMES: [&str; 3] = ["solution", "answer", "solved"];

/// Whether a key of JSON says that its value is a puzzle.
pub fn names_puzzle(key: &str) -> bool {
    PUZZLE_NAMES.iter().any(|name| name.eq_ignore_ascii_case(key))
}

fn starts_with_any(name: &str, known: &[&str]) -> bool {
    let name = name.to_ascii_lowercase();
    known.iter().any(|known| name.starts_with(known))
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

fn name_of(field: &str) -> &str {
    field.trim().trim_matches('"')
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
    /// The table that begins with this record, if the line before names its columns or the
    /// user has named one. The error is for a column that is not there.
    pub fn detect(
        heading: Option<&str>,
        record: &str,
        options: &ReadOptions,
    ) -> Result<Option<Table>, ReadError> {
        let width = |line: &str, separator| fields(line, separator).count();
        let holds_board = |field: &str| !one_line::find_boards(name_of(field), 1, None).is_empty();
        let splits = |&separator: &char| {
            width(record, separator) > 1 && fields(record, separator).any(holds_board)
        };
        let spread = SEPARATORS
            .into_iter()
            .find(|&separator| matches!(width(record, separator), 81 | 82 | 256 | 257));
        let found = SEPARATORS.into_iter().find(splits).or(spread);
        let separator = found.unwrap_or(',');
        let names: Option<Vec<&str>> =
            heading.map(|heading| fields(heading, separator).map(name_of).collect());
        let names = names.filter(|names| is_header(names, width(record, separator)));
        let separator = match (found, &names) {
            (None, None) => [':', ' '].into_iter().find(splits).unwrap_or(separator),
            _ => separator,
        };
        let header = heading.filter(|_| names.is_some()).map(str::to_owned);
        if header.is_none() && options.column.is_none() {
            return Ok(None);
        }
        if spread.is_some() {
            let index_columns = usize::from(matches!(width(record, separator), 82 | 257));
            return Ok(Some(Table { separator, board: None, index_columns, answer: None, header }));
        }

        let names = names.unwrap_or_default();
        let named = |column: usize, known: &[&str]| {
            names.get(column).is_some_and(|name| starts_with_any(name, known))
        };
        let boards: Vec<usize> = fields(record, separator)
            .enumerate()
            .filter(|(_, field)| holds_board(field))
            .map(|(column, _)| column)
            .collect();
        let board = match &options.column {
            Some(Column::Numbered(number)) => number - 1,
            Some(Column::Named(wanted)) => names
                .iter()
                .position(|name| name.eq_ignore_ascii_case(wanted))
                .ok_or_else(|| no_column(wanted.clone(), &names))?,
            None => {
                let puzzle = boards.iter().copied().find(|&column| !named(column, &ANSWER_NAMES));
                let by_name = || (0..names.len()).find(|&column| named(column, &PUZZLE_NAMES));
                puzzle.or_else(by_name).or(boards.first().copied()).unwrap_or(0)
            }
        };
        let by_name =
            (0..names.len()).find(|&column| column != board && named(column, &ANSWER_NAMES));
        let answer = by_name.or(boards.into_iter().find(|&column| column != board));
        Ok(Some(Table { separator, board: Some(board), index_columns: 0, answer, header }))
    }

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

fn is_header(names: &[&str], record_width: usize) -> bool {
    match names {
        [only] => record_width == 1 && !only.contains(' ') && starts_with_any(only, &PUZZLE_NAMES),
        // The index may have no name, and either line may end with a separator.
        [_, second, later @ ..] => {
            let inner = &later[..later.len().saturating_sub(1)];
            record_width > 1
                && names.len().abs_diff(record_width) <= 1
                && !second.is_empty()
                && !inner.contains(&"")
        }
        [] => false,
    }
}

fn no_column(wanted: String, names: &[&str]) -> ReadError {
    if names.is_empty() {
        return ReadError::NoHeader(wanted);
    }
    let shown = names.iter().filter(|name| !name.is_empty()).take(20);
    ReadError::NoColumn { wanted, quoted: shown.map(|name| quote(name)).collect() }
}
