use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("size", "the side of the grid")
        .example("size")
        .query(|scope, ()| Ok(scope.grid.size().side()))
}
