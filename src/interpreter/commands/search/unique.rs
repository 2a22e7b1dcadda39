use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("unique", "whether the grid has exactly one solution")
        .example_on_sample("unique")
        .query(|scope, ()| Ok(matches!(scope.solutions()?, Solutions::Unique(_))))
}
