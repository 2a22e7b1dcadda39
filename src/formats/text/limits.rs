//! How much of a file is held in memory.

pub const LINE_BYTES: usize = 1 << 20;
/// The start of a file, in which its first board may show its size.
pub const HEAD_BYTES: usize = 1 << 16;
pub const DOCUMENT_BYTES: usize = 256 << 20;
pub const NESTING: usize = 128;
