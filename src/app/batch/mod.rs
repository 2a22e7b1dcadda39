//! A stream of boards, on threads: one answer for each, in the order of the input.

mod answer;
mod answered;
mod collector;
mod fast_verify;
mod in_order;
mod inputs;
mod job;
pub mod pipeline;
mod presenter;
mod progress;
mod reading;
mod twins;

pub use answer::{Answer, Class, Facts, Outcome, Score, Tally};
pub use answered::Answered;
pub use collector::{Collector, Destination};
pub use inputs::Origin;
pub use job::{Batch, Job, LARGE_PORTION, Search, Task};
pub use presenter::{Listing, Presenter};
pub use twins::Family;
