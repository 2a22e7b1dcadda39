use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("args", "a list of the script's arguments")
        .example("for file in args; open $file; end")
        .function(|scope, ()| Ok(Value::from_iter(scope.context.arguments.iter().cloned())))
}
