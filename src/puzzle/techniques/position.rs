use std::ops::RangeBounds;
use std::sync::Arc;

use crate::puzzle::grid::{
    Candidate, Cell, CellSet, Geometry, Grid, House, HouseKind, Places, Size, Symbol, SymbolSet,
};
use crate::support::bits::ones;

/// A grid with its pencil marks, kept both by cell and by house.
#[derive(Clone)]
pub struct Position {
    pub geometry: Arc<Geometry>,
    pub grid: Grid,
    marks: [SymbolSet; Cell::KEYS],
    places: [[Places; Size::MAX_SIDE]; House::COUNT],
    empty: [Places; House::COUNT],
}

impl Position {
    /// Every empty cell gets the symbols that its houses lack, but for those `removed`.
    pub fn new(grid: &Grid, removed: &[Candidate]) -> Position {
        let geometry = grid.geometry();
        let mut position = Position {
            geometry: Arc::clone(geometry),
            grid: grid.clone(),
            marks: [SymbolSet::EMPTY; Cell::KEYS],
            places: [Default::default(); House::COUNT],
            empty: [Places(0); House::COUNT],
        };
        let mut placed = [SymbolSet::EMPTY; House::COUNT];
        for house in geometry.blocks_first() {
            placed[house.index()] = geometry.cells(house).filter_map(|own| grid.get(own)).collect();
        }
        for cell in grid.size().cells().filter(|&cell| grid.get(cell).is_none()) {
            let mut open = grid.size().symbols();
            for (house, place) in geometry.places_of(cell) {
                open = open - placed[house.index()];
                position.empty[house.index()] = position.empty[house.index()] | place;
            }
            open.for_each(|symbol| position.add(Candidate { cell, symbol }));
        }
        removed.iter().for_each(|&candidate| position.remove(candidate));
        position
    }

    pub fn size(&self) -> Size {
        self.geometry.size
    }

    /// Empty for a filled cell.
    #[inline]
    pub fn marks(&self, cell: Cell) -> SymbolSet {
        self.marks[cell.key()]
    }

    #[inline]
    pub fn places(&self, house: House, symbol: Symbol) -> Places {
        self.places[house.index()][symbol.rank()]
    }

    /// The places of each symbol in the house, by rank.
    #[inline]
    pub fn places_by_symbol(&self, house: House) -> &[Places] {
        &self.places[house.index()][..self.size().side()]
    }

    #[inline]
    pub fn holders(&self, house: House, symbol: Symbol) -> impl Iterator<Item = Cell> {
        self.geometry.cells_at(house, self.places(house, symbol))
    }

    /// The symbol's places in `house` that are not in `other`.
    #[inline]
    pub fn outside(&self, house: House, other: House, own: Symbol) -> impl Iterator<Item = Cell> {
        self.holders(house, own).filter(move |&cell| !self.geometry.has(other, cell))
    }

    #[inline]
    pub fn empty_places(&self, house: House) -> Places {
        self.empty[house.index()]
    }

    pub fn is_same(&self, other: &Position) -> bool {
        self.grid == other.grid && self.marks == other.marks
    }

    pub fn is_full(&self) -> bool {
        self.empty[..Size::MAX_SIDE].iter().all(|places| places.is_empty())
    }

    #[inline]
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let rows = (0..self.size().side()).map(|row| House::new(HouseKind::Row, row));
        rows.flat_map(|row| self.geometry.cells_at(row, self.empty_places(row)))
    }

    /// The cells with so many candidates.
    #[inline]
    pub fn cells_with(&self, counts: impl RangeBounds<usize>) -> impl Iterator<Item = Cell> {
        self.empty_cells().filter(move |&cell| counts.contains(&self.marks(cell).size()))
    }

    /// In reading order, and from the smallest symbol.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.empty_cells().flat_map(|cell| self.marks(cell).at(cell))
    }

    /// Those of these symbols in these cells that are still candidates.
    pub fn among(&self, cells: impl IntoIterator<Item = Cell>, these: SymbolSet) -> Vec<Candidate> {
        cells.into_iter().flat_map(|cell| (self.marks(cell) & these).at(cell)).collect()
    }

    /// The candidates of these cells other than these symbols.
    pub fn besides(&self, cells: impl IntoIterator<Item = Cell>, not: SymbolSet) -> Vec<Candidate> {
        self.among(cells, !not)
    }

    /// The cells and the symbols that have lost a candidate.
    pub fn changes_since(&self, earlier: &Position) -> (CellSet, SymbolSet) {
        let lost = |cell: Cell| earlier.marks(cell) - self.marks(cell);
        let cells: CellSet = earlier.empty_cells().filter(|&cell| !lost(cell).is_empty()).collect();
        (cells, cells.fold(SymbolSet::EMPTY, |all, cell| all | lost(cell)))
    }

    #[inline]
    pub fn add(&mut self, Candidate { cell, symbol }: Candidate) {
        self.marks[cell.key()].insert(symbol);
        for (house, place) in self.geometry.places_of(cell) {
            self.places[house.index()][symbol.rank()].0 |= place.0;
        }
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, symbol }: Candidate) {
        self.marks[cell.key()] = self.marks(cell) - symbol.into();
        for (house, place) in self.geometry.places_of(cell) {
            self.places[house.index()][symbol.rank()].0 &= !place.0;
        }
    }

    pub fn place(&mut self, Candidate { cell, symbol }: Candidate) {
        self.grid.put(cell, Some(symbol));
        self.marks(cell).for_each(|symbol| self.remove(Candidate { cell, symbol }));
        for (house, place) in self.geometry.places_of(cell) {
            self.empty[house.index()] = self.empty_places(house) - place;
            for place in ones(self.places(house, symbol).0) {
                self.remove(Candidate { cell: self.geometry.cell(house, place), symbol });
            }
        }
    }
}
