//! The groups of each exercise: a rule, and the cases that aim at it.

use super::boards::Boards;
use super::check_cases::{self, empty_cells, full, houses, unsolvable};
use super::exercise::Exercise;
use super::set_cases::{self, line};
use crate::puzzle::grid::{Grid, HouseKind, Size};
use crate::support::random::{Purpose, Rng};
use crate::support::sort::sort_by_key;

pub struct Group {
    pub name: &'static str,
    /// For a student whose program fails.
    pub rule: &'static str,
    /// The one with the fewest clues comes first.
    pub cases: Vec<String>,
}

pub fn groups(exercise: Exercise, seed: u64) -> Vec<Group> {
    let rng = |index| Rng::new(seed, Purpose::Puzzle, index);
    let mut boards = Boards::new(Size::NINE, rng(0));
    let mut groups = match exercise {
        Exercise::Grid => of_grid(&mut boards),
        Exercise::Verifier => of_verifier(&mut boards, &mut Boards::new(Size::SIXTEEN, rng(1))),
    };
    for Group { cases, .. } in &mut groups {
        if exercise == Exercise::Verifier {
            cases.iter_mut().for_each(|case| *case = case.replace(' ', "."));
        }
        // With the small cases first, the first that fails needs little shrinking.
        boards.rng.shuffle(cases);
        sort_by_key(cases, |case| exercise.clues(case).len());
    }
    groups
}

fn group(name: &'static str, rule: &'static str, grids: Vec<Grid>) -> Group {
    Group { name, rule, cases: grids.iter().map(line).collect() }
}

fn of_grid(boards: &mut Boards) -> Vec<Group> {
    let mut empty = group(
        "empty cells",
        "A space is an empty cell, as are those that a short line does not reach. They may repeat.",
        empty_cells(boards),
    );
    empty.cases.extend(set_cases::short_lines(boards));
    vec![
        group(
            "drawing",
            "Each line gets a heading, the drawing, the check's message and an empty line.",
            set_cases::drawing(boards),
        ),
        Group {
            name: "illegal cell",
            rule: "Character k goes to (k / 9, k % 9). A cell outside the grid gets a message.",
            cases: set_cases::illegal_cells(boards),
        },
        Group {
            name: "illegal character",
            rule: "Only 1 to 9 and a space may be set. Any other gets a message, and is not set.",
            cases: set_cases::illegal_characters(boards),
        },
        Group {
            name: "cell before character",
            rule: "The cell is checked first. If it is illegal, the character is not looked at.",
            cases: set_cases::illegal_cells_and_characters(boards),
        },
        group("rows", ROWS, houses(boards, HouseKind::Row)),
        group("columns", COLUMNS, houses(boards, HouseKind::Column)),
        group(
            "blocks",
            "No digit may repeat in any of the nine blocks. Each is named by its top left cell.",
            houses(boards, HouseKind::Block),
        ),
        group(
            "order of the checks",
            "All rows are checked, then all columns, then the blocks. Only the first fault is named.",
            check_cases::order_of_kinds(boards),
        ),
        group(
            "order within a check",
            "Rows and columns go from 0 to 8. Blocks go row by row: (0, 0), (0, 3), (0, 6), (3, 0)…",
            check_cases::order_within_kinds(boards),
        ),
        group(
            "smallest digit",
            "If a row, column or block repeats several digits, the smallest of them is named.",
            check_cases::smallest_symbol(boards),
        ),
        empty,
        group("legal but unsolvable", UNSOLVABLE, unsolvable(boards)),
        group("full grids", FULL, full(boards)),
    ]
}

fn of_verifier(small: &mut Boards, large: &mut Boards) -> Vec<Group> {
    vec![
        group(
            "empty cells",
            "Each board gets a line, `true` or `false`. A `.` is an empty cell, and those may repeat.",
            empty_cells(small),
        ),
        group("rows", ROWS, houses(small, HouseKind::Row)),
        group("columns", COLUMNS, houses(small, HouseKind::Column)),
        group(
            "blocks",
            "No digit may repeat in any of the nine 3×3 blocks.",
            houses(small, HouseKind::Block),
        ),
        group("legal but unsolvable", UNSOLVABLE, unsolvable(small)),
        group("full grids", FULL, full(small)),
        group(
            "16×16",
            "A line of 256 cells has 16 rows, 16 columns, 4×4 blocks and the letters A to P.",
            check_cases::large(small, large),
        ),
    ]
}

const ROWS: &str = "No digit may repeat in any of the rows, 0 to 8.";
const COLUMNS: &str = "No digit may repeat in any of the columns, 0 to 8.";
const UNSOLVABLE: &str = "A grid with no repeat is legal, even if it cannot be solved.";
const FULL: &str = "A full grid is checked like any other: it is legal if it has no repeat.";
