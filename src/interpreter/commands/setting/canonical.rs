use crate::interpreter::commands::prelude::*;
use crate::puzzle::canonical::canonical;

pub fn builtin() -> Builtin {
    Signature::new("canonical", "the form that the grid shares with its twins")
        .details(
            "Two grids have the same one exactly if relabelling, transposing and swapping bands, \
             stacks, rows or columns turns one into the other. For a 9x9 grid it is the smallest twin.",
        )
        .example_on_sample("canonical")
        .query(|scope, ()| Ok(canonical(scope.grid, scope.budget)?.map_err(Fault::of_call)?.to_line()))
}
