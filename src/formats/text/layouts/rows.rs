//! A line for each row, with no frame.

use crate::formats::text::marks::{self, Mark, is_cell, is_digit_cell};
use crate::formats::text::row::{BARS, Row, most_parts, recurs, size_of};
use crate::formats::text::{ReadError, layout::Layout};
use crate::puzzle::grid::Size;

pub const LAYOUT: Layout = Layout { name: "rows", read_row: Some(read_row), ..Layout::DRAWN };

fn read_row(line: &str, wanted: Option<Size>) -> Option<Row> {
    let worded = worded_row(line, wanted);
    if wanted.is_some() {
        return worded;
    }
    let is_good =
        |row: &Row| row.side().is_some_and(|side| side == 16 || !line.contains(is_letter_cell));
    if worded.as_ref().is_some_and(is_good) { worded } else { row_with_spaces(line).or(worded) }
}

/// Just nine or sixteen characters, where a space is an empty cell.
fn row_with_spaces(line: &str) -> Option<Row> {
    let is_symbol = |own: char| match line.len() {
        9 => matches!(own, '1'..='9'),
        _ => own.is_ascii_digit() || is_letter_cell(own),
    };
    let mark = |own| {
        if own == ' ' {
            Some(Mark::BLANK)
        } else {
            Mark::of_character(own).filter(|_| is_symbol(own))
        }
    };
    let is_words = line.contains(char::is_uppercase) && line.contains(char::is_lowercase);
    if size_of(line.len(), None).is_none() || line.trim().is_empty() || is_words {
        return None;
    }
    let marks = line.chars().map(mark).collect::<Option<_>>()?;
    Some(Row { may_be_title: true, ..Row::new(Ok(marks)) })
}

/// A word for each cell, or cells packed into words of one width.
pub fn worded_row(line: &str, wanted: Option<Size>) -> Option<Row> {
    let is_separator = |own: char| BARS.contains(&own) || ",;\"".contains(own);
    let has_one_bar = wanted.is_some_and(|size| size.block_rows() == 2);
    let is_gap = |own: char| {
        own.is_whitespace()
            || (is_separator(own) && (recurs(own, line) || has_one_bar && own == '|'))
    };
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.len() > most_parts(wanted) {
        return None;
    }
    let marks = match size_of(words.len(), wanted) {
        Some(size) => marks::fields(words.iter().copied(), size.side()),
        None => packed_words(&words, wanted),
    };
    let is_readable =
        marks.as_ref().is_ok_and(|marks| marks.len() > 9 || !line.contains(is_letter_cell));
    (is_readable || is_nearly_row(&words, wanted)).then(|| Row::new(marks))
}

fn is_letter_cell(character: char) -> bool {
    is_cell(character) && !is_digit_cell(character)
}

fn packed_words(words: &[&str], wanted: Option<Size>) -> Result<Vec<Mark>, ReadError> {
    let side = wanted.map_or(16, Size::side);
    let groups: Result<Vec<_>, _> = words.iter().map(|word| marks::packed(word, side)).collect();
    let groups = groups.map_err(ReadError::not_a_cell)?;
    let marks = groups.concat();
    match size_of(marks.len(), wanted) {
        Some(_) if groups.iter().all(|group| group.len() == groups[0].len()) => Ok(marks),
        _ if words.len() > 6 => Err(ReadError::RowLength(words.len())),
        Some(_) => Err(ReadError::UnevenSpacing),
        None => Err(ReadError::RowLength(marks.len())),
    }
}

/// Cells, but for one stray character or a few.
fn is_nearly_row(words: &[&str], wanted: Option<Size>) -> bool {
    let side = wanted.map_or(16, Size::side);
    let characters =
        || words.iter().flat_map(|word| word.chars()).filter(|mark| !"<>+u".contains(*mark));
    let count = characters().count();
    let digits = characters().filter(|&character| is_digit_cell(character)).count();
    let cells = characters().filter(|&own| Mark::of_character_on(own, side).is_some()).count();
    let fits = count <= side.max(16) + 4 || words.len() > 6;
    let has_small_words = words.iter().all(|word| word.len() <= 2) || digits > 0;
    let fewest = if side > 9 { side - 2 } else { 14 };
    let is_one_off = wanted.is_some() && count.abs_diff(side) <= 1 && digits + 1 >= count;
    fits && count > 0
        && (5 * digits >= 4 * count
            || is_one_off
            || (count >= fewest && cells + 1 >= count && has_small_words))
}
