//! Reading and writing boards.

mod plain;

pub use plain::{BoardError, read_board};
