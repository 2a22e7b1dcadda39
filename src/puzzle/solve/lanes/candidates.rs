use super::propagate::{ALL_DIGITS, Cells};
use super::vector::{LANES, Words};

pub const VECTORS: usize = 6;

/// The digits that each cell of one board may hold, a bit for each. The cells lie side by side,
/// in reading order, and are padded with zeros to whole vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidates(pub(super) [Words; VECTORS]);

impl Candidates {
    pub const NONE: Candidates = Candidates([Words([0; LANES]); VECTORS]);
    /// `values` are 0 for empty, or 1 to 9.
    #[inline]
    pub fn of_values(values: &[u8]) -> Candidates {
        const BITS: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let (mut candidates, values) = (Candidates::NONE, &values[..81]);
        each_cell!(cell => candidates.set(cell, BITS[usize::from(values[cell] % 16)]));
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
        each_cell!(cell => self.set(cell, cells[cell].0[lane % LANES]));
    }

    #[inline(always)]
    pub(super) fn write_lane(&self, cells: &mut Cells, lane: usize) {
        each_cell!(cell => cells[cell].0[lane % LANES] = self.get(cell));
    }
}
