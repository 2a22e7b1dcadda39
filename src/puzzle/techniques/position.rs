use std::ops::RangeBounds;
use std::sync::Arc;

use crate::puzzle::grid::{
    Candidate, Cell, CellSet, Geometry, Grid, House, HouseKind, Places, Size, Symbol, SymbolSet,
};
use crate::puzzle::rules::{Constraint, Rule};
use crate::support::bits::ones;

/// A grid with its pencil marks, kept both by cell and by house.
#[derive(Clone)]
pub struct Position {
    /// With the houses and the peers that the rules add.
    pub geometry: Arc<Geometry>,
    pub grid: Grid,
    /// For each cell, the places of its constraints. `None` if the rules have none.
    constrained: Option<Arc<[Vec<usize>]>>,
    marks: [SymbolSet; Cell::KEYS],
    places: [[Places; Size::MAX_SIDE]; House::COUNT],
    empty: [Places; House::COUNT],
}

impl Position {
    /// Every empty cell gets the symbols that its peers lack, but for those that the grid has lost.
    pub fn new(grid: &Grid) -> Position {
        let mut position = Position {
            geometry: Arc::clone(grid.geometry()),
            grid: grid.clone(),
            constrained: None,
            marks: [SymbolSet::EMPTY; Cell::KEYS],
            places: [Default::default(); House::COUNT],
            empty: [Places(0); House::COUNT],
        };
        position.index_constraints();
        let geometry = Arc::clone(&position.geometry);
        let mut placed = [SymbolSet::EMPTY; House::COUNT];
        for house in geometry.blocks_first() {
            for (place, cell) in geometry.cells(house).enumerate() {
                match grid.get(cell) {
                    Some(symbol) => placed[house.index()].insert(symbol),
                    None => position.empty[house.index()].0 |= 1 << place,
                }
            }
        }
        for cell in grid.size().cells().filter(|&cell| grid.get(cell).is_none()) {
            let seen = match position.has_constraints() {
                true => geometry.peers(cell).filter_map(|peer| grid.get(peer)).collect(),
                false => (geometry.houses_of(cell).iter())
                    .fold(SymbolSet::EMPTY, |all, house| all | placed[house.index()]),
            };
            (grid.size().symbols() - seen - grid.removed(cell))
                .at(cell)
                .for_each(|own| position.add(own));
        }
        position
    }

    fn index_constraints(&mut self) {
        let constraints = self.constraints();
        if constraints.is_empty() {
            return;
        }
        let mut by_cell = vec![Vec::new(); self.size().key_count()];
        for (place, (_, constraint)) in constraints.iter().enumerate() {
            constraint.cells().iter().for_each(|cell| by_cell[cell.key()].push(place));
        }
        let groups = constraints.iter().filter_map(|(_, own)| own.distinct_cells());
        self.geometry = self.geometry.with_groups(groups).into();
        self.constrained = Some(by_cell.into());
    }

    /// Whether there is more to keep than rows, columns, and blocks of any shape.
    #[inline]
    pub fn has_constraints(&self) -> bool {
        self.constrained.is_some()
    }

    /// Each with the place of its rule.
    pub fn constraints(&self) -> &[(usize, Constraint)] {
        self.grid.variant().map_or(&[], |rules| rules.constraints())
    }

    pub fn constraints_at(&self, cell: Cell) -> impl Iterator<Item = &(usize, Constraint)> {
        let places = self.constrained.iter().flat_map(move |by_cell| &by_cell[cell.key()]);
        places.map(|&place| &self.constraints()[place])
    }

    pub fn rule(&self, place: usize) -> &Rule {
        &self.grid.rules()[place]
    }

    /// The cell's candidates, or the symbol that fills it.
    #[inline]
    pub fn option(&self, cell: Cell) -> SymbolSet {
        self.grid.get(cell).map_or(self.marks(cell), SymbolSet::from)
    }

    pub fn options(&self, cells: &[Cell]) -> Vec<SymbolSet> {
        cells.iter().map(|&cell| self.option(cell)).collect()
    }

    pub fn empty_among(&self, cells: &[Cell]) -> impl Iterator<Item = Cell> {
        cells.iter().copied().filter(|&cell| self.grid.get(cell).is_none())
    }

    /// The candidates of each cell beyond those that it keeps.
    pub fn beyond(&self, cells: &[Cell], kept: &[SymbolSet]) -> Vec<Candidate> {
        let lost = |(&cell, &kept): (&Cell, &SymbolSet)| (self.marks(cell) - kept).at(cell);
        cells.iter().zip(kept).flat_map(lost).collect()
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
        self.empty_cells().next().is_none()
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

    /// The symbols that are candidates in any of the cells.
    pub fn symbols_in(&self, cells: CellSet) -> SymbolSet {
        cells.fold(SymbolSet::EMPTY, |all, cell| all | self.marks(cell))
    }

    /// Those of each cell, by its key.
    pub fn all_marks(&self) -> &[SymbolSet] {
        &self.marks[..self.size().key_count()]
    }

    /// The cells and the symbols that have lost a candidate since `all_marks` gave `earlier`.
    pub fn changes_since(&self, earlier: &[SymbolSet]) -> (CellSet, SymbolSet) {
        let lost = |cell: Cell| earlier[cell.key()] - self.marks(cell);
        let cells: CellSet = self.size().cells().filter(|&cell| !lost(cell).is_empty()).collect();
        (cells, cells.fold(SymbolSet::EMPTY, |all, cell| all | lost(cell)))
    }

    #[inline]
    pub fn add(&mut self, Candidate { cell, symbol }: Candidate) {
        self.marks[cell.key()].insert(symbol);
        self.geometry.each_place_of(cell, |house, place| {
            self.places[house.index()][symbol.rank()].0 |= place.0;
        });
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, symbol }: Candidate) {
        self.marks[cell.key()] = self.marks(cell) - symbol.into();
        self.geometry.each_place_of(cell, |house, place| {
            self.places[house.index()][symbol.rank()].0 &= !place.0;
        });
    }

    pub fn place(&mut self, Candidate { cell, symbol }: Candidate) {
        self.grid.put(cell, Some(symbol));
        self.marks(cell).for_each(|symbol| self.remove(Candidate { cell, symbol }));
        self.geometry.each_place_of(cell, |house, place| self.empty[house.index()].0 &= !place.0);
        if self.has_constraints() {
            let peers = self.geometry.peers(cell);
            return peers.for_each(|cell| self.remove(Candidate { cell, symbol }));
        }
        for house in self.geometry.houses_of(cell) {
            for place in ones(self.places(house, symbol).0) {
                self.remove(Candidate { cell: self.geometry.cell(house, place), symbol });
            }
        }
    }
}
