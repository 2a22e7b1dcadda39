//! The functions that Rust programs call.

use std::io::{self, Write};
use std::time::Duration;

use crate::formats::text::{ReadOptions, read_board};
use crate::interpreter::script::{Runner, Script, Transcript};
use crate::interpreter::syntax::limits::with_stack;
use crate::puzzle::generate::PuzzleOptions;
use crate::support::budget::Budget;
use crate::{BoardError, Difficulty, GaveUp, Grid, Solutions, Status};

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
    read_board(board, ReadOptions::typed())?.is_legal().map_err(BoardError::new)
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
    crate::puzzle::solve::solutions(grid, &Budget::default().limited_to(timeout))
}

/// Why a grid has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RateError {
    /// It has no solution.
    #[error("the grid has no solution")]
    NoSolution,
    /// It has more than one.
    #[error("the grid has multiple solutions")]
    MultipleSolutions,
    /// The time ran out.
    #[error("{0}")]
    GaveUp(GaveUp),
}

/// A puzzle's difficulty on Sudoku Explainer's scale.
///
/// # Errors
///
/// If the grid has not exactly one solution, or the work is still going after `timeout`.
///
/// ```
/// use sudoku_shell::{Grid, RateError, rate};
///
/// let puzzle: Grid =
///     "1...5.7......91842......3..7.59...8...4.8.2...8...35.9..1......39756......6.3...5".parse()?;
/// let difficulty = rate(&puzzle, None)?;
/// assert_eq!(format!("{} {}", difficulty.rating, difficulty.technique), "3.4 Hidden Pair");
/// assert_eq!(rate(&Grid::new(), None), Err(RateError::MultipleSolutions));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Grid, timeout: Option<Duration>) -> Result<Difficulty, RateError> {
    let budget = Budget::default().limited_to(timeout);
    match crate::puzzle::solve::solutions(puzzle, &budget).map_err(RateError::GaveUp)? {
        Solutions::Unique(_) => {
            crate::puzzle::techniques::rate(puzzle, &budget).map_err(RateError::GaveUp)
        }
        Solutions::None => Err(RateError::NoSolution),
        Solutions::Multiple => Err(RateError::MultipleSolutions),
    }
}

/// The minimal 9×9 puzzle with this number, from 0, of those that `sudoku generate --seed` makes.
///
/// It is the same on every machine and in every release. For a level, a symmetry or a technique,
/// pass the command `generate` to [`run_script`].
///
/// ```
/// use sudoku_shell::{Solutions, generate, solve};
///
/// assert!(matches!(solve(&generate(1, 0), None), Ok(Solutions::Unique(_))));
/// assert_eq!(generate(1, 0), generate(1, 0));
/// assert_ne!(generate(1, 0), generate(1, 1));
/// ```
pub fn generate(seed: u64, number: u32) -> Grid {
    let numbers = u64::from(number)..u64::from(number) + 1;
    let made = crate::puzzle::generate::puzzles(
        &PuzzleOptions::default(),
        seed,
        numbers,
        &Budget::default(),
    );
    made.ok().and_then(|mut made| made.pop()).expect("a budget with no end cannot run out")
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
    let (context, policy, budget) = Default::default();
    let mut runner = Runner::new(context, policy, Transcript::merged(transcript), budget);
    // The caller's thread may have little stack.
    let ending = with_stack(|| runner.run_script(Script::from_text("<script>", script)))?;
    runner.transcript.flush().map(|()| ending.status())
}
