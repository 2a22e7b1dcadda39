//! The library behind `sudoku`, a shell and scripting language for Sudoku.
//!
//! It offers two exercises: a [`Grid`] with fixed messages and a fixed drawing, and [`verify`]
//! for 9×9 and 16×16 boards. [`run_script`] offers all that the language can do.
//!
//! ```
//! use sudoku_shell::Grid;
//!
//! let mut grid = Grid::new();
//! grid.set(2, 0, '5')?;
//! grid.set(2, 8, '5')?;
//! println!("{grid}");
//! assert_eq!(grid.check().unwrap_err().to_string(), "Row 2 has multiple 5's!");
//! # Ok::<(), sudoku_shell::SetError>(())
//! ```

mod api;
mod batch;
mod budget;
mod canonical;
mod chance;
mod cli;
mod cpu;
mod eval;
mod files;
mod format;
mod generate;
mod golden;
mod grid;
mod lang;
mod logic;
mod render;
mod repl;
mod script;
mod session;
mod sheet;
mod solve;
mod status;
#[cfg(test)]
mod testing;
mod wording;

pub use api::{RateError, generate, rate, run_script, solve, verify};
pub use budget::GaveUp;
/// The binary's entry point, which is no part of the API.
#[doc(hidden)]
pub use cli::main;
pub use format::BoardError;
pub use grid::{Conflict, Grid, SetError};
pub use logic::{Difficulty, Rating};
pub use solve::Solutions;
pub use status::Status;
