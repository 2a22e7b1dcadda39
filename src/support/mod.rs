//! What any program might need. Nothing here knows of Sudoku.

pub mod bits;
pub mod budget;
pub mod choice;
pub mod cpu;
pub mod files;
pub mod random;
pub mod sort;
pub mod stack;
pub mod status;
#[cfg(test)]
pub mod testing;
pub mod wording;
