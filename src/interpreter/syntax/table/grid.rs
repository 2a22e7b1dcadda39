use super::files::{EMPTY, FROM_SYMBOLS, GIVENS, SYMBOLS, TO};
use super::{Builtin, Kind, OptionSpec, Parameter, Spec};

pub const SPECS: &[Spec] = &[
    Spec::command("load", Builtin::Load, "replace the grid with a board")
        .takes(&[Parameter::BOARD])
        .options(&[GIVENS, FROM_SYMBOLS])
        .details(
            "A board is 81 or 256 cells, row by row, with `.` or `0` for empty. \
             Its filled cells become the givens. In triple quotes it may be drawn in any \
             way that a file may have.",
        )
        .example(loaded!("clues")),
    Spec::command("print", Builtin::Print, "draw the grid")
        .options(&[OptionSpec::flag("coords", "add row and column numbers"), TO, EMPTY, SYMBOLS])
        .example("set 3 4 7\nprint --coords"),
    Spec::command("set", Builtin::Set, "put the character C in row I, column J")
        .takes(&[Parameter::CELL, Parameter::new("C", Kind::Text)])
        .details(
            "Rows and columns count from 0; `r4c5`, counted from 1, is another way to write `3 4`. \
             The move may break the rules, and a space empties the cell. \
             An illegal cell or character gets a message and changes nothing.",
        )
        .example("set 3 4 7\ncell r4c5\nset 9 0 1\nset 3 4 x"),
    Spec::command("clear", Builtin::Clear, "empty a cell")
        .takes(&[Parameter::CELL])
        .example("set 3 4 7\nclear 3 4\ncell 3 4"),
    Spec::command("check", Builtin::Check, "name the first conflict, or say the grid is legal")
        .details(
            "It looks at all rows, then all columns, then the blocks, \
             and names the smallest symbol that the first faulty one repeats.",
        )
        .example("set 2 0 5\ncheck\nset 2 8 5\ncheck"),
    Spec::command("fill", Builtin::Fill, "start a 9x9 grid and set each character of TEXT")
        .takes(&[Parameter::new("TEXT", Kind::Text)])
        .details(
            "Character k goes to `set` at (k / 9, k % 9), whatever the text's length, \
             so a space is an empty cell. What is set becomes the givens.",
        )
        .example("fill '82 9x74'\nclues"),
    Spec::command("new", Builtin::New, "start an empty grid")
        .takes(&[Parameter::new("9|16", Kind::Choice(|| vec!["9", "16"])).optional()])
        .details("A 9x9 grid, the default, holds `1` to `9`. A 16x16 grid holds `A` to `P`.")
        .example("new 16\nset 15 15 P\nsize"),
    Spec::command("lock", Builtin::Lock, "make the filled cells the givens")
        .example("set 0 0 1\nlock\nset 0 1 2\nreset\nclues"),
    Spec::command("reset", Builtin::Reset, "go back to the givens")
        .example("fill 123\nset 8 8 9\nreset\nclues"),
    Spec::command("undo", Builtin::Undo, "take back the last command that changed the grid")
        .example("set 0 0 1\nset 0 0 2\nundo\ncell 0 0"),
    Spec::command("redo", Builtin::Redo, "do again what `undo` took back")
        .example("set 0 0 1\nundo\nredo\ncell 0 0"),
];
