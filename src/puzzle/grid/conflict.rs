use std::error::Error;
use std::fmt;

use super::{Cell, Grid, Size, Symbol, SymbolSet, Unit};

/// A row, column or block that holds a symbol more than once.
///
/// It displays as the exercise's message, such as `Row 2 has multiple 5's!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    unit: Unit,
    symbol: Symbol,
    size: Size,
}

impl Conflict {
    pub(crate) fn unit(self) -> Unit {
        self.unit
    }

    pub(crate) fn character(self) -> char {
        self.symbol.to_char(self.size)
    }

    /// The cells of `grid` that hold the repeated symbol.
    pub(crate) fn cells(self, grid: &Grid) -> impl Iterator<Item = Cell> {
        self.unit.cells(self.size).filter(move |&cell| grid.get(cell) == Some(self.symbol))
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has multiple {}'s!", self.unit, self.character())
    }
}

impl Error for Conflict {}

impl Grid {
    /// Looks for a repeated symbol: in all rows, then all columns, then the blocks row by row.
    ///
    /// # Errors
    ///
    /// The first unit that has one, with the smallest symbol that it repeats.
    ///
    /// ```
    /// let mut grid = sudoku_shell::Grid::new();
    /// grid.set(6, 6, '1')?;
    /// assert!(grid.check().is_ok());
    ///
    /// grid.set(8, 7, '1')?;
    /// assert_eq!(grid.check().unwrap_err().to_string(), "Block at (6, 6) has multiple 1's!");
    /// # Ok::<(), sudoku_shell::SetError>(())
    /// ```
    pub fn check(&self) -> Result<(), Conflict> {
        self.conflicts().next().map_or(Ok(()), Err)
    }

    /// Every conflict, in the order that `check` meets them.
    pub(crate) fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        let size = self.size();
        size.units().flat_map(move |unit| {
            self.repeated_in(unit).map(move |symbol| Conflict { unit, symbol, size })
        })
    }

    fn repeated_in(&self, unit: Unit) -> SymbolSet {
        let (mut seen, mut repeated) = (SymbolSet::EMPTY, SymbolSet::EMPTY);
        for symbol in unit.cells(self.size()).filter_map(|cell| self.get(cell)) {
            if seen.contains(symbol) {
                repeated.insert(symbol);
            }
            seen.insert(symbol);
        }
        repeated
    }
}
