//! What the file of a subcommand needs.

pub use std::io;

pub use clap::Args;

pub use super::common::{AnswerColumn, Answering, BoardWriting, Common, Keeping, Running, Seeding};
pub use super::output::Output;
pub use crate::app::batch::{
    Answer, Batch, Class, Destination, Job, LARGE_PORTION, Listing, Outcome, Search, Task,
};
pub use crate::app::console::Console;
pub use crate::interpreter::syntax::Fault;
pub use crate::puzzle::solve::Solutions;
pub use crate::support::budget::Budget;
pub use crate::support::status::Status;
