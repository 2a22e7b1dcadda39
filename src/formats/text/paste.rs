//! One board from a text that was typed or pasted, in any layout that a file may have.

use std::io::Cursor;
use std::str::FromStr;

use super::first_size::{FirstSize, Head, first_size};
use super::marks::is_digit_cell;
use super::row::is_border;
use super::{Alphabet, Board, BoardError, BoardReader, Item, ReadError, ReadOptions, TextReader};
use super::{Expected, detect, read_plain, variants};
use crate::puzzle::grid::{Grid, Size};

impl FromStr for Grid {
    type Err = BoardError;

    /// Reads a board, as [`verify`](crate::verify) does.
    fn from_str(text: &str) -> Result<Grid, BoardError> {
        Ok(read_board(text, ReadOptions::typed())?.certain().map_err(BoardError::new)?.grid)
    }
}

pub fn read_board(text: &str, options: ReadOptions) -> Result<Board, BoardError> {
    let ReadOptions { symbols, size, .. } = options;
    let is_in_letters = symbols.is_none_or(|symbols| symbols == Alphabet::Letters);
    let plain_error = match read_plain(text) {
        Ok(grid) if size.is_none() && (grid.size() == Size::NINE || is_in_letters) => {
            return Ok(grid.into());
        }
        other => other.err(),
    };
    if let Some(error) = plain_error.clone().filter(|_| has_cells_to_spare(text)) {
        return Err(error);
    }
    let plain_error = plain_error.map(|error| match size {
        Some(size) => BoardError { cause: error.cause.on(size), ..error },
        None => error,
    });
    let mut reader = BoardReader::new(Box::new(Cursor::new(text.to_owned())), options);
    let mut next = || reader.next_board().ok().flatten();
    let found = (next(), next());
    let has_lines = text.trim().contains('\n');
    // The plain reader's error has a place, but it knows only the cells of 9×9 and 16×16 boards.
    let is_plain = || {
        let expected = reader.text.expected;
        symbols.is_none() && expected.size.is_none() && variants::find(text, expected).is_none()
    };
    match found {
        (Some(Ok(record)), None) => Ok(record.board),
        (Some(Ok(_)), Some(Ok(_))) => Err(BoardError::new(ReadError::SeveralBoards)),
        (Some(Err(problem)), _) | (_, Some(Err(problem))) => Err(match problem.cause {
            cause @ ReadError::OtherSize(_) => BoardError::new(cause),
            cause if has_lines => BoardError::new(ReadError::OnLine(problem.line, cause.into())),
            cause @ ReadError::SpreadsheetNumber { .. } => BoardError::new(cause),
            cause => plain_error.filter(|_| is_plain()).unwrap_or(BoardError::new(cause)),
        }),
        _ => Err(plain_error.unwrap_or(BoardError::new(ReadError::NoBoard))),
    }
}

/// Whether a board is followed by more cells, which are neither a rating nor its solution.
fn has_cells_to_spare(text: &str) -> bool {
    let Some((first, rest)) = text.trim().split_once(' ') else { return false };
    let is_rating = rest.contains('.') && rest.trim().parse::<f64>().is_ok() && rest.len() < 8;
    let is_solution = read_plain(rest).is_ok_and(|grid| !grid.values().contains(&0));
    let are_cells = rest.trim().chars().all(is_digit_cell);
    read_plain(first).is_ok() && are_cells && !is_rating && !is_solution
}

/// How much of a board a text is, for telling a paste from a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Nothing,
    /// Only lines of a frame.
    Frame,
    /// Some good rows, which more may follow.
    Begun,
    /// As much as a board, readable or not.
    Whole,
}

/// The size of a board of another side than 9 and 16, of which only some rows have come.
fn size_of_first_row(text: &str) -> Option<Size> {
    // A word or a number is no row.
    let first = text.lines().next().filter(|line| line.contains(['.', ' ', ',', '|']))?;
    let side = |size| detect::row(first, Expected { symbols: None, size })?.side();
    let is_row = side(None).is_none() && first.parse::<f64>().is_err();
    Size::SIDES.filter_map(Size::with_side).find(|&size| is_row && side(Some(size)).is_some())
}

pub fn likeness(text: &str) -> Likeness {
    let is_frame = |line: &str| {
        is_border(line)
            || detect::row(line, Expected::default()).is_some_and(|row| row.may_be_header)
    };
    let is_document = detect::may_open_document(text.trim_start().as_bytes())
        && read_board(text, ReadOptions::default()).is_ok();
    let mut reader = TextReader::new(ReadOptions::default());
    reader.expect(match first_size(Head::Closed(text), &ReadOptions::default()) {
        FirstSize::Shown(size, _) => Some(size),
        _ => size_of_first_row(text),
    });
    text.lines().for_each(|line| reader.push(line.as_bytes()));
    reader.pause();
    let may_go_on = reader.is_open()
        && reader.items.is_empty()
        && text.lines().count() < 2 * reader.expected.widest() + 4;
    let may_lack_row = reader.may_lack_row();
    reader.finish();
    match reader.items.front() {
        Some(_) if may_lack_row => Likeness::Begun,
        Some(Item::Unreadable(_)) if may_go_on => Likeness::Begun,
        Some(_) => Likeness::Whole,
        None if is_document => Likeness::Whole,
        None if !text.trim().is_empty() && text.lines().all(is_frame) => Likeness::Frame,
        None => Likeness::Nothing,
    }
}
