use crate::interpreter::commands::prelude::*;
use crate::puzzle::canonical::canonical;

pub fn builtin() -> Builtin {
    Signature::new("canonical", "the smallest form of a 9x9 grid")
        .details(
            "Two grids have the same one exactly if relabelling, transposing and swapping bands, \
             stacks, rows or columns turns one into the other.",
        )
        .example_on_sample("canonical")
        .query(|scope, ()| Ok(canonical(scope.grid).map_err(Fault::of_call)?.to_line()))
}
