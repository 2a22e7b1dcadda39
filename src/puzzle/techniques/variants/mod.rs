//! Techniques for the rules of variants. They go by constraints, and so serve every kind of rule.

pub mod arrangements;
pub mod clash;
mod group;
pub mod innies;
pub mod pointing;
pub mod rule;
#[cfg(test)]
mod tests;
mod ways;

pub use group::{Clash, Finding, Group, Listing, Origin, Way};
