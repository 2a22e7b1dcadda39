use std::fmt;

use super::{Cell, Grid, House, HouseKind, Size, Symbol, SymbolSet};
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
        let first = match self.counts_of_nine() {
            Some(counts) => self.first_conflict_by(counts.as_flattened()),
            None => self.has_repeat().then(|| self.conflicts().next()).flatten(),
        };
        first.map_or(Ok(()), Err)
    }

    /// It is quicker than `check`, which has to find the conflict.
    pub(super) fn has_conflict(&self) -> bool {
        match self.counts_of_nine() {
            Some(counts) => {
                counts.as_flattened().iter().fold(0, |all, own| all | own) & SEVERAL != 0
            }
            None => self.has_repeat(),
        }
    }

    #[inline(always)]
    fn counts_of_nine(&self) -> Option<[[u64; 9]; 3]> {
        static COUNTERS: [u64; 256] = {
            let (mut counters, mut rank) = ([0; 256], 0);
            while rank < 9 {
                counters[rank + 1] = 1 << (4 * rank);
                rank += 1;
            }
            counters
        };
        let values = self.values().try_into().ok().filter(|_| self.is_classic_nine())?;
        Some(count_in_houses(values, |value| COUNTERS[usize::from(value)]))
    }

    #[inline(always)]
    fn first_conflict_by(&self, counts: &[u64]) -> Option<Conflict> {
        // A search that stops at the first would be mispredicted.
        let houses = counts.iter().rfold(0u32, |all, own| all << 1 | u32::from(own & SEVERAL != 0));
        let place = ones(houses).next()?;
        let kind = [HouseKind::Row, HouseKind::Column, HouseKind::Block][place / 9];
        let (house, size) = (House::new(kind, place % 9), Size::NINE);
        let symbol = Symbol::new((counts[place] & SEVERAL).trailing_zeros() as usize / 4);
        Some(Conflict { house, symbol, size, first_cell: self.geometry().cell(house, 0) })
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
        let (size, geometry) = (self.size(), self.geometry());
        geometry.rows_first().flat_map(move |house| {
            let conflict =
                move |symbol| Conflict { house, symbol, size, first_cell: geometry.cell(house, 0) };
            self.repeated_in(geometry.cells(house)).map(conflict)
        })
    }

    fn repeated_in(&self, cells: impl Iterator<Item = Cell>) -> SymbolSet {
        let (mut seen, mut repeated) = (SymbolSet::EMPTY, SymbolSet::EMPTY);
        for symbol in cells.filter_map(|cell| self.get(cell)) {
            if seen.contains(symbol) {
                repeated.insert(symbol);
            }
            seen.insert(symbol);
        }
        repeated
    }
}

/// The bits that are set where a digit's counter is above one.
pub const SEVERAL: u64 = 0xe_eeee_eeee;

/// For the rows, the columns and the blocks of a 9×9 board, the sum of their cells' counters. With
/// four bits of a word to each digit, that counts all digits at once.
#[inline(always)]
pub fn count_in_houses(cells: &[u8; 81], counter: impl Fn(u8) -> u64) -> [[u64; 9]; 3] {
    let [mut rows, mut columns, mut blocks] = [[0; 9]; 3];
    for band in 0..3 {
        for stack in 0..3 {
            for row in 3 * band..3 * band + 3 {
                let mut triad = 0;
                for column in 3 * stack..3 * stack + 3 {
                    let counter = counter(cells[9 * row + column]);
                    (triad, columns[column]) = (triad + counter, columns[column] + counter);
                }
                rows[row] += triad;
                blocks[3 * band + stack] += triad;
            }
        }
    }
    [rows, columns, blocks]
}
