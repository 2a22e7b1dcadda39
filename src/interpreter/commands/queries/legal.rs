use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("legal", "whether the grid has no conflict")
        .example("fill 11\nlegal")
        .query(|scope, ()| Ok(scope.grid.is_legal()))
}
