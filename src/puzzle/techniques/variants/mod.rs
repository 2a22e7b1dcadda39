//! Techniques for the rules of variants. They go by constraints, and so serve every kind of rule.

pub mod arrangements;
pub mod clash;
pub mod innies;
pub mod pointing;
pub mod rule;
mod search;
#[cfg(test)]
pub mod tests;
mod ways;

use super::group::{Clash, Finding, Group, Listing, Origin, Way};
