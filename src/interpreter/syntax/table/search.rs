use super::{Builtin, Kind, OptionSpec, Parameter, Query, Spec};
use crate::puzzle::grid::Notation;
use crate::support::choice::Choice;

pub const NOTATION: OptionSpec = OptionSpec::valued(
    "notation",
    "NAME",
    Kind::Choice(Notation::names),
    "name cells as (3, 4) or as r4c5",
);

pub const SPECS: &[Spec] = &[
    Spec::command("solve", Builtin::Solve, "fill the grid with a solution")
        .details("It says so if there are others. With none it says `No solution.` and changes nothing.")
        .example(loaded!("solve\nboard")),
    Spec::query("count", Query::Count, "the number of solutions")
        .takes(&[Parameter::new("LIMIT", Kind::Number).optional()])
        .details("On reaching LIMIT, 1000000 by default, the value is LIMIT and the command prints `LIMIT+`.")
        .example(loaded!("count\nclear 0 0\nclear 1 4\ncount\ncount 2")),
    Spec::query("solvable", Query::Solvable, "whether the grid has a solution").example("fill 11\nsolvable"),
    Spec::query("unique", Query::Unique, "whether the grid has exactly one solution").example(loaded!("unique")),
    Spec::query("minimal", Query::Minimal, "whether it is unique, with no clue to spare").example(loaded!("minimal")),
    Spec::query("solution", Query::Solution, "the one solution, on a line")
        .details("It is an error if there is none, or more than one.")
        .example(loaded!("solution")),
    Spec::command("why", Builtin::Why, "say what keeps the grid from being a proper puzzle")
        .options(&[NOTATION])
        .details(
            "For an illegal grid it lists every conflict. With no solution, it names cells that cannot \
             all be right. With several, it shows where two differ, and clues that leave only one.",
        )
        .example(loaded!("set 0 1 4\nwhy")),
    Spec::command("minimize", Builtin::Minimize, "remove clues until none can be spared")
        .details("The grid must have one solution, and keeps it. What is left becomes the givens.")
        .example(loaded!("minimize\nclues\nminimal")),
];
