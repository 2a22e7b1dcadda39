//! The language: its command table, its parser and its syntax tree.

pub mod ast;
mod blocks;
mod call;
mod check;
mod fault;
pub mod limits;
mod mistakes;
mod names;
mod parser;
mod reader;
mod source;
pub mod table;
mod words;

pub use call::{OptionValue, bind};
pub use check::{Checker, Extent, unknown_command, wrong_count};
pub use fault::{Diagnostic, Fault, FaultKind};
pub use names::{Name, Names};
pub use reader::{Entry, Reader, read_expression};
pub use source::{Origin, Site, Source, Span};
pub use words::{as_word, ends_word, first_word, is_name_character, rc_cell};
