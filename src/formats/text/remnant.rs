//! What is left of a board in a record that has lost it. By itself it could be prose or a number;
//! it is known by standing where the other records have their boards.

use super::ReadError;
use super::fields::split;
use super::marks::{is_cell, is_digit_cell, is_spreadsheet_error};
use super::one_line::{PIECE_OF_BOARD, fragment_cause, is_mangled_by_spreadsheet};

pub fn is_remnant(field: &str) -> bool {
    is_spreadsheet_error(field)
        || is_mangled_by_spreadsheet(field)
        || (field.len() >= PIECE_OF_BOARD && field.chars().all(is_digit_cell))
        || (field.contains("..") && field != "..." && field.chars().all(is_cell))
}

/// Where the first record of a table has its board.
#[derive(Clone, Copy)]
pub struct BoardColumn {
    pub separator: char,
    pub width: usize,
    pub column: usize,
}

impl BoardColumn {
    /// What is wrong with a line that has no board, if it is such a record all the same.
    pub fn damage(self, line: &str, follows_board: bool) -> Option<ReadError> {
        let (fields, _) = split(line, self.separator);
        let field = fields.get(self.column).filter(|_| fields.len() == self.width)?.trim();
        let id = fields.get(usize::from(self.column == 0))?;
        let has_id = id.trim().parse::<u64>().is_ok();
        // A title is in the first field, and a row of units comes before any board.
        let is_no_title = follows_board && fields[0].trim().is_empty();
        match field.is_empty() {
            true => (is_no_title || has_id).then_some(ReadError::EmptyField),
            false => is_remnant(field).then(|| fragment_cause(field)),
        }
    }
}
