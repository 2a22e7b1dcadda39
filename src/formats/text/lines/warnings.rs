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
        if !self.has_warned_of_rule && self.rule_search.is_none() {
            self.rule_search = Some(self.columns());
        }
    }

    /// The first readable record tells what fields the file has.
    pub(super) fn needs_fields(&self) -> bool {
        self.rule_search.is_some() || !self.has_readable_board
    }

    /// A column for rules may be empty at first, so the search goes on down it.
    pub(super) fn warn_of_rule(&mut self, record: &Record) {
        let columns = self.rule_search.take().unwrap_or_else(|| self.columns());
        match columns.unread_rule(record, !self.has_readable_board) {
            Some(warning) => {
                self.has_warned_of_rule = true;
                self.items.push_back(warning);
            }
            None => self.rule_search = Some(columns).filter(Columns::has_one_for_rules),
        }
    }

    fn columns(&self) -> Columns {
        Columns::new(self.header.clone(), self.separator(), false)
    }
}
