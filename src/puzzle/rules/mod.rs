//! The rules of variants, a file to each under `kinds`.
//!
//! A rule has two faces that tests hold against each other: a plain checker, which looks at what is
//! filled in, and constraints, which remove candidates.

mod constraint;
mod definition;
mod filled;
mod implied;
mod kind;
mod kinds;
mod making;
mod meaning;
mod pair_table;
mod rule;
mod set;
mod sum;
mod words;

pub use constraint::Constraint;
pub use definition::Place;
pub use implied::implied_sums;
pub use kind::Kind;
pub use kinds::{arrow, diagonal, windoku};
pub use meaning::Breach;
pub use pair_table::PairTable;
pub use rule::{Parameter, Rule, RuleError};
pub use set::{MOST_RULES, Rules};
pub use sum::{Sum, combinations};
pub use words::counted_from_one;
