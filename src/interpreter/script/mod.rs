//! Runs a source, and writes its transcript.

mod capture;
mod library;
mod load;
mod prepare;
mod runner;
mod transcript;

pub use capture::{Captured, capture, capture_with};
pub use library::Library;
pub use load::Script;
pub use runner::Runner;
pub use transcript::{Channel, Transcript};
