//! Pages for print. `typeset` places a few kinds of `shapes`; `pdf` and `svg` only write them down.

mod booklet;
mod deflate;
mod figure;
mod font;
mod marks;
mod pdf;
mod print;
mod shapes;
mod sketch;
mod subset;
mod svg;
#[cfg(test)]
mod tests;
mod typeset;

pub use booklet::{Booklet, Medium, Paper, PerPage, Puzzle};
pub use font::FontFile;
