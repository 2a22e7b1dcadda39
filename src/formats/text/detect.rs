//! What a line is. Each question goes to the layouts in turn, and the first to answer decides.

use super::layout::{Layout, Query, Syntax};
use super::layouts::LAYOUTS;
use super::record::Match;
use super::row::{self, Row};
use super::sections::Section;
use super::table::Table;
use super::{Expected, LINE_BYTES, ReadError, Result};
use crate::puzzle::grid::Size;

fn ask<T>(question: impl FnMut(&'static Layout) -> Option<T>) -> Option<T> {
    LAYOUTS.iter().rev().find_map(question)
}

pub fn boards(line: &str, most: usize, expected: Expected) -> Vec<Match> {
    ask(|layout| Some(layout.find_boards?(line, most, expected)).filter(|found| !found.is_empty()))
        .unwrap_or_default()
}

pub fn table(header: Option<&str>, record: &str, query: Query<'_>) -> Result<Option<Table>> {
    ask(|layout| layout.detect_table?(header, record, query).transpose()).transpose()
}

pub fn row(line: &str, expected: Expected) -> Option<Row> {
    let read = |size| row::read_with(|inside| ask(|layout| layout.read_row?(inside, size)), line);
    let is_good = |row: &Row| row.marks.is_ok();
    let row = match expected.other_size().map(|size| read(Some(size))) {
        Some(Some(row)) if is_good(&row) => row,
        Some(damaged) => read(None).filter(is_good).or(damaged)?,
        None => read(None)?,
    };
    let size = row.side().and_then(|side| expected.with_side(side));
    let is_unusual = size.is_some_and(|size| has_unusual_borders(line, size));
    Some(if is_unusual { Row::new(Err(ReadError::UnusualBorders)) } else { row })
}

/// Whether it is a row of our own drawing, of a grid with regions or with other blocks.
fn has_unusual_borders(line: &str, size: Size) -> bool {
    let inner = || line.bytes().step_by(4).enumerate().take(size.side()).skip(1);
    line.len() == 4 * size.side() + 1
        && line.starts_with('#')
        && inner().all(|(_, bar)| b"#|".contains(&bar))
        && b"#|".iter().all(|&kind| inner().any(|(_, bar)| bar == kind))
        && inner().any(|(column, bar)| (bar == b'#') != column.is_multiple_of(size.block_columns()))
}

fn is_good_row(line: &str, expected: Expected) -> bool {
    row(line, expected).is_some_and(|row| row.marks.is_ok())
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

pub fn document(line: &[u8], expected: Expected) -> Option<&'static Syntax> {
    let is_good_row = &|line: &str| is_good_row(line, expected);
    ask(|layout| layout.document.as_ref().filter(|own| (own.opens)(line.trim_ascii(), is_good_row)))
}

/// Whether a text that opened as a document is a program's array, to be read as rows.
pub fn is_array_of_rows(text: &str, syntax: &Syntax, expected: Expected) -> bool {
    text.len() <= LINE_BYTES
        && (syntax.is_lookalike)(text)
        && text.lines().any(|own| is_good_row(own, expected))
}
