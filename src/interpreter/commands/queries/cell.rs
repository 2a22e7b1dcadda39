use crate::interpreter::commands::prelude::*;

arguments!(Cell { at: CellIndices = "I J" });

pub fn builtin() -> Builtin {
    Signature::new("cell", "the symbol in a cell, or `.`")
        .details("A cell outside the grid is an error.")
        .example("set 0 1 5\ncell 0 1\necho $(cell(0, 1) == 5)")
        .query(|scope, Cell { at }| Ok(scope.grid.character(scope.cell(&at)?, '.').to_string()))
}
