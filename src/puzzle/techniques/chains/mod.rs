//! Chains: suppose that a candidate is true or false, and follow what that forces.
//!
//! A search weighs all its chains against each other, and takes the one with the lowest value,
//! then the fewest nodes, then the simplest kind, then the one found first.
//!
//! `simple` has the techniques whose chains are single lines, which `walk` finds. `forcing` has
//! those whose chains are trees: `stage` has them grown, `forest` compares them, and `nesting` runs
//! either search again inside a tree.

mod exclusions;
mod findings;
pub mod forcing;
mod forest;
mod graph;
mod inner_steps;
mod links;
mod mode;
mod nesting;
mod numbering;
mod patterns;
mod proof;
mod propagation;
pub mod simple;
mod spread;
mod stage;
mod task;
#[cfg(test)]
mod tests;
mod tree;
mod walk;
