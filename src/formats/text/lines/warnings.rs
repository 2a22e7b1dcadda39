//! The warnings that a file gets only once.

use super::TextReader;
use crate::formats::text::{Columns, Item, Problem, ReadError, Record};

impl TextReader {
    /// Says which of several columns the answers are taken from.
    pub fn warn_of_guess(&mut self, line: usize, guess: Option<ReadError>) {
        if let Some(guess) = guess.filter(|_| self.options.pairs)
            && !std::mem::replace(&mut self.has_warned_of_guess, true)
        {
            self.items.push_back(Item::Warning(Problem::new(line, guess)));
        }
    }

    pub(super) fn pass_over_log(&mut self, line: usize) {
        self.close_rows();
        if !std::mem::replace(&mut self.has_warned_of_log, true) {
            self.items.push_back(Item::Warning(Problem::new(line, ReadError::MoveLog)));
        }
    }

    /// Makes the next record show whether it has a rule in a field of its own.
    pub fn seek_rule(&mut self) {
        self.seeks_rule = !self.has_warned_of_rule;
    }

    /// The first readable record tells what fields the file has.
    pub(super) fn needs_fields(&self) -> bool {
        self.seeks_rule || !self.has_readable_board
    }

    /// A column for rules may be empty at first, so the search goes on down it.
    pub(super) fn warn_of_rule(&mut self, record: &Record) {
        let is_first = !std::mem::replace(&mut self.has_readable_board, true);
        let columns = Columns::new(self.header.clone(), self.separator(), false);
        let warning = columns.unread_rule(record, is_first);
        self.has_warned_of_rule = warning.is_some();
        self.seeks_rule = warning.is_none() && columns.has_one_for_rules();
        self.items.extend(warning);
    }
}
