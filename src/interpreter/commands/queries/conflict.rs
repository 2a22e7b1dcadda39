use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("conflict", "the first conflict's message, or empty text")
        .example("fill 11\necho \"Found: $(conflict)\"")
        .query(|scope, ()| {
            Ok(scope.grid.first_violation().map_or(String::new(), |own| scope.message(&own)))
        })
}
