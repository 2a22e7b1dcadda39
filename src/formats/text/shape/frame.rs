/// A longer line is left to the general reader, which has the limits.
pub const LONGEST: usize = 1 << 16;

/// Where the parts of a record are. Its cells have not been looked at: if any is no cell, a line
/// end for one, the frame is void.
pub struct Frame<'a> {
    /// Those of a 9×9 or a 16×16 board.
    pub cells: &'a [u8],
    /// If one is wanted, and the record has one.
    pub answer: Option<&'a [u8]>,
    /// With its last line end.
    pub length: usize,
}

/// Room for the cells of a board that does not have them side by side.
pub type Gathered = [u8; 81];

/// Finds the first line end or quote.
pub trait FindStop: Fn(&[u8]) -> Option<usize> + Copy {}

impl<F: Fn(&[u8]) -> Option<usize> + Copy> FindStop for F {}

#[inline]
pub fn find_stop(bytes: &[u8]) -> Option<usize> {
    memchr::memchr3(b'\n', b'\r', b'"', bytes)
}

/// The length of the line end that the bytes start with. A last CR may yet get its LF.
#[inline(always)]
pub fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', next, ..] => Some(1 + usize::from(*next == b'\n')),
        _ => None,
    }
}
