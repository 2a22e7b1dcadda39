use std::fmt;

use super::{Cell, Grid, Symbol};

/// Why [`Grid::set`] changed nothing. It displays as the exercise's message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// The cell lies outside the grid.
    #[error("{}", illegal_cell_message(.row, .column))]
    #[non_exhaustive]
    IllegalCell {
        /// The row that was asked for.
        row: i64,
        /// The column that was asked for.
        column: i64,
    },
    /// The character is neither a space nor one of the grid's symbols.
    #[error("Trying to set illegal character {character} to ({row}, {column})!")]
    #[non_exhaustive]
    IllegalCharacter {
        /// The cell's row.
        row: i64,
        /// The cell's column.
        column: i64,
        /// The character that was refused.
        character: char,
    },
}

/// The message for a cell outside the grid. Scripts need it for indices past 64 bits too.
pub fn illegal_cell_message(row: &dyn fmt::Display, column: &dyn fmt::Display) -> String {
    format!("Trying to access illegal cell ({row}, {column})!")
}

impl Grid {
    /// Puts a character in a cell, even where that makes the grid illegal. A space empties it.
    ///
    /// # Errors
    ///
    /// The cell is checked first and the character second. If either is illegal, nothing changes.
    ///
    /// ```
    /// let mut grid = sudoku_shell::Grid::new();
    /// assert!(grid.set(3, 4, '7').is_ok());
    ///
    /// let outside = grid.set(9, 0, 'x').unwrap_err();
    /// assert_eq!(outside.to_string(), "Trying to access illegal cell (9, 0)!");
    ///
    /// let letter = grid.set(3, 4, 'x').unwrap_err();
    /// assert_eq!(letter.to_string(), "Trying to set illegal character x to (3, 4)!");
    /// ```
    pub fn set(&mut self, row: i64, column: i64, character: char) -> Result<(), SetError> {
        let size = self.size();
        let cell = Cell::checked(row, column, size).ok_or(SetError::IllegalCell { row, column })?;
        let symbol = Symbol::from_char(character, size);
        if symbol.is_none() && character != ' ' {
            return Err(SetError::IllegalCharacter { row, column, character });
        }
        self.put(cell, symbol);
        Ok(())
    }
}
