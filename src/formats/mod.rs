//! Boards as files: text that is read and written, and pages for print.

pub mod pages;
pub mod text;
