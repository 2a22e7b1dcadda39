use super::search::NOTATION;
use super::{Builtin, Kind, Parameter, Query, Spec};
use crate::puzzle::techniques::Technique;

pub const TECHNIQUES: Kind = Kind::Named(Technique::words);

pub const SPECS: &[Spec] = &[
    Spec::command("hint", Builtin::Hint, "the easiest next deduction, in three stages")
        .options(&[NOTATION])
        .details(
            "It says where to look; repeated, it names the technique; and then it gives the whole \
             reason on the pencil marks. It changes nothing, and points out a wrong entry first.",
        )
        .example(loaded!("hint\nhint")),
    Spec::command("step", Builtin::Step, "make the next N deductions, and say them")
        .takes(&[Parameter::new("N", Kind::Number).optional()])
        .options(&[NOTATION])
        .details("Removed candidates last until a cell is emptied or overwritten, and `undo` brings them back.")
        .example(loaded!("step 2")),
    Spec::command("explain", Builtin::Explain, "every step from here to the solution")
        .options(&[NOTATION])
        .details("It ends with a tally of the techniques, and changes nothing.")
        .example(loaded!("explain")),
    Spec::command("candidates", Builtin::Candidates, "the pencil marks of the grid, or of one cell")
        .takes(&[Parameter::CELL.optional()])
        .options(&[NOTATION])
        .details("In the grid, `<5>` is a given and `+5` an entry.")
        .example(loaded!("candidates 0 1")),
    Spec::query("rating", Query::Rating, "the difficulty on Sudoku Explainer's scale")
        .details("From 1.0 to `9.5+`, which is 9.5 in an expression. It is an error unless there is exactly one solution.")
        .example(loaded!("rating")),
    Spec::query("level", Query::Level, "easy, medium, hard, expert or extreme")
        .details("The first four are for a rating under 1.5, 2.5, 5.0 and 7.5.")
        .example(loaded!("level")),
    Spec::query("needs", Query::Needs, "whether `explain` uses a technique")
        .takes(&[Parameter::new("TECHNIQUE", TECHNIQUES)])
        .details("`help techniques` lists them, and `help x-wing` teaches one.")
        .example(loaded!("needs x-wing\necho $(needs(\"hidden-single\"))")),
];
