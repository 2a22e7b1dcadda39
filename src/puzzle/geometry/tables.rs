//! Which cells make a house, and which cells see each other.

use std::sync::{Arc, OnceLock};

use super::{Cell, CellSet, House, HouseKind, Places, Size};
use crate::support::bits::ones;

const KINDS: usize = HouseKind::ALL.len();

/// Tables that all follow from the block of each cell. Those by cell go by its `key`.
pub struct Geometry {
    pub size: Size,
    /// False if the rows stand in for them.
    pub has_blocks: bool,
    cells: [[Cell; Size::MAX_SIDE]; House::COUNT],
    /// For each cell, its house of each kind, and its place there.
    houses: Box<[[(House, Places); KINDS]]>,
    /// For each cell, the places of its peers in each of its houses, with no peer twice.
    peer_places: Box<[[Places; KINDS]]>,
    peers: Box<[CellSet]>,
}

impl Geometry {
    /// That of a classic grid. It is worked out when it is first asked for.
    #[inline]
    pub fn of(size: Size) -> &'static Arc<Geometry> {
        type ByColumns = [OnceLock<Arc<Geometry>>; Size::MAX_SIDE + 1];
        static KNOWN: [ByColumns; Size::MAX_SIDE / 2 + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        KNOWN[size.block_rows()][size.side()].get_or_init(|| {
            let (rows, columns) = (size.block_rows(), size.block_columns());
            let block = |cell: Cell| cell.row() / rows * rows + cell.column() / columns;
            Arc::new(Geometry { has_blocks: size.has_blocks(), ..Geometry::new(size, block) })
        })
    }

    /// Blocks are numbered from 0 in the order of their first cells, and each has a side of cells.
    pub fn new(size: Size, block_of: impl Fn(Cell) -> usize) -> Geometry {
        let mut geometry = Geometry {
            size,
            has_blocks: true,
            cells: [[Cell::new(0, 0); Size::MAX_SIDE]; House::COUNT],
            houses: vec![Default::default(); size.key_count()].into(),
            peer_places: vec![Default::default(); size.key_count()].into(),
            peers: vec![CellSet::default(); size.key_count()].into(),
        };
        let mut lengths = [0; House::COUNT];
        for cell in size.cells() {
            let numbers = [block_of(cell), cell.row(), cell.column()];
            for (kind, number) in HouseKind::ALL.into_iter().zip(numbers) {
                let house = House::new(kind, number);
                let place = &mut lengths[house.index()];
                geometry.cells[house.index()][*place] = cell;
                geometry.houses[cell.key()][kind as usize] = (house, Places::only(*place));
                *place += 1;
            }
        }
        geometry.houses(&HouseKind::ALL).for_each(|house| geometry.add_peers(house));
        geometry
    }

    fn add_peers(&mut self, house: House) {
        let (cells, kind) = (&self.cells[house.index()][..self.size.side()], house.kind() as usize);
        // For each house of an earlier kind, the places that this one shares with it.
        let mut shared = [Places(0); House::COUNT];
        for (place, cell) in cells.iter().enumerate() {
            let earlier = &self.houses[cell.key()][..kind];
            earlier.iter().for_each(|(other, _)| shared[other.index()].0 |= 1 << place);
        }
        let all: CellSet = cells.iter().copied().collect();
        for &cell in cells {
            let (key, own) = (cell.key(), self.houses[cell.key()]);
            let others = Places(self.size.symbols().bits()) - own[kind].1;
            let earlier = own[..kind].iter().map(|(other, _)| shared[other.index()]);
            self.peer_places[key][kind] = earlier.fold(others, |rest, seen| rest - seen);
            self.peers[key] = self.peers[key] | all;
            self.peers[key].remove(cell);
        }
    }

    /// Whether a drawing has a heavy line between two neighbours.
    pub fn is_border(&self, one: Cell, other: Cell) -> bool {
        self.has_blocks && !self.has(self.house_of(one, HouseKind::Block), other)
    }

    #[inline]
    pub fn houses<'a>(&self, kinds: &'a [HouseKind]) -> impl Iterator<Item = House> + use<'a> {
        let side = self.size.side();
        kinds.iter().flat_map(move |&kind| (0..side).map(move |number| House::new(kind, number)))
    }

    /// Every house, in the order that `check` uses.
    #[inline]
    pub fn rows_first(&self) -> impl Iterator<Item = House> + use<> {
        const KINDS: &[HouseKind] = &[HouseKind::Row, HouseKind::Column, HouseKind::Block];
        self.houses(&KINDS[..2 + usize::from(self.has_blocks)])
    }

    /// Every house, in the order in which techniques scan them.
    #[inline]
    pub fn blocks_first(&self) -> impl Iterator<Item = House> + use<> {
        const KINDS: &[HouseKind] = &[HouseKind::Block, HouseKind::Column, HouseKind::Row];
        self.houses(&KINDS[usize::from(!self.has_blocks)..])
    }

    /// In reading order.
    #[inline]
    pub fn cells(&self, house: House) -> impl Iterator<Item = Cell> + Clone {
        self.cells[house.index()][..self.size.side()].iter().copied()
    }

    #[inline]
    pub fn cell(&self, house: House, place: usize) -> Cell {
        self.cells[house.index()][place]
    }

    #[inline]
    pub fn cells_at(&self, house: House, places: Places) -> impl Iterator<Item = Cell> + Clone {
        ones(places.0).map(move |place| self.cell(house, place))
    }

    /// The cell's block, row and column, each with the cell's place in it.
    #[inline]
    pub fn places_of(&self, cell: Cell) -> [(House, Places); KINDS] {
        self.houses[cell.key()]
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> [House; KINDS] {
        self.places_of(cell).map(|(house, _)| house)
    }

    #[inline]
    pub fn house_of(&self, cell: Cell, kind: HouseKind) -> House {
        self.houses[cell.key()][kind as usize].0
    }

    #[inline]
    pub fn has(&self, house: House, cell: Cell) -> bool {
        self.house_of(cell, house.kind()) == house
    }

    /// The houses that hold all these cells, of which there is at least one.
    pub fn shared_houses(&self, cells: &[Cell]) -> impl Iterator<Item = House> {
        let houses = self.houses_of(cells[0]).into_iter();
        houses.filter(move |&house| cells.iter().all(|&cell| self.has(house, cell)))
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.key()]
    }

    #[inline]
    pub fn peer_places(&self, cell: Cell) -> [Places; KINDS] {
        self.peer_places[cell.key()]
    }

    /// The peers in its block, then the others of its row, then those of its column.
    #[inline]
    pub fn ordered_peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let houses = self.houses_of(cell).into_iter().zip(self.peer_places(cell));
        houses.flat_map(|(house, places)| self.cells_at(house, places))
    }

    pub fn common_peers(&self, cells: &[Cell]) -> CellSet {
        cells.iter().map(|&cell| self.peers(cell)).reduce(|all, own| all & own).unwrap_or_default()
    }
}
