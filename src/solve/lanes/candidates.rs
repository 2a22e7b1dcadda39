use super::propagate::{ALL_DIGITS, Cells};
use super::vector::{LANES, Words};

pub const VECTORS: usize = 6;

/// The digits that each cell of one board may hold, a bit for each. The cells lie side by side,
/// in reading order, and are padded with zeros to whole vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Candidates(pub(super) [Words; VECTORS]);

impl Candidates {
    /// `values` are 0 for empty, or 1 to 9.
    #[inline]
    pub fn of_values(values: &[u8]) -> Candidates {
        const BITS: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut candidates = Candidates::default();
        for (cell, &value) in values[..81].iter().enumerate() {
            candidates.set(cell, BITS[usize::from(value % 16)]);
        }
        candidates
    }

    #[inline(always)]
    pub fn get(&self, cell: usize) -> u16 {
        self.0[cell / LANES].0[cell % LANES]
    }

    #[inline(always)]
    pub fn set(&mut self, cell: usize, digits: u16) {
        self.0[cell / LANES].0[cell % LANES] = digits;
    }

    #[inline(always)]
    pub(super) fn read_lane(&mut self, cells: &Cells, lane: usize) {
        for (vector, cells) in self.0.iter_mut().zip(cells.chunks_exact(LANES)) {
            vector.0 = std::array::from_fn(|place| cells[place].0[lane % LANES]);
        }
        self.set(80, cells[80].0[lane % LANES]);
    }

    #[inline(always)]
    pub(super) fn write_lane(&self, cells: &mut Cells, lane: usize) {
        for (vector, cells) in self.0.iter().zip(cells.chunks_exact_mut(LANES)) {
            for (cell, digits) in cells.iter_mut().zip(vector.0) {
                cell.0[lane % LANES] = digits;
            }
        }
        cells[80].0[lane % LANES] = self.get(80);
    }
}
