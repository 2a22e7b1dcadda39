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
mod app;
mod formats;
mod interpreter;
mod puzzle;
mod support;

pub use api::{RateError, generate, rate, run_script, solve, verify};
/// The binary's entry point, which is no part of the API.
#[doc(hidden)]
pub use app::cli::main;
pub use formats::text::BoardError;
pub use puzzle::grid::{Conflict, Grid, SetError};
pub use puzzle::solve::Solutions;
pub use puzzle::techniques::{Difficulty, Rating};
pub use support::budget::GaveUp;
pub use support::status::Status;
