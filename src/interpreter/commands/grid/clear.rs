use crate::interpreter::commands::prelude::*;

arguments!(Clear { at: CellIndices = "I J" });

pub fn builtin() -> Builtin {
    Signature::new("clear", "empty a cell")
        .example("set 3 4 7\nclear 3 4\ncell 3 4")
        .command(|shell, Clear { at }| super::set::put(shell, &at, ' ', None))
}
