use std::fmt;

use super::{Cell, Grid, House, HouseKind, Size, Symbol, nine};
use crate::support::bits::ones;

/// A row, column or block that holds a symbol more than once.
///
/// It displays as the exercise's message, such as `Row 2 has multiple 5's!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    house: House,
    symbol: Symbol,
    size: Size,
    first_cell: Cell,
}

impl Conflict {
    pub(crate) fn house(self) -> House {
        self.house
    }

    pub(crate) fn character(self) -> char {
        self.symbol.to_char(self.size)
    }

    /// The cells of `grid` that hold the repeated symbol.
    pub(crate) fn cells(self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let cells = grid.geometry().cells(self.house);
        cells.filter(move |&cell| grid.get(cell) == Some(self.symbol))
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, symbol) = (self.house.number(), self.character());
        match self.house.kind() {
            HouseKind::Row => write!(f, "Row {number} has multiple {symbol}'s!"),
            HouseKind::Column => write!(f, "Column {number} has multiple {symbol}'s!"),
            _ => write!(f, "Block at {} has multiple {symbol}'s!", self.first_cell),
        }
    }
}

impl std::error::Error for Conflict {}

impl Grid {
    /// Looks for a repeated symbol: in all rows, then all columns, then the blocks row by row.
    ///
    /// # Errors
    ///
    /// The first house that has one, with the smallest symbol that it repeats.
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
        let first = match self.faulty_houses() {
            Some(houses) => ones(houses).next().and_then(|place| {
                let kind = [HouseKind::Row, HouseKind::Column, HouseKind::Block][place / 9];
                self.conflicts_in(House::new(kind, place % 9)).next()
            }),
            None => self.has_repeat().then(|| self.conflicts().next()).flatten(),
        };
        first.map_or(Ok(()), Err)
    }

    /// It is quicker than `check`, which has to find the conflict.
    #[inline]
    pub(super) fn has_conflict(&self) -> bool {
        self.faulty_houses().map_or_else(|| self.has_repeat(), |houses| houses != 0)
    }

    /// `None` unless it is a classic 9×9 grid.
    #[inline]
    fn faulty_houses(&self) -> Option<u32> {
        self.values().try_into().ok().filter(|_| self.is_classic_nine()).map(nine::faulty_houses)
    }

    /// One pass in reading order, with no branch, settles the usual case.
    fn has_repeat(&self) -> bool {
        let (geometry, mut seen, mut repeated) = (self.geometry(), [0; House::COUNT], 0);
        for (row, values) in self.values().chunks(self.size().side()).enumerate() {
            for (column, &value) in values.iter().enumerate() {
                let symbols = 1u32 << value >> 1;
                for house in geometry.houses_of(Cell::new(row, column)) {
                    repeated |= seen[house.index()] & symbols;
                    seen[house.index()] |= symbols;
                }
            }
        }
        repeated != 0
    }

    /// Every conflict, in the order that `check` meets them.
    pub(crate) fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        self.geometry().rows_first().flat_map(|house| self.conflicts_in(house))
    }

    #[inline]
    fn conflicts_in(&self, house: House) -> impl Iterator<Item = Conflict> {
        let (size, geometry, mut seen, mut repeated) = (self.size(), self.geometry(), 0, 0);
        for cell in geometry.cells(house) {
            let symbols = 1u32 << self.values()[cell.index(size)] >> 1;
            (seen, repeated) = (seen | symbols, repeated | seen & symbols);
        }
        let first_cell = geometry.cell(house, 0);
        ones(repeated).map(move |rank| Conflict {
            house,
            symbol: Symbol::new(rank),
            size,
            first_cell,
        })
    }
}
