use crate::interpreter::commands::prelude::*;

arguments!(Given { at: CellIndices = "I J" });

pub fn builtin() -> Builtin {
    Signature::new("given", "whether a cell holds a given")
        .example_on_sample("set 0 1 2\necho $(given(0, 0)) $(given(r1c2))")
        .query(|scope, Given { at }| Ok(scope.game.is_given(scope.cell(&at)?)))
}
