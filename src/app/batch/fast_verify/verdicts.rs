//! What the kernels take and give.

pub const LANES: usize = 32;
pub type Cells = [u8; 81];

/// A bit for each board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verdicts {
    /// It has a byte that is no digit or dot.
    pub unreadable: u32,
    /// It is readable, and repeats a digit.
    pub illegal: u32,
}
