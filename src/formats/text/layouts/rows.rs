//! A line for each row, with no frame.

use crate::formats::text::marks::{self, Mark, is_cell, is_digit_cell};
use crate::formats::text::row::{BARS, Row, recurs};
use crate::formats::text::{ReadError, layout::Layout};
use crate::puzzle::grid::Size;

pub const LAYOUT: Layout = Layout { name: "rows", read_row: Some(read_row), ..Layout::DRAWN };

fn read_row(line: &str) -> Option<Row> {
    let worded = worded_row(line);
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
    if Size::of_exercises_by_side(line.len()).is_none() || line.trim().is_empty() || is_words {
        return None;
    }
    let marks = line.chars().map(mark).collect::<Option<_>>()?;
    Some(Row { may_be_title: true, ..Row::new(Ok(marks)) })
}

/// A word for each cell, or cells packed into words of one width.
pub fn worded_row(line: &str) -> Option<Row> {
    let is_separator = |own: char| BARS.contains(&own) || ",;\"".contains(own);
    let is_gap = |own: char| own.is_whitespace() || (is_separator(own) && recurs(own, line));
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.len() > 24 {
        return None;
    }
    let marks = match Size::of_exercises_by_side(words.len()) {
        Some(size) => marks::fields(words.iter().copied(), size.side()),
        None => packed_words(&words),
    };
    let is_readable =
        marks.as_ref().is_ok_and(|marks| marks.len() == 16 || !line.contains(is_letter_cell));
    (is_readable || is_nearly_row(&words)).then(|| Row::new(marks))
}

fn is_letter_cell(character: char) -> bool {
    is_cell(character) && !is_digit_cell(character)
}

fn packed_words(words: &[&str]) -> Result<Vec<Mark>, ReadError> {
    let groups: Result<Vec<_>, _> = words.iter().map(|word| marks::packed(word)).collect();
    let groups = groups.map_err(ReadError::not_a_cell)?;
    let marks = groups.concat();
    match Size::of_exercises_by_side(marks.len()) {
        Some(_) if groups.iter().all(|group| group.len() == groups[0].len()) => Ok(marks),
        _ if words.len() > 6 => Err(ReadError::RowLength(words.len())),
        Some(_) => Err(ReadError::UnevenSpacing),
        None => Err(ReadError::RowLength(marks.len())),
    }
}

/// Cells, but for one stray character or a few.
fn is_nearly_row(words: &[&str]) -> bool {
    let characters =
        || words.iter().flat_map(|word| word.chars()).filter(|mark| !"<>+u".contains(*mark));
    let count = characters().count();
    let digits = characters().filter(|&character| is_digit_cell(character)).count();
    let cells = characters().filter(|&character| is_cell(character)).count();
    let fits = count <= 20 || words.len() > 6;
    let has_small_words = words.iter().all(|word| word.len() <= 2) || digits > 0;
    fits && count > 0
        && (5 * digits >= 4 * count || (count >= 14 && cells + 1 >= count && has_small_words))
}
