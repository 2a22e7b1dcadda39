//! A table with a board in each record: which line is its header, and which field is the board.

use crate::formats::text::field::write_line;
use crate::formats::text::fields::{SEPARATORS, fields, split};
use crate::formats::text::layout::{Layout, Query};
use crate::formats::text::remnant::is_remnant;
use crate::formats::text::table::{Column, PUZZLE_NAMES, Table, is_puzzle_name, starts_with_any};
use crate::formats::text::{Board, ReadError, Result, one_line};
use crate::support::wording::quote;

pub const LAYOUT: Layout = Layout {
    name: "csv",
    opening: "puzzle\n",
    write: |cells, Board { grid, .. }, out| {
        // Rules have separators in them.
        let is_plain = !cells.states_size && grid.is_plain();
        let (before, after) = if is_plain { ("", "\n") } else { ("\"", "\"\n") };
        cells.between(before, grid, after, out)
    },
    write_fields: Some(|fields, out| write_line(fields, b',', &SEPARATORS, out)),
    has_header: true,
    detect_table: Some(detect),
    ..Layout::ONE_LINE
};

const ANSWER_NAMES: [&str; 3] = ["solution", "answer", "solved"];
const OTHER_ANSWER_NAMES: [&str; 5] = ["pred", "output", "guess", "model", "response"];

/// The table that begins with this record, if the line before names its columns or the
/// user has named one. The error is for a column that is not there.
fn detect(heading: Option<&str>, record: &str, query: Query<'_>) -> Result<Option<Table>> {
    let holds_board = |field: &str| one_line::has_board(name_of(field), query.expected);
    let cut = |separator: char| {
        let (strict, _) = split(record, separator);
        let has_board = strict.iter().any(|field| holds_board(field));
        let named = heading.map(|line| split(line, separator).0.len()).filter(|&width| width > 1);
        fields(record, separator, named.unwrap_or(if has_board { strict.len() } else { 0 }))
    };
    let splits = |&own: &char| cut(own).len() > 1 && cut(own).iter().any(|own| holds_board(own));
    let names_by = |own: char| {
        let names =
            Vec::from_iter(split(heading?, own).0.iter().map(|name| name_of(name).to_owned()));
        let first = cut(own);
        let is_record =
            names.iter().zip(&first).any(|(name, field)| is_remnant(name) && holds_board(field));
        (is_header(&names, first.len()) && !is_record).then_some(names)
    };
    let are_cells = |count: usize| query.expected.with_cells(count).is_some();
    let spread = SEPARATORS.into_iter().find(|&own| {
        let width = cut(own).len();
        are_cells(width) || are_cells(width.saturating_sub(1))
    });
    // Text in a field may have the other separators in it, but then less of the header fits.
    let mut splitting = SEPARATORS.into_iter().filter(splits);
    let fitting = splitting.clone().filter_map(|own| Some((names_by(own)?.len(), own)));
    let found = fitting
        .rev()
        .max_by_key(|&(width, _)| width)
        .map(|(_, own)| own)
        .or(splitting.next())
        .or(spread);
    let names = names_by(found.unwrap_or(','));
    let loose = || [':', ' '].into_iter().find(splits).filter(|_| names.is_none());
    let separator = found.or_else(loose).unwrap_or(',');
    let header = heading.filter(|_| names.is_some()).map(str::to_owned);
    if header.is_none() && query.column.is_none() && query.answer.is_none() {
        return Ok(None);
    }
    let (first, names) = (cut(separator), names.unwrap_or_default());
    let width = if names.is_empty() { first.len() } else { names.len() };
    let (board, answer, guessed_answer, index_columns) = (None, None, None, 0);
    let table = Table {
        separator,
        board,
        index_columns,
        width,
        answer,
        header,
        guessed_answer,
        expected: query.expected,
    };
    if spread == Some(separator) {
        return Ok(Some(Table { index_columns: usize::from(!are_cells(first.len())), ..table }));
    }

    let named = |column: &usize, known: &[&str]| {
        names.get(*column).is_some_and(|name| starts_with_any(name, known))
    };
    let place_of = |column: &Column| match column {
        Column::Numbered(number) => Ok(number - 1),
        Column::Named(wanted) => (names.iter().position(|name| name.eq_ignore_ascii_case(wanted)))
            .ok_or_else(|| no_column(wanted, &names)),
    };
    let answer = query.answer.map(place_of).transpose()?;
    let boards = (0..first.len()).filter(|&own| holds_board(&first[own]) && Some(own) != answer);
    let board = query.column.map(place_of).transpose()?.unwrap_or_else(|| {
        let is_note = |own: &usize| first[*own].contains('\n') && !named(own, &PUZZLE_NAMES);
        let puzzle = boards.clone().find(|own| !named(own, &ANSWER_NAMES) && !is_note(own));
        let by_name = || (0..names.len()).find(|own| named(own, &PUZZLE_NAMES));
        puzzle.or_else(by_name).or(boards.clone().next()).unwrap_or(0)
    });
    let by_name = (0..names.len()).filter(|own| named(own, &ANSWER_NAMES));
    let mut answers = by_name.chain(boards).filter(|&own| own != board);
    let guess = answers.next().filter(|_| answer.is_none());
    // Another column may be meant even if its first answer is too wrong to look like a board.
    let others = (0..width).filter(|own| named(own, &OTHER_ANSWER_NAMES) && *own != board);
    let has_rival = answers.chain(others).any(|own| Some(own) != guess);
    let name =
        |own: usize| names.get(own).map_or(format!("column {}", own + 1), |name| quote(name));
    let guessed_answer = guess.filter(|_| has_rival).map(name);
    Ok(Some(Table { board: Some(board), answer: answer.or(guess), guessed_answer, ..table }))
}

fn is_header(names: &[String], record_width: usize) -> bool {
    match names {
        [only] => record_width == 1 && is_puzzle_name(only),
        // The index may have no name, and either line may end with a separator.
        [_, later @ ..] => {
            let are_named = !later[..(later.len() - 1).max(1)].contains(&String::new());
            let names_puzzle = names.iter().any(|name| is_puzzle_name(name));
            let count = names.iter().filter(|name| !name.is_empty()).count();
            record_width > 1
                && names.len().abs_diff(record_width) <= 1
                && (are_named || (names_puzzle && count > 1))
        }
        [] => false,
    }
}

fn no_column(wanted: &str, names: &[String]) -> ReadError {
    if names.is_empty() {
        return ReadError::NoHeader(wanted.into());
    }
    let shown = names.iter().filter(|name| !name.is_empty()).take(20);
    ReadError::NoColumn { wanted: wanted.into(), quoted: shown.map(|name| quote(name)).collect() }
}

fn name_of(field: &str) -> &str {
    field.trim().trim_matches('"')
}
