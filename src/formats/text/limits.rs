//! How much of a file is held in memory.

pub const LINE_BYTES: usize = 1 << 20;
pub const DOCUMENT_BYTES: usize = 256 << 20;
pub const NESTING: usize = 128;
