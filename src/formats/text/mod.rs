//! Reading and writing boards.
//!
//! Each of the [`layouts`] is one file. Every reader cuts its input into [`marks`], and one
//! function turns those into a board, so that all layouts agree on symbols, entries and errors.

mod alphabet;
mod board;
mod cells;
mod columns;
mod detect;
mod document;
mod enclosure;
mod error;
mod expected;
mod field;
mod fields;
mod first_size;
mod labels;
mod layout;
mod layouts;
mod limits;
mod lines;
mod listed;
mod marked_lines;
mod marks;
mod offset;
mod one_line;
mod options;
mod paragraph;
mod paste;
mod pattern;
mod plain;
mod preamble;
mod reader;
mod record;
mod records;
mod remnant;
mod removals;
mod row;
mod sections;
mod shape;
mod siblings;
mod style;
mod table;
mod template;
#[cfg(test)]
mod tests;
mod variants;

use error::Result;
use expected::Expected;

pub use alphabet::Alphabet;
pub use board::Board;
pub use columns::{Columns, write_extended};
pub use error::{BoardError, ReadError, WriteError};
pub use field::{Content, Field, write_field};
pub use layouts::Format;
pub use limits::LINE_BYTES;
use lines::TextReader;
pub use options::ReadOptions;
pub use paste::{Likeness, likeness, read_board};
pub use pattern::read_pattern;
pub use plain::{read_bare, read_plain};
pub use reader::BoardReader;
pub use record::{Item, Problem, Record, RecordText};
pub use shape::{Gathered, LineShape, Shape, find_stop};
pub use style::{Style, line_of};
pub use table::{Column, without_line_end};
pub use template::Template;
