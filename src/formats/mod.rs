//! Boards as files: text that is read and written, and pages for print.

pub mod pages;
mod target;
pub mod text;

pub use target::Target;
