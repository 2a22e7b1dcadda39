//! Executes the syntax tree against a session.

mod assertion;
mod assignment;
mod call;
mod constant;
mod expression;
mod pairs;
mod predicate;
mod run;
mod statement;

pub use constant::constant_fault;
pub use expression::{holds, value_of};
pub use predicate::{Predicate, predicate};
pub use statement::{Ending, execute};
