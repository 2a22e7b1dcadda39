use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("size", "9 or 16")
        .example("size")
        .query(|scope, ()| Ok(scope.grid.size().side()))
}
