use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::is_minimal;

pub fn builtin() -> Builtin {
    Signature::new("minimal", "whether it is unique, with no clue to spare")
        .example_on_sample("minimal")
        .query(|scope, ()| Ok(is_minimal(&scope.history.undeduced(), scope.budget)?))
}
