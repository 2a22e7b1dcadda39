//! Sizes, cells, symbols and houses, and which cells see each other.

mod candidate;
mod cell;
mod cell_set;
mod house;
mod notation;
mod size;
mod symbol;
mod tables;

pub use candidate::Candidate;
pub use cell::Cell;
pub use cell_set::CellSet;
pub use house::{House, HouseKind, Places};
pub use notation::Notation;
pub use size::Size;
pub use symbol::{Symbol, SymbolSet};
pub use tables::{Geometry, Intersection};
