//! Chains: suppose that a candidate is true or false, and follow what that forces.
//!
//! A search weighs all its chains against each other, and takes the one with the lowest value,
//! then the fewest nodes, then the simplest kind, then the one found first.

pub mod forcing;
mod graph;
mod implications;
mod links;
mod numbering;
mod propagation;
pub mod simple;
