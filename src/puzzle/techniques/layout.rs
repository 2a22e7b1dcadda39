//! Which cells make a house, and which cells see each other, worked out once for each size.

use std::sync::LazyLock;

use super::sets::{CellSet, Places};
use crate::puzzle::grid::{Cell, Size, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Block,
    Row,
    Column,
}

/// A unit, as an index into tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct House(u8);

impl House {
    pub const COUNT: usize = 48;

    pub const fn new(kind: Kind, number: usize) -> House {
        House(kind as u8 * 16 + number as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn number(self) -> usize {
        self.0 as usize % 16
    }

    pub const fn kind(self) -> Kind {
        [Kind::Block, Kind::Row, Kind::Column][self.index() / 16]
    }

    pub fn unit(self, size: Size) -> Unit {
        match self.kind() {
            Kind::Block => Unit::block(self.number(), size),
            Kind::Row => Unit::Row(self.number()),
            Kind::Column => Unit::Column(self.number()),
        }
    }
}

pub struct Layout {
    pub size: Size,
    cells: [[Cell; 16]; House::COUNT],
    /// For each cell, its block, row and column, and its place in each.
    houses: [[(House, Places); 3]; 256],
    /// For each cell, the places of its peers in each of its houses, with no peer twice.
    peer_places: [[Places; 3]; 256],
    peers: [CellSet; 256],
    ordered_peers: Vec<Vec<Cell>>,
}

impl Layout {
    pub fn of(size: Size) -> &'static Layout {
        static NINE: LazyLock<Layout> = LazyLock::new(|| Layout::new(Size::Nine));
        static SIXTEEN: LazyLock<Layout> = LazyLock::new(|| Layout::new(Size::Sixteen));
        if size == Size::Nine { &NINE } else { &SIXTEEN }
    }

    fn new(size: Size) -> Layout {
        let mut layout = Layout {
            size,
            cells: [[Cell::new(0, 0); 16]; House::COUNT],
            houses: [Default::default(); 256],
            peer_places: [Default::default(); 256],
            peers: [CellSet::default(); 256],
            ordered_peers: vec![Vec::new(); 256],
        };
        for house in layout.houses(&[Kind::Block, Kind::Row, Kind::Column]) {
            let cells = house.unit(size).cells(size);
            for (place, cell) in cells.clone().enumerate() {
                layout.cells[house.index()][place] = cell;
                layout.houses[cell.key()][house.kind() as usize] = (house, Places::only(place));
                let known = layout.peers[cell.key()];
                for (place, peer) in cells
                    .clone()
                    .enumerate()
                    .filter(|&(_, peer)| peer != cell && !known.contains(peer))
                {
                    layout.peer_places[cell.key()][house.kind() as usize].0 |= 1 << place;
                    layout.peers[cell.key()].insert(peer);
                    layout.ordered_peers[cell.key()].push(peer);
                }
            }
        }
        layout
    }

    pub fn houses<'a>(&self, kinds: &'a [Kind]) -> impl Iterator<Item = House> + use<'a> {
        let side = self.size.side();
        kinds.iter().flat_map(move |&kind| (0..side).map(move |number| House::new(kind, number)))
    }

    /// Every house, in the order in which the scale scans them.
    pub fn scan(&self) -> impl Iterator<Item = House> + use<> {
        self.houses(&[Kind::Block, Kind::Column, Kind::Row])
    }

    pub fn cells(&self, house: House) -> &[Cell] {
        &self.cells[house.index()][..self.size.side()]
    }

    pub fn cell(&self, house: House, place: usize) -> Cell {
        self.cells[house.index()][place % 16]
    }

    pub fn cells_at(&self, house: House, places: Places) -> impl Iterator<Item = Cell> + Clone {
        places.each().map(move |place| self.cell(house, place))
    }

    /// The cell's block, row and column, each with the cell's place in it.
    pub fn places_of(&self, cell: Cell) -> [(House, Places); 3] {
        self.houses[cell.key()]
    }

    pub fn peer_places(&self, cell: Cell) -> [Places; 3] {
        self.peer_places[cell.key()]
    }

    pub fn house_of(&self, cell: Cell, kind: Kind) -> House {
        self.houses[cell.key()][kind as usize].0
    }

    pub fn has(&self, house: House, cell: Cell) -> bool {
        self.house_of(cell, house.kind()) == house
    }

    /// The houses that hold all these cells, of which there is at least one.
    pub fn shared_houses(&self, cells: &[Cell]) -> impl Iterator<Item = House> {
        let houses = self.places_of(cells[0]).into_iter().map(|(house, _)| house);
        houses.filter(move |&house| cells.iter().all(|&cell| self.has(house, cell)))
    }

    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.key()]
    }

    /// The peers in its block, then the others of its row, then those of its column.
    pub fn ordered_peers(&self, cell: Cell) -> &[Cell] {
        &self.ordered_peers[cell.key()]
    }

    pub fn common_peers(&self, cells: &[Cell]) -> CellSet {
        cells.iter().map(|&cell| self.peers(cell)).reduce(|all, own| all & own).unwrap_or_default()
    }
}
