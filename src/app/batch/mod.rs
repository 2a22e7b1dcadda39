//! A stream of boards, on threads: one answer for each, in the order of the input.

mod answer;
mod answered;
mod collector;
mod fast_verify;
mod inputs;
mod job;
mod pipeline;
mod presenter;
mod production;
mod progress;
mod reading;
mod twins;

pub use answer::{Answer, Class, Failure, Outcome, Tally};
pub use collector::Destination;
pub use inputs::Origin;
pub use job::{Batch, Job, Search, Task};
pub use pipeline::WorkerPanicked;
pub use presenter::{Listing, Presenter};
pub use production::Production;
pub use twins::Family;
