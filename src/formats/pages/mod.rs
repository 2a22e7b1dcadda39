//! Pages for print. `typeset` places lines and text; `pdf` and `svg` only write them down.

mod booklet;
mod font;
mod pdf;
mod print;
mod svg;
mod typeset;

pub use booklet::{Booklet, Medium, Paper, PerPage, Puzzle};
