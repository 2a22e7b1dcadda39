//! The subcommands that work on many boards, a file to each.

mod common;
pub mod convert;
pub mod count;
pub mod dedupe;
mod expression;
pub mod filter;
pub mod generate;
mod in_place;
pub mod map;
mod output;
mod prelude;
pub mod rate;
pub mod sample;
pub mod score;
mod shared;
pub mod shuffle;
pub mod solve;
pub mod sort;
pub mod stats;
pub mod verify;

pub use shared::{AsWords, Shared, column, seconds};
