use super::{Cell, Grid, House, HouseKind, Size, Symbol, SymbolSet};

/// A row, column or block that holds a symbol more than once.
///
/// It displays as the exercise's message, such as `Row 2 has multiple 5's!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} has multiple {}'s!", self.place(), self.character())]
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

    fn place(self) -> String {
        match self.house.kind() {
            HouseKind::Row => format!("Row {}", self.house.number()),
            HouseKind::Column => format!("Column {}", self.house.number()),
            HouseKind::Block | HouseKind::Extra => format!("Block at {}", self.first_cell),
        }
    }
}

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
        self.has_repeat().then(|| self.conflicts().next()).flatten().map_or(Ok(()), Err)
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
