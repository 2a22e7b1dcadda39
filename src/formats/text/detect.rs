//! What a line is. Each question goes to the layouts in turn, and the first to answer decides.

use super::layout::{Layout, Query, Syntax};
use super::layouts::LAYOUTS;
use super::record::Match;
use super::row::{self, Row};
use super::sections::Section;
use super::table::Table;
use super::{Alphabet, LINE_BYTES, Result};

fn ask<T>(question: impl FnMut(&'static Layout) -> Option<T>) -> Option<T> {
    LAYOUTS.iter().rev().find_map(question)
}

pub fn boards(line: &str, most: usize, symbols: Option<Alphabet>) -> Vec<Match> {
    ask(|layout| Some(layout.find_boards?(line, most, symbols)).filter(|found| !found.is_empty()))
        .unwrap_or_default()
}

pub fn table(header: Option<&str>, record: &str, query: Query<'_>) -> Result<Option<Table>> {
    ask(|layout| layout.detect_table?(header, record, query).transpose()).transpose()
}

pub fn row(line: &str) -> Option<Row> {
    row::read_with(|inside| ask(|layout| layout.read_row?(inside)), line)
}

pub fn is_good_row(line: &str) -> bool {
    row(line).is_some_and(|row| row.marks.is_ok())
}

pub fn heading(line: &str) -> Option<Section> {
    ask(|layout| layout.read_heading?(line))
}

pub fn is_logged_move(line: &str) -> bool {
    LAYOUTS.iter().filter_map(|layout| layout.is_logged_move).any(|is_move| is_move(line))
}

pub fn may_open_document(start: &[u8]) -> bool {
    // No further than the line's end, or each of many empty lines would search all the others.
    let Some(first) = start.iter().find(|byte| !b" \t".contains(byte)) else { return false };
    LAYOUTS.iter().flat_map(|layout| &layout.document).any(|own| own.first_bytes.contains(first))
}

pub fn document(line: &[u8]) -> Option<&'static Syntax> {
    ask(|layout| layout.document.as_ref().filter(|own| (own.opens)(line.trim_ascii(), is_good_row)))
}

/// Whether a text that opened as a document is a program's array, to be read as rows.
pub fn is_array_of_rows(text: &str, syntax: &Syntax) -> bool {
    text.len() <= LINE_BYTES && (syntax.is_lookalike)(text) && text.lines().any(is_good_row)
}
