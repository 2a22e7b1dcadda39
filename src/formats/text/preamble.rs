//! The lines before the first one-line record. A short one may be a title or a count, or what is
//! left of a board; only the record shows which, by its mark for empty.

use super::fields::SEPARATORS;
use super::marks::{is_cell, is_digit_cell, is_spreadsheet_error};
use super::one_line::{PIECE_OF_BOARD, fragment_cause, is_fragment, words};
use super::remnant::BoardColumn;
use super::row::is_border;
use super::{Item, Problem, ReadError};

/// Only so many fragments are kept, the latest, and as many other lines.
const KEPT: usize = 8;
/// A count, or a date without separators, has no more digits.
const COUNT_DIGITS: usize = 8;

struct Suspect {
    line: usize,
    text: String,
    is_fragment: bool,
    is_passed_over: bool,
}

#[derive(Default)]
pub struct Preamble {
    suspects: Vec<Suspect>,
    /// A line that was taken for the number of boards, and that number.
    count: Option<(usize, usize)>,
    /// What stands above a table's header is none of its records. It is 0 if there is none.
    pub header_line: usize,
}

impl Preamble {
    pub fn note(&mut self, line: usize, text: &str) {
        let is_fragment = is_fragment(text);
        if !(is_fragment || text.contains(SEPARATORS)) || is_border(text) {
            return;
        }
        let mut alike =
            (0..self.suspects.len()).filter(|&own| self.suspects[own].is_fragment == is_fragment);
        if let Some(oldest) = alike.nth_back(KEPT - 1) {
            self.suspects.remove(oldest);
        }
        let text = text.to_owned();
        self.suspects.push(Suspect { line, text, is_fragment, is_passed_over: false });
    }

    pub fn pass_over(&mut self, line: usize) {
        if let Some(suspect) = self.suspects.iter_mut().find(|own| own.line == line) {
            suspect.is_passed_over = true;
        }
    }

    /// Forgets the lines so far, which belonged to a drawn board.
    pub fn clear(&mut self) {
        self.suspects.clear();
    }

    /// An error for each line that was passed over, but is like such a record, or its start.
    /// One that has the record's fields comes with its text.
    pub fn cut_boards(
        &mut self,
        record: &str,
        column: Option<BoardColumn>,
    ) -> Vec<(Item, Option<String>)> {
        let board =
            words(record).map(|(_, word)| word).find(|word| word.len() >= 81).unwrap_or(record);
        let fits = |cell: char| match cell {
            '1'..='9' => true,
            _ if is_digit_cell(cell) => board.contains(cell),
            _ => is_cell(cell) && board.len() >= 256,
        };
        let mut errors = Vec::new();
        for Suspect { line, text, .. } in self.suspects.drain(..).filter(|own| own.is_passed_over) {
            // A number by itself may be a title.
            let may_be_record = line > self.header_line && words(&text).count() > 1;
            let damage = column.filter(|_| may_be_record).and_then(|own| own.damage(&text, false));
            let trimmed = text.trim();
            if let Some(cause) = damage {
                errors.push((Item::new(line, Err(cause)), Some(text)));
            } else if is_cut_board(trimmed, fits) {
                errors.push((Item::new(line, Err(fragment_cause(trimmed))), None));
            } else if let Some(count) = count_of(trimmed).filter(|_| trimmed.chars().all(fits)) {
                self.count = Some((line, count));
            }
        }
        errors
    }

    /// A board that is cut to a few digits looks like a count, until the count turns out wrong.
    pub fn check_count(&mut self, boards: usize) -> Option<Item> {
        let (line, _) = self.count.take().filter(|&(_, count)| count != boards)?;
        Some(Item::Warning(Problem::new(line, ReadError::WrongCount(boards))))
    }
}

/// Whether the line ends like the start of a board, or has a long piece of one. `fits` takes the
/// cells that such a board has.
fn is_cut_board(line: &str, fits: impl Fn(char) -> bool) -> bool {
    let is_cells = |word: &str| word.chars().all(&fits);
    let has_piece = words(line).any(|(_, word)| word.len() >= PIECE_OF_BOARD && is_cells(word));
    let ends_as_board =
        words(line).last().is_some_and(|(_, word)| is_cells(word) && count_of(word).is_none());
    is_spreadsheet_error(line) || (is_fragment(line) && (has_piece || ends_as_board))
}

fn count_of(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| word.len() <= COUNT_DIGITS && !word.starts_with('0'))
}
