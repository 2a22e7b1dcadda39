//! Which cells make a house, and which cells see each other.

use std::sync::{Arc, OnceLock};

use super::{Cell, CellSet, House, HouseKind, Places, Size};
use crate::support::bits::ones;
use crate::support::sort::sort_by_key;

const KINDS: usize = HouseKind::ALL.len();

/// Tables that all follow from the block of each cell. Those by cell go by its `key`.
#[derive(Clone)]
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
    blocks_first: Vec<House>,
    /// For each cell, its extra houses and its place there. Empty if no cell has any.
    extras: Vec<Vec<(House, Places)>>,
    intersections: OnceLock<[Vec<Intersection>; 3]>,
}

/// Two houses that share several cells, and the places of those in the source.
#[derive(Clone, Copy)]
pub struct Intersection {
    pub source: House,
    pub target: House,
    pub places: Places,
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
            let mut geometry = Geometry::new(size, block);
            geometry.has_blocks = size.has_blocks();
            geometry.blocks_first.retain(|own| size.has_blocks() || own.kind() != HouseKind::Block);
            Arc::new(geometry)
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
            blocks_first: Vec::new(),
            extras: Vec::new(),
            intersections: OnceLock::new(),
        };
        let kinds = [HouseKind::Block, HouseKind::Column, HouseKind::Row];
        geometry.blocks_first.extend(geometry.houses(&kinds));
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

    /// With more groups in which no symbol repeats. A group of a side of cells is an extra house.
    pub fn with_groups<'a>(&self, groups: impl Iterator<Item = &'a [Cell]>) -> Geometry {
        let mut geometry = Geometry { intersections: OnceLock::new(), ..self.clone() };
        let mut numbers = 0..House::MOST_OF_A_KIND;
        for group in groups {
            let all: CellSet = group.iter().copied().collect();
            for &cell in group {
                geometry.peers[cell.key()] = geometry.peers(cell) | all;
                geometry.peers[cell.key()].remove(cell);
            }
            let is_same = |own: House| geometry.cells(own).all(|cell| all.contains(cell));
            if group.len() == self.size.side()
                && !geometry.blocks_first().any(is_same)
                && let Some(number) = numbers.next()
            {
                let house = House::new(HouseKind::Extra, number);
                geometry.blocks_first.push(house);
                geometry.extras.resize(self.size.key_count(), Vec::new());
                for (place, cell) in all.enumerate() {
                    geometry.cells[house.index()][place] = cell;
                    geometry.extras[cell.key()].push((house, Places::only(place)));
                }
            }
        }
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
    pub fn blocks_first(&self) -> impl Iterator<Item = House> {
        self.blocks_first.iter().copied()
    }

    pub fn extra_houses(&self) -> impl Iterator<Item = House> {
        self.blocks_first().skip((2 + usize::from(self.has_blocks)) * self.size.side())
    }

    /// Those of a block with a line, those of a line with a block, and those with an extra house.
    /// Columns come before rows.
    pub fn intersections(&self) -> &[Vec<Intersection>; 3] {
        self.intersections.get_or_init(|| {
            let mut lists: [Vec<Intersection>; 3] = Default::default();
            for source in self.blocks_first() {
                let mut shared = [Places(0); House::COUNT];
                for (place, cell) in self.cells(source).enumerate() {
                    self.all_houses_of(cell).for_each(|own| shared[own.index()].0 |= 1 << place);
                }
                for target in self.blocks_first().filter(|&target| target != source) {
                    let list = match (source.kind(), target.kind()) {
                        (HouseKind::Extra, _) | (_, HouseKind::Extra) => 2,
                        (kind, _) => usize::from(kind != HouseKind::Block),
                    };
                    let places = shared[target.index()];
                    if places.size() >= 2 {
                        lists[list].push(Intersection { source, target, places });
                    }
                }
            }
            sort_by_key(&mut lists[0], |own| own.target.kind() == HouseKind::Row);
            lists
        })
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
    pub fn extra_places_of(&self, cell: Cell) -> &[(House, Places)] {
        self.extras.get(cell.key()).map_or(&[], Vec::as_slice)
    }

    #[inline(always)]
    pub fn each_place_of(&self, cell: Cell, mut visit: impl FnMut(House, Places)) {
        self.places_of(cell).into_iter().for_each(|(house, place)| visit(house, place));
        self.extra_places_of(cell).iter().for_each(|&(house, place)| visit(house, place));
    }

    #[inline]
    pub fn all_houses_of(&self, cell: Cell) -> impl Iterator<Item = House> {
        self.houses_of(cell).into_iter().chain(self.extra_places_of(cell).iter().map(|own| own.0))
    }

    #[inline]
    pub fn house_of(&self, cell: Cell, kind: HouseKind) -> House {
        self.houses[cell.key()][kind as usize].0
    }

    #[inline]
    pub fn has(&self, house: House, cell: Cell) -> bool {
        match house.kind() {
            HouseKind::Extra => self.extra_places_of(cell).iter().any(|own| own.0 == house),
            kind => self.house_of(cell, kind) == house,
        }
    }

    /// The houses that hold all these cells, of which there is at least one.
    pub fn shared_houses(&self, cells: &[Cell]) -> impl Iterator<Item = House> {
        let houses = self.houses_of(cells[0]).into_iter().skip(usize::from(!self.has_blocks));
        houses.filter(move |&house| cells.iter().all(|&cell| self.has(house, cell)))
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.key()]
    }

    #[inline]
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peers[cell.key()].contains(other)
    }

    #[inline]
    pub fn peer_places(&self, cell: Cell) -> [Places; KINDS] {
        self.peer_places[cell.key()]
    }

    /// The peers in its block, then the others of its row, then those of its column; none by a rule.
    #[inline]
    pub fn ordered_peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let houses = self.houses_of(cell).into_iter().zip(self.peer_places(cell));
        houses.flat_map(|(house, places)| self.cells_at(house, places))
    }

    pub fn common_peers(&self, cells: &[Cell]) -> CellSet {
        cells.iter().map(|&cell| self.peers(cell)).reduce(|all, own| all & own).unwrap_or_default()
    }
}
