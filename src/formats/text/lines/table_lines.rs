//! The lines of a table that look like something else: a comment, a document, or several records.

use super::TextReader;
use crate::formats::text::fields::{OpenRecord, Progress, SEPARATORS, split};
use crate::formats::text::remnant::is_remnant;
use crate::formats::text::table::{is_puzzle_name, without_line_end};
use crate::formats::text::{Item, LINE_BYTES, Problem, ReadError, detect, one_line};
use crate::support::files::text_of;

impl TextReader {
    /// Whether a line that starts as a comment does is a table's header or one of its records.
    pub(super) fn is_part_of_table(&self, line: &str) -> bool {
        let is_header = || names_columns(line) && !one_line::has_board(line, self.expected);
        match self.table() {
            Some(table) => table.fits(line),
            None => self.is_at_start() && (is_header() || self.is_first_record(line.as_bytes())),
        }
    }

    /// Whether the line before is a table's header, and this one fits it.
    pub fn is_first_record(&self, line: &[u8]) -> bool {
        self.heading.as_ref().filter(|_| line.len() <= LINE_BYTES).is_some_and(|(_, heading)| {
            let (heading, line) = (text_of(without_line_end(heading).0), text_of(line));
            detect::table(Some(&heading), &line, self.query())
                .is_ok_and(|table| table.is_some_and(|own| own.fits(&line)))
        })
    }

    /// Whether a line with no board is a record under the header that came before it. One that
    /// has only words may be a second header.
    pub(super) fn is_row_under_heading(&self, line: &str) -> bool {
        const MOST_ROWS: usize = 10_000;
        let Some((_, heading)) = &self.heading else { return false };
        let heading = text_of(without_line_end(heading).0);
        let fits = |separator: char| {
            let (names, fields) = (split(&heading, separator).0, split(line, separator).0);
            let is_data =
                |field: &str| field.bytes().all(|own| own.is_ascii_digit()) || is_remnant(field);
            names.len() > 1 && names.len() == fields.len() && fields.iter().any(|own| is_data(own))
        };
        self.rows_without_board.len() < MOST_ROWS
            && names_columns(&heading)
            && !names_columns(line)
            && SEPARATORS.into_iter().any(fits)
    }

    /// If the line ends inside a quoted field, what stands between its fields.
    pub(super) fn separator_before_open_quote(&self, bytes: &[u8]) -> Option<char> {
        let may_be_table = self.records.is_some() || self.is_at_start();
        let text = (may_be_table
            && self.options.from.is_none_or(|own| own.layout().find_boards.is_none())
            && bytes.contains(&b'"'))
        .then(|| text_of(bytes))?;
        if self.records.is_some() {
            return self.separator().filter(|&own| split(&text, own).1);
        }
        // A first field does not show the separator; a header does.
        let heading = self.heading.as_ref().map(|(_, text)| text_of(text)).unwrap_or_default();
        let width = |own: char| split(heading.trim_end(), own).0.len();
        let widest = SEPARATORS.map(width).into_iter().max();
        SEPARATORS.into_iter().find(|&own| Some(width(own)) == widest && split(&text, own).1)
    }

    pub(super) fn begin_open_record(&mut self, bytes: &[u8], separator: char) {
        let column =
            self.table().is_none().then(|| self.column_with_board(&text_of(bytes), separator));
        let (line, text, board_column) =
            (self.line, [bytes, self.line_end].concat(), column.flatten());
        self.open_record = Some(OpenRecord { line, separator, board_column, text, warning: None });
    }

    fn column_with_board(&self, line: &str, separator: char) -> Option<usize> {
        line.split(separator).position(|field| one_line::has_board(field, self.expected))
    }

    /// Whether a line inside the open quote would be a record without it.
    fn looks_like_record(&self, line: &str, open: &OpenRecord) -> bool {
        let Some(column) = open.board_column else {
            return self.table().is_some_and(|table| table.is_whole_record(line));
        };
        let unquoted = line.split('"').next().filter(|own| own.contains(open.separator));
        unquoted.and_then(|own| self.column_with_board(own, open.separator)) == Some(column)
    }

    pub(super) fn continue_record(&mut self, mut open: OpenRecord, bytes: &[u8]) {
        let line = text_of(bytes);
        // Tab-separated files are seldom quoted, and a lone quote in them is likely a ditto mark.
        let is_record = self.looks_like_record(&line, &open);
        let progress = if is_record && open.separator == '\t' {
            Progress::Stray
        } else {
            open.progress(&line)
        };
        let warning = Problem::new(self.line, ReadError::RecordInQuotes(open.line));
        open.warning = open.warning.or(is_record.then_some(warning));
        open.text.extend(bytes.iter().chain(self.line_end));
        let whole = without_line_end(&open.text).0;
        match progress {
            _ if open.text.len() > LINE_BYTES => self.reread(open),
            Progress::Open => self.open_record = Some(open),
            Progress::Closed if self.record(open.line, whole) => {
                self.items.extend(open.warning.map(Item::Warning))
            }
            Progress::Closed if self.records.is_none() && names_columns(&text_of(whole)) => {
                self.forget_heading();
                self.heading = Some((open.line, open.text));
            }
            _ => self.reread(open),
        }
    }

    /// Reads the lines of a quote that opened no field again, each by itself.
    pub(super) fn reread(&mut self, OpenRecord { line, text, .. }: OpenRecord) {
        let mut rest = &text[..];
        while !rest.is_empty() {
            let (own, after) =
                rest.split_at(memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()));
            let ends: [&'static [u8]; 4] = [b"\r\n", b"\r", b"\n", b""];
            let end = ends.into_iter().find(|end| after.starts_with(end)).unwrap_or_default();
            if rest.len() == text.len() {
                (self.line, self.line_end) = (line, end);
                self.classify(line, own);
                let warning = Item::Warning(Problem::new(line, ReadError::UnclosedQuote));
                self.items.extend(self.records.is_some().then_some(warning));
            } else {
                self.push_with_end(own, end);
            }
            rest = &after[end.len()..];
        }
    }
}

/// Whether the line has several fields, one of which is a name for puzzles.
fn names_columns(line: &str) -> bool {
    let all = SEPARATORS.into_iter().map(|separator| split(line, separator).0);
    all.filter(|fields| fields.len() > 1).flatten().any(|field| is_puzzle_name(field.trim()))
}
