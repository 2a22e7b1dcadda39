//! Executes the syntax tree against a session.

mod assertion;
mod expression;
mod statement;

pub use statement::{Ending, execute};
