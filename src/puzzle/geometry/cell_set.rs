use super::{Cell, Size};
use crate::support::bits::{BitSet, set_operators};

/// A set of cells of any size of grid. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(BitSet<{ CellSet::WORDS }>);

impl CellSet {
    pub const WORDS: usize = Cell::KEYS.div_ceil(64);

    pub fn contains(&self, cell: Cell) -> bool {
        self.0.contains(cell.key())
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0.insert(cell.key());
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0.remove(cell.key());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The cells that share an edge with one of these, on the largest grid.
    pub fn neighbours(self) -> CellSet {
        self.flat_map(|cell| cell.neighbours(Size::LARGEST)).collect()
    }

    /// Whether steps across edges lead from each cell to every other.
    pub fn is_connected(mut self) -> bool {
        let mut reached = CellSet::from_iter(self.next());
        while !reached.is_empty() {
            reached = reached.neighbours() & self;
            self = self - reached;
        }
        self.is_empty()
    }

    fn zip(self, other: CellSet, operation: impl Fn(u64, u64) -> u64) -> CellSet {
        CellSet(self.0.zip(other.0, operation))
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.0.next().map(Cell::with_key)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        CellSet(cells.into_iter().map(Cell::key).collect())
    }
}

set_operators!(CellSet);
