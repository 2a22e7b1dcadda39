//! The functions that Rust programs call.

use std::io::{self, Write};
use std::time::Duration;

use crate::budget::Budget;
use crate::format::read_board;
use crate::script::{Runner, Script, Transcript};
use crate::session::Session;
use crate::{BoardError, GaveUp, Grid, Solutions, Status};

/// Whether no row, column or block of a 9×9 or 16×16 board repeats a symbol.
///
/// A board is 81 or 256 cells, row by row, with `.` or `0` for empty. Partial boards count;
/// whether the board can be solved does not.
///
/// # Errors
///
/// A text that is no board is an error that says why, never `false`.
///
/// ```
/// use sudoku_shell::verify;
///
/// let board = ".5...12.9.6.29....4...6....8.....4.1.73........4............6.4..5......7...8...2";
/// assert_eq!(verify(board), Ok(true));
/// assert_eq!(verify(&board.replacen('.', "7", 1)), Ok(false));
///
/// let error = verify("123").unwrap_err();
/// assert_eq!(error.to_string(), "a board has 81 or 256 cells, and this has 3 cells");
/// ```
pub fn verify(board: &str) -> Result<bool, BoardError> {
    read_board(board, None)?.is_legal().map_err(BoardError::new)
}

/// Finds whether a grid has no solution, exactly one, or more.
///
/// # Errors
///
/// If the search is still going after `timeout`.
///
/// ```
/// use sudoku_shell::{Grid, Solutions, solve};
///
/// let puzzle: Grid =
///     "1...5.7......91842......3..7.59...8...4.8.2...8...35.9..1......39756......6.3...5".parse()?;
/// let Solutions::Unique(solution) = solve(&puzzle, None)? else { panic!("not a proper puzzle") };
/// assert!(!solution.to_line().contains('.'));
/// assert_eq!(solve(&Grid::new(), None)?, Solutions::Multiple);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(grid: &Grid, timeout: Option<Duration>) -> Result<Solutions, GaveUp> {
    crate::solve::solutions(grid, &Budget::default().limited_to(timeout))
}

/// Runs a script on a fresh grid, and writes its answers and errors to `transcript`, in order.
///
/// The script can read and write files as its user can, and has no time limit.
///
/// # Errors
///
/// Only those of `transcript`. The script's own errors are in the transcript and the status.
///
/// ```
/// let mut transcript = Vec::new();
/// let status = sudoku_shell::run_script("set 0 0 5; set 8 0 5; check", &mut transcript)?;
/// assert!(status.success());
/// assert_eq!(transcript, b"Column 0 has multiple 5's!\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn run_script(script: &str, transcript: impl Write) -> io::Result<Status> {
    let mut runner =
        Runner::new(Session::default(), Transcript::merged(transcript), Budget::default());
    let ending = runner.run_script(Script::from_text("<script>", script))?;
    runner.transcript.flush().map(|()| ending.status())
}
