use crate::interpreter::commands::prelude::*;
use crate::puzzle::techniques::{Hardest, hardest_step};

pub fn builtin() -> Builtin {
    Signature::new("technique", "the hardest technique that the puzzle needs")
        .details(
            "It is spelt as in `help techniques`. It is `nested-chains` where those are not \
             enough, or `unknown` for a variant, and empty for a full grid.",
        )
        .example_on_sample("technique")
        .query(|scope, ()| {
            scope.solution()?;
            Ok(match hardest_step(scope.grid, scope.budget)? {
                Hardest::Nothing => "",
                Hardest::Step(step) => step.technique.word(),
                Hardest::Unknown if scope.position().has_constraints() => "unknown",
                Hardest::Unknown => "nested-chains",
            })
        })
}
