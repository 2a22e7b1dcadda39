//! The grid, its conflicts and its plain drawing. No I/O.

mod conflict;
pub mod drawing;
mod game;
pub mod nine;
mod pencil_marks;
mod set;
mod variant;
mod violation;

use std::fmt;
use std::sync::Arc;

pub use conflict::Conflict;
pub use game::Game;
pub use set::{SetError, illegal_cell_message};
pub use violation::Violation;

pub use super::geometry::*;
use super::rules::Rules;

/// A 9×9 grid of `1`–`9`, or a 16×16 grid of `A`–`P`. It may break the rules.
///
/// [`Grid::new`] makes an empty 9×9 grid, and [`str::parse`] reads a board of either size. A
/// grid that was read with pencil marks keeps them, and is solved and rated within them.
///
/// ```
/// let mut grid: sudoku_shell::Grid = ".".repeat(256).parse()?;
/// grid.set(15, 0, 'P')?;
/// grid.set(15, 9, 'P')?;
/// assert_eq!(grid.check().unwrap_err().to_string(), "Row 15 has multiple P's!");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct Grid(Values);

/// The cells in reading order: 0 for empty, else one more than the symbol's rank.
/// The classic 9×9 grid needs no allocation, and is cheap to copy.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Values {
    Nine([u8; 81]),
    Other {
        size: Size,
        values: Box<[u8]>,
        rules: Option<Arc<Rules>>,
        /// The candidates that each cell has lost. `None` if no cell has lost any.
        removed: Option<Arc<[SymbolSet]>>,
    },
}

impl Grid {
    pub(crate) const EMPTY: Grid = Grid(Values::Nine([0; 81]));

    /// An empty 9×9 grid.
    ///
    /// ```
    /// assert!(sudoku_shell::Grid::new().check().is_ok());
    /// ```
    #[inline]
    pub fn new() -> Grid {
        Grid::EMPTY
    }

    pub(crate) fn empty(size: Size) -> Grid {
        Grid(match size {
            Size::NINE => Values::Nine([0; 81]),
            _ => {
                let values = vec![0; size.cell_count()].into();
                Values::Other { size, values, rules: None, removed: None }
            }
        })
    }

    /// The grid with these `values`, of which there is one for each cell.
    #[inline]
    pub(crate) fn from_values(size: Size, values: &[u8]) -> Grid {
        let mut grid = Grid::empty(size);
        grid.values_mut().copy_from_slice(values);
        grid
    }

    /// These cells with such rules and marks, in the one form that equal grids share.
    fn with_extras(&self, rules: Option<Arc<Rules>>, removed: Option<Arc<[SymbolSet]>>) -> Grid {
        if rules.is_none() && removed.is_none() {
            return Grid::from_values(self.size(), self.values());
        }
        Grid(Values::Other { size: self.size(), values: self.values().into(), rules, removed })
    }

    fn extras(&self) -> (Option<Arc<Rules>>, Option<Arc<[SymbolSet]>>) {
        match &self.0 {
            Values::Nine(_) => (None, None),
            Values::Other { rules, removed, .. } => (rules.clone(), removed.clone()),
        }
    }

    /// A grid of this size, these rules and these marks, with other `values`.
    pub(crate) fn with_values(&self, values: &[u8]) -> Grid {
        let mut grid = self.clone();
        grid.values_mut().copy_from_slice(values);
        grid
    }

    /// Whether it is a 9×9 grid with no rules and no marks, which the kernels are for.
    #[inline]
    pub(crate) fn is_classic_nine(&self) -> bool {
        matches!(self.0, Values::Nine(_))
    }

    /// For kernels: the cells in reading order, as 0 for empty and 1 up for the symbols.
    #[inline]
    pub(crate) fn values(&self) -> &[u8] {
        match &self.0 {
            Values::Nine(values) => values,
            Values::Other { values, .. } => values,
        }
    }

    #[inline]
    pub(crate) fn values_mut(&mut self) -> &mut [u8] {
        match &mut self.0 {
            Values::Nine(values) => values,
            Values::Other { values, .. } => values,
        }
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        match self.0 {
            Values::Nine(_) => Size::NINE,
            Values::Other { size, .. } => size,
        }
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Option<Symbol> {
        let rank = self.values()[cell.index(self.size())].checked_sub(1)?;
        Some(Symbol::new(rank.into()))
    }

    pub(crate) fn put(&mut self, cell: Cell, symbol: Option<Symbol>) {
        let index = cell.index(self.size());
        self.values_mut()[index] = symbol.map_or(0, |symbol| symbol.rank() as u8 + 1);
    }

    /// A copy with another content in one cell.
    pub(crate) fn with(&self, cell: Cell, symbol: Option<Symbol>) -> Grid {
        let mut copy = self.clone();
        copy.put(cell, symbol);
        copy
    }

    pub(crate) fn character(&self, cell: Cell, empty: char) -> char {
        self.get(cell).map_or(empty, |symbol| symbol.to_char(self.size()))
    }

    pub(crate) fn filled_cells(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.get(cell).is_some())
    }

    /// The cells in which this grid differs from another of its size.
    pub(crate) fn differences(&self, other: &Grid) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.get(cell) != other.get(cell))
    }

    pub(crate) fn clue_count(&self) -> usize {
        // A narrow sum takes many cells to a vector.
        self.values().iter().map(|&value| u16::from(value != 0)).sum::<u16>().into()
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.clue_count() == self.size().cell_count() && self.is_legal()
    }

    /// The grid on one line, with `.` for empty.
    ///
    /// ```
    /// let mut grid = sudoku_shell::Grid::new();
    /// grid.set(0, 2, '7')?;
    /// assert!(grid.to_line().starts_with("..7."));
    /// # Ok::<(), sudoku_shell::SetError>(())
    /// ```
    pub fn to_line(&self) -> String {
        // The symbols are consecutive in ASCII, and a loop over bytes is vectorised.
        let before_first = Symbol::new(0).to_char(self.size()) as u8 - 1;
        let byte = |&value: &u8| if value == 0 { b'.' } else { before_first + value };
        String::from_utf8(self.values().iter().map(byte).collect()).unwrap_or_default()
    }
}

impl Clone for Grid {
    #[inline]
    fn clone(&self) -> Grid {
        Grid(self.0.clone())
    }

    /// A copy that is moved at once stalls the processor, so this one is made in place.
    #[inline]
    fn clone_from(&mut self, source: &Grid) {
        match (&mut self.0, &source.0) {
            (Values::Nine(own), Values::Nine(values)) => *own = *values,
            (own, values) => *own = values.clone(),
        }
    }
}

impl Default for Grid {
    fn default() -> Grid {
        Grid::new()
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Grid").field(&self.to_line()).finish()
    }
}
