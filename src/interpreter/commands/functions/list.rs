use crate::interpreter::commands::prelude::*;

arguments!(List { items: Argument = "SEQUENCE" });

pub fn builtin() -> Builtin {
    Signature::new("list", "all that `for` would go over, as a list")
        .example("echo $(list(0..3)) $(list(\"4.7\"))")
        .function(|scope, List { items }| Ok(items.list(scope.budget)?.into_owned()))
}
