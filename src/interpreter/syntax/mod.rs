//! The parser and the syntax tree, and the checks that need no run.

pub mod ast;
mod blocks;
mod call;
mod catalog;
mod check;
mod comment;
mod deferred;
mod definitions;
mod fault;
mod held;
pub mod keywords;
pub mod limits;
mod mistakes;
mod names;
mod parser;
mod reader;
mod signature;
mod source;
mod text;
mod usage;
mod walk;
mod words;

pub use call::{Given, bind, check_function};
pub use catalog::{Catalog, Topic};
pub use check::{Checker, Extent};
pub use definitions::Definitions;
pub use fault::{Diagnostic, Fault, FaultKind};
pub use held::Held;
pub use names::{Name, Names};
pub use reader::{Entry, Reader, read_again, read_expression, walk_whole};
pub use signature::{Category, Kind, Parameter, Signature};
pub use source::{Origin, Site, Source, Span};
pub use text::Text;
pub use usage::Usage;
pub use words::{as_word, ends_word, first_word, is_name, is_name_character, rc_cell};
