//! Human techniques, a file to a family, and the path through a puzzle that they make.
//!
//! The stages and their order are those of Sudoku Explainer 1.2.1, up to dynamic chains (+).
//! All of this assumes a grid with exactly one solution, which callers must have proved.

pub mod aligned;
mod bug;
pub mod chains;
mod cover;
mod fish;
mod intersections;
pub mod lessons;
mod loops;
mod path;
mod position;
mod rating;
mod singles;
mod stages;
mod step;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;

pub use path::{Difficulty, Path, level, rate};
pub use position::Position;
pub use rating::{Level, Rating};
pub use step::{Pattern, Step, Uniqueness, Variant};
pub use technique::Technique;

/// Gets each step that a search finds, and ends the search by giving one back.
type Visit<'a> = &'a mut dyn FnMut(Step) -> Option<Step>;
