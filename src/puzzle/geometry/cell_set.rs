use super::{Cell, Size};
use crate::support::bits::{set_operators, take_lowest};

/// A set of cells of any size of grid. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; Cell::KEYS.div_ceil(64)]);

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.key() / 64] >> (cell.key() % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.key() / 64] |= 1 << (cell.key() % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.key() / 64] &= !(1 << (cell.key() % 64));
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn has_at_least_two(&self) -> bool {
        let (mut words_in_use, mut beyond_one) = (0, 0);
        for word in self.0 {
            words_in_use += usize::from(word != 0);
            beyond_one |= word & word.wrapping_sub(1);
        }
        words_in_use >= 2 || beyond_one != 0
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
        CellSet(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let mut words = self.0.iter_mut().enumerate();
        words.find_map(|(number, word)| Some(Cell::with_key(64 * number + take_lowest(word)?)))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

set_operators!(CellSet);
