//! The lines before the first one-line record. A short one may be a title or a count, or what is
//! left of a board; only the record shows which, by its mark for empty.

use super::marks::{is_cell, is_digit_cell};
use super::one_line::{fragment_cause, is_fragment, words};
use super::row::is_border;
use super::{Item, Problem, ReadError};

/// Only so many lines are kept, the latest.
const KEPT: usize = 8;
/// A count, or a date without separators, has no more digits.
const COUNT_DIGITS: usize = 8;

struct Suspect {
    line: usize,
    text: String,
    is_passed_over: bool,
}

#[derive(Default)]
pub struct Preamble {
    suspects: Vec<Suspect>,
    /// A line that was taken for the number of boards, and that number.
    count: Option<(usize, usize)>,
}

impl Preamble {
    pub fn note(&mut self, line: usize, text: &str) {
        if is_fragment(text) && !is_border(text) {
            self.suspects.drain(..self.suspects.len().saturating_sub(KEPT - 1));
            self.suspects.push(Suspect { line, text: text.to_owned(), is_passed_over: false });
        }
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

    /// An error for each line that was passed over, but ends like the start of such a record.
    pub fn cut_boards(&mut self, record: &str) -> Vec<Item> {
        let board =
            words(record).map(|(_, word)| word).find(|word| word.len() >= 81).unwrap_or(record);
        let fits = |cell: char| match cell {
            '1'..='9' => true,
            _ if is_digit_cell(cell) => board.contains(cell),
            _ => is_cell(cell) && board.len() >= 256,
        };
        let mut errors = Vec::new();
        for Suspect { line, text, .. } in self.suspects.drain(..).filter(|own| own.is_passed_over) {
            let Some((_, last)) = words(&text).last().filter(|(_, word)| word.chars().all(fits))
            else {
                continue;
            };
            let is_count = last.len() <= COUNT_DIGITS && !last.starts_with('0');
            match last.parse().ok().filter(|_| is_count) {
                Some(count) if last == text => self.count = Some((line, count)),
                Some(_) => {}
                None => errors.push(Item::new(line, Err(fragment_cause(&text)))),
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
