//! Sudoku itself: grids, their rules and solutions, human techniques, and making puzzles.

pub mod canonical;
pub mod generate;
pub mod geometry;
pub mod grid;
pub mod rules;
pub mod solve;
pub mod techniques;
pub mod transform;
