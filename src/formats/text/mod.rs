//! Reading and writing boards.
//!
//! Every reader cuts its input into [`marks`], and one function turns those into a board, so
//! that all layouts agree on symbols, entries and errors.

mod alphabet;
mod board;
mod error;
mod layouts;
mod lines;
mod marks;
mod one_line;
mod options;
mod paragraph;
mod paste;
mod plain;
mod reader;
mod record;
mod records;
mod row;
mod sections;
mod style;
mod table;
#[cfg(test)]
mod tests;

pub use alphabet::Alphabet;
pub use board::Board;
pub use error::{BoardError, ReadError, WriteError};
pub use lines::TextReader;
pub use options::{Column, Format, ReadOptions};
pub use paste::{Likeness, likeness, read_board};
pub use plain::read_plain;
pub use reader::{BoardReader, LINE_BYTES};
pub use record::{Item, Problem, Record};
pub use style::Style;
pub use table::{Header, Shape};
