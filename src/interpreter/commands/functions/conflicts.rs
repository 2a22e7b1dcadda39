use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("conflicts", "a list of every conflict, in the words of `check`")
        .example("fill 11\nconflicts")
        .query(|scope, ()| {
            Ok(Value::from_iter(scope.grid.violations().map(|own| scope.message(&own))))
        })
}
