//! Human techniques, a file to a family; the scale that orders and rates them; and the path
//! through a puzzle that the two make.
//!
//! All of this assumes a grid with exactly one solution, which callers must have proved.

pub mod aligned;
mod alternating;
mod best;
mod bug;
pub mod chains;
mod cover;
mod explainer;
mod fish;
mod full_rating;
mod group;
pub mod intersections;
pub mod lessons;
mod listing;
mod loops;
mod method;
mod modern;
mod names;
mod node;
mod path;
mod pattern;
mod position;
mod rating;
pub mod rivals;
mod scale;
pub mod singles;
mod step;
pub mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod variants;
mod wings;

pub use alternating::{Chain, ChainNode, StrongLink, Within};
pub use explainer::{EXPLAINER, FIRST_CHAIN};
pub use full_rating::{FullRating, rate_in_full};
pub use group::{Clash, Finding, Group, Listing, Origin, Way};
pub use listing::Request;
pub use method::Method;
pub use node::{Node, Via};
pub use path::{Difficulty, Hardest, Path, hardest_step, level, rate};
pub use pattern::{Argument, Cause, Colouring, Link, Pattern, Proof, Set, Uniqueness, Variant};
pub use position::Position;
pub use rating::{Level, Rating};
pub use scale::Scale;
pub use step::Step;
pub use technique::{Deduction, Technique};
