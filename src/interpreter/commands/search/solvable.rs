use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::is_solvable;

pub fn builtin() -> Builtin {
    Signature::new("solvable", "whether the grid has a solution")
        .example("fill 11\nsolvable")
        .query(|scope, ()| match scope.known_solutions() {
            Some(known) => Ok(known != Solutions::None),
            None => Ok(is_solvable(scope.grid, scope.budget)?),
        })
}
