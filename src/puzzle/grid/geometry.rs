//! Which cells make a house, and which cells see each other.

use std::sync::LazyLock;

use super::{Cell, CellSet, House, HouseKind, Places, Size};
use crate::support::bits::ones;

const KINDS: usize = HouseKind::ALL.len();

/// Tables that all follow from the cells of each house.
pub struct Geometry {
    pub size: Size,
    cells: [[Cell; Size::MAX_SIDE]; House::COUNT],
    /// For each cell, its house of each kind, and its place there.
    houses: [[(House, Places); KINDS]; Cell::KEYS],
    /// For each cell, the places of its peers in each of its houses, with no peer twice.
    peer_places: [[Places; KINDS]; Cell::KEYS],
    peers: [CellSet; Cell::KEYS],
}

/// The cell at a place of a row, a column or a square block.
fn classic(size: Size, house: House, place: usize) -> Cell {
    let (number, side) = (house.number(), size.block_side());
    match house.kind() {
        HouseKind::Row => Cell::new(number, place),
        HouseKind::Column => Cell::new(place, number),
        HouseKind::Block => {
            Cell::new(number / side * side + place / side, number % side * side + place % side)
        }
    }
}

impl Geometry {
    /// That of a classic grid. It is worked out when it is first asked for.
    #[inline]
    pub fn of(size: Size) -> &'static Geometry {
        static NINE: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(Size::Nine, classic));
        static SIXTEEN: LazyLock<Geometry> =
            LazyLock::new(|| Geometry::new(Size::Sixteen, classic));
        if size == Size::Nine { &NINE } else { &SIXTEEN }
    }

    fn new(size: Size, cell_at: impl Fn(Size, House, usize) -> Cell) -> Geometry {
        let mut geometry = Geometry {
            size,
            cells: [[Cell::new(0, 0); Size::MAX_SIDE]; House::COUNT],
            houses: [Default::default(); Cell::KEYS],
            peer_places: [Default::default(); Cell::KEYS],
            peers: [CellSet::default(); Cell::KEYS],
        };
        for house in geometry.houses(&HouseKind::ALL) {
            let (cells, kind) =
                (&mut geometry.cells[house.index()][..size.side()], house.kind() as usize);
            cells.iter_mut().zip(0..).for_each(|(cell, place)| *cell = cell_at(size, house, place));
            // For each house of an earlier kind, the places that this one shares with it.
            let mut shared = [Places(0); House::COUNT];
            for (place, cell) in cells.iter().enumerate() {
                let own = &mut geometry.houses[cell.key()];
                own[kind] = (house, Places::only(place));
                own[..kind].iter().for_each(|(other, _)| shared[other.index()].0 |= 1 << place);
            }
            let all: CellSet = cells.iter().copied().collect();
            for &cell in cells.iter() {
                let (key, own) = (cell.key(), geometry.houses[cell.key()]);
                let others = Places(size.symbols().bits()) - own[kind].1;
                let earlier = own[..kind].iter().map(|(other, _)| shared[other.index()]);
                geometry.peer_places[key][kind] = earlier.fold(others, |rest, seen| rest - seen);
                geometry.peers[key] = geometry.peers[key] | all;
                geometry.peers[key].remove(cell);
            }
        }
        geometry
    }

    #[inline]
    pub fn houses<'a>(&self, kinds: &'a [HouseKind]) -> impl Iterator<Item = House> + use<'a> {
        let side = self.size.side();
        kinds.iter().flat_map(move |&kind| (0..side).map(move |number| House::new(kind, number)))
    }

    /// Every house, in the order that `check` uses.
    #[inline]
    pub fn rows_first(&self) -> impl Iterator<Item = House> + use<> {
        self.houses(&[HouseKind::Row, HouseKind::Column, HouseKind::Block])
    }

    /// Every house, in the order in which techniques scan them.
    #[inline]
    pub fn blocks_first(&self) -> impl Iterator<Item = House> + use<> {
        self.houses(&[HouseKind::Block, HouseKind::Column, HouseKind::Row])
    }

    /// In reading order.
    #[inline]
    pub fn cells(&self, house: House) -> impl Iterator<Item = Cell> + Clone {
        self.cells[house.index()][..self.size.side()].iter().copied()
    }

    #[inline]
    pub fn cell(&self, house: House, place: usize) -> Cell {
        self.cells[house.index()][place % Size::MAX_SIDE]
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
