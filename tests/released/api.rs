//! A program written against the API of release 0.1.0. It must go on compiling as it is.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::time::Duration;

use sudoku_shell::{
    BoardError, Conflict, Difficulty, GaveUp, Grid, RateError, Rating, SetError, Solutions, Status,
    generate, rate, run_script, solve, verify,
};

const PUZZLE: &str =
    "1...5.7......91842......3..7.59...8...4.8.2...8...35.9..1......39756......6.3...5";

fn is_value<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_error<T: Error>() {}
fn is_copy<T: Copy>() {}
fn is_key<T: Copy + Default + Hash + Ord>() {}
fn is_shown<T: Display>() {}

/// The compiler is the judge of these.
const _: fn() = || {
    let _: fn(&str) -> Result<bool, BoardError> = verify;
    let _: fn(&Grid, Option<Duration>) -> Result<Solutions, GaveUp> = solve;
    let _: fn(&Grid, Option<Duration>) -> Result<Difficulty, RateError> = rate;
    let _: fn(u64, u32) -> Grid = generate;
    let _: fn(&str, Vec<u8>) -> io::Result<Status> = run_script;
    let _: fn(&mut Grid, i64, i64, char) -> Result<(), SetError> = Grid::set;
    let _: fn(&Grid) -> Result<(), Conflict> = Grid::check;
    let _: fn(Status) -> ExitCode = ExitCode::from;
    const _: fn(Status) -> (u8, bool) = {
        const fn at_compile_time(status: Status) -> (u8, bool) {
            (status.code(), status.success())
        }
        at_compile_time
    };
    is_value::<(Grid, Solutions, Difficulty, Rating, Status)>();
    is_value::<(BoardError, Conflict, SetError, GaveUp, RateError)>();
    is_copy::<(Conflict, SetError, GaveUp, RateError)>();
    is_key::<(Rating, Status)>();
    is_error::<BoardError>();
    is_error::<Conflict>();
    is_error::<SetError>();
    is_error::<GaveUp>();
    is_error::<RateError>();
    is_shown::<Rating>();
};

#[test]
fn a_grid_is_set_checked_and_drawn() {
    let mut grid = Grid::new();
    assert_eq!((grid.set(2, 0, '5'), grid.check()), (Ok(()), Ok(())));
    assert_eq!(grid.set(2, 8, '5'), Ok(()));
    assert_eq!(grid.check().unwrap_err().to_string(), "Row 2 has multiple 5's!");
    assert_eq!(grid.to_string().lines().nth(5), Some("# 5 |   |   #   |   |   #   |   | 5 #"));
    assert_eq!(grid.to_line().parse(), Ok(grid.clone()));
    assert_eq!(format!("{grid:?}"), format!("Grid({:?})", grid.to_line()));

    let outside = grid.set(-1, 9, 'x').unwrap_err();
    assert!(matches!(outside, SetError::IllegalCell { row: -1, column: 9, .. }));
    assert_eq!(outside.to_string(), "Trying to access illegal cell (-1, 9)!");
    let letter = grid.set(3, 4, 'x').unwrap_err();
    assert!(matches!(letter, SetError::IllegalCharacter { row: 3, column: 4, character: 'x', .. }));
    assert_eq!(letter.to_string(), "Trying to set illegal character x to (3, 4)!");

    assert_eq!(HashSet::from([grid, Grid::new(), Grid::default()]).len(), 2);
}

#[test]
fn boards_of_both_sizes_are_verified() {
    assert_eq!(verify(PUZZLE), Ok(true));
    assert_eq!(verify(&format!("PP{}", ".".repeat(254))), Ok(false));
    let error = verify("123").unwrap_err();
    assert_eq!(error.to_string(), "a board has 81 or 256 cells, and this has 3 cells");
    assert_eq!("123".parse::<Grid>(), Err(error));
}

#[test]
fn a_puzzle_is_solved_and_rated() -> Result<(), Box<dyn Error>> {
    let (puzzle, illegal): (Grid, Grid) = (PUZZLE.parse()?, PUZZLE.replacen('.', "1", 1).parse()?);
    let Solutions::Unique(solution) = solve(&puzzle, None)? else { panic!("it is proper") };
    assert!(solution.check().is_ok() && !solution.to_line().contains('.'));
    assert_eq!(solve(&illegal, Some(Duration::MAX))?, Solutions::None);
    assert_eq!(solve(&Grid::new(), None)?, Solutions::Multiple);

    let Difficulty { rating, technique, .. } = rate(&puzzle, None)?;
    assert_eq!((rating.value(), &*rating.to_string(), &*technique), (3.4, "3.4", "Hidden Pair"));
    assert_eq!(rate(&solution, None)?.rating, Rating::default());
    assert_eq!(rate(&illegal, None), Err(RateError::NoSolution));
    assert_eq!(rate(&Grid::new(), None), Err(RateError::MultipleSolutions));
    Ok(())
}

#[test]
fn running_out_of_time_is_an_error_of_its_own() {
    let (puzzle, late) = (PUZZLE.parse().unwrap(), GaveUp::TimedOut(Duration::ZERO));
    assert_eq!(solve(&puzzle, Some(Duration::ZERO)), Err(late));
    assert_eq!(rate(&puzzle, Some(Duration::ZERO)), Err(RateError::GaveUp(late)));
    assert_eq!(io::Error::from(late).to_string(), "timed out after 0 s");
    assert_eq!(GaveUp::Interrupted.to_string(), "interrupted");
}

#[test]
fn a_seed_gives_its_puzzle() {
    assert_eq!(
        generate(1, 1).to_line(),
        ".56.....9.....8.6.....3.4...9...7...3...1.7.2.8..94.......5.8...6.....7..1.2....."
    );
}

#[test]
fn a_script_gives_its_transcript_and_status() -> io::Result<()> {
    let mut transcript = Vec::new();
    let status = run_script("set 9 0 1; assert clues == 1", &mut transcript)?;
    assert_eq!((status.code(), status.success(), Status::default().success()), (1, false, true));
    assert!(transcript.starts_with(b"Trying to access illegal cell (9, 0)!\n<script>:1:19: "));
    Ok(())
}
