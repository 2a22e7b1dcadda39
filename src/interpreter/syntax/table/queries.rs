use super::{Parameter, Query, Spec};

pub const SPECS: &[Spec] = &[
    Spec::query("verify", Query::Verify, "whether a board repeats no symbol")
        .takes(&[Parameter::BOARD])
        .details(
            "Partial boards count, and whether the board can be solved does not. \
             A text that is no board is an error, never `false`. The grid is not touched.",
        )
        .example(concat!("verify ", sample!())),
    Spec::query("legal", Query::Legal, "whether the grid has no conflict")
        .example("fill 11\nlegal"),
    Spec::query("complete", Query::Complete, "whether the grid is full and legal")
        .example("fill 123\ncomplete"),
    Spec::query("conflict", Query::Conflict, "the first conflict's message, or empty text")
        .example("fill 11\necho \"Found: $(conflict)\""),
    Spec::query("board", Query::Board, "the grid on one line, with `.` for empty")
        .example("set 0 2 7\nboard"),
    Spec::query("cell", Query::Cell, "the symbol in a cell, or `.`")
        .takes(&[Parameter::CELL])
        .details("A cell outside the grid is an error.")
        .example("set 0 1 5\ncell 0 1\necho $(cell(0, 1) == 5)"),
    Spec::query("clues", Query::Clues, "the number of filled cells").example("fill '1 3'\nclues"),
    Spec::query("size", Query::Size, "9 or 16").example("size"),
];
