//! The subcommands that work on many boards, a file to each.

mod common;
pub mod convert;
pub mod count;
pub mod dedupe;
pub mod filter;
pub mod generate;
mod in_place;
mod output;
mod prelude;
pub mod rate;
mod shared;
pub mod solve;
pub mod verify;

pub use shared::{AsWords, Shared, column, seconds};
