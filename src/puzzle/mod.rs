//! Sudoku itself: grids, their solutions, human techniques, and making puzzles.

pub mod canonical;
pub mod generate;
pub mod grid;
pub mod solve;
pub mod techniques;
pub mod transform;
