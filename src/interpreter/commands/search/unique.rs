use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::solutions;

pub fn builtin() -> Builtin {
    Signature::new("unique", "whether the grid has exactly one solution")
        .example_on_sample("unique")
        .query(|scope, ()| Ok(matches!(solutions(scope.grid, scope.budget)?, Solutions::Unique(_))))
}
