use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("solution", "the one solution, on a line")
        .details("It is an error if there is none, or more than one.")
        .example_on_sample("solution")
        .query(|scope, ()| Ok(scope.solution()?.to_line()))
}
