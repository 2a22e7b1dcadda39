//! Pages for print. `typeset` and `frame` place a few kinds of `shapes`;
//! `pdf`, `svg` and `png` only write them down.

mod booklet;
mod deflate;
pub mod diagram;
mod error;
mod figure;
mod font;
mod frame;
mod heading;
mod marks;
mod paper;
mod pdf;
mod picture;
mod png;
mod print;
mod raster;
mod shapes;
mod sketch;
mod subset;
mod svg;
#[cfg(test)]
mod tests;
mod typeset;

pub use booklet::{Booklet, Medium, PerPage, Puzzle};
pub use font::FontFile;
pub use paper::{Paper, length};
