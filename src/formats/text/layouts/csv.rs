//! A table with a board in each record: which line is its header, and which field is the board.

use crate::formats::text::layout::Layout;
use crate::formats::text::table::{Column, PUZZLE_NAMES, Table, fields};
use crate::formats::text::{ReadError, Result, one_line};
use crate::support::wording::quote;

pub const LAYOUT: Layout =
    Layout { name: "csv", opening: "puzzle\n", detect_table: Some(detect), ..Layout::ONE_LINE };

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const ANSWER_NAMES: [&str; 3] = ["solution", "answer", "solved"];

/// The table that begins with this record, if the line before names its columns or the
/// user has named one. The error is for a column that is not there.
fn detect(heading: Option<&str>, record: &str, column: Option<&Column>) -> Result<Option<Table>> {
    let width = |line: &str, separator| fields(line, separator).count();
    let holds_board = |field: &str| !one_line::find_boards(name_of(field), 1, None).is_empty();
    let splits = |&own: &char| width(record, own) > 1 && fields(record, own).any(holds_board);
    let has_cell_columns = |&own: &char| matches!(width(record, own), 81 | 82 | 256 | 257);
    let spread = SEPARATORS.into_iter().find(has_cell_columns);
    let found = SEPARATORS.into_iter().find(splits).or(spread);
    let separator = found.unwrap_or(',');
    let names = heading.map(|line| fields(line, separator).map(name_of).collect::<Vec<_>>());
    let names = names.filter(|names| is_header(names, width(record, separator)));
    let separator = match (found, &names) {
        (None, None) => [':', ' '].into_iter().find(splits).unwrap_or(separator),
        _ => separator,
    };
    let header = heading.filter(|_| names.is_some()).map(str::to_owned);
    if header.is_none() && column.is_none() {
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
    let with_board = |(column, field)| holds_board(field).then_some(column);
    let boards: Vec<usize> = fields(record, separator).enumerate().filter_map(with_board).collect();
    let place_of = |wanted: &str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
    let board = match column {
        Some(Column::Numbered(number)) => number - 1,
        Some(Column::Named(name)) => place_of(name).ok_or_else(|| no_column(name, &names))?,
        None => {
            let puzzle = boards.iter().copied().find(|&column| !named(column, &ANSWER_NAMES));
            let by_name = || (0..names.len()).find(|&column| named(column, &PUZZLE_NAMES));
            puzzle.or_else(by_name).or(boards.first().copied()).unwrap_or(0)
        }
    };
    let by_name = (0..names.len()).find(|&column| column != board && named(column, &ANSWER_NAMES));
    let answer = by_name.or(boards.into_iter().find(|&column| column != board));
    Ok(Some(Table { separator, board: Some(board), index_columns: 0, answer, header }))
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

fn no_column(wanted: &str, names: &[&str]) -> ReadError {
    if names.is_empty() {
        return ReadError::NoHeader(wanted.into());
    }
    let shown = names.iter().filter(|name| !name.is_empty()).take(20);
    ReadError::NoColumn { wanted: wanted.into(), quoted: shown.map(|name| quote(name)).collect() }
}

fn starts_with_any(name: &str, known: &[&str]) -> bool {
    let name = name.to_ascii_lowercase();
    known.iter().any(|known| name.starts_with(known))
}

fn name_of(field: &str) -> &str {
    field.trim().trim_matches('"')
}
