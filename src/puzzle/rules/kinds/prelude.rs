//! What the file of a rule needs.

pub use crate::puzzle::geometry::{Cell, HouseKind, Notation, Size, Symbol, SymbolSet};
pub use crate::puzzle::rules::definition::{Definition, Place, Takes};
pub use crate::puzzle::rules::filled::{Filled, all_pairs};
pub use crate::puzzle::rules::{Constraint, Kind, Parameter, Rule, Rules, Sum, combinations};
pub use crate::support::choice::Choice;
pub use crate::support::wording::plural;
