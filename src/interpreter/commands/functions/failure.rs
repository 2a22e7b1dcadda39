use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("failure", "the message of the last `try`, or empty text if it went well")
        .example("quiet try load 123\nif failure != \"\"; echo \"Not loaded: $(failure)\"; end")
        .function(|scope, ()| Ok(Value::from(scope.failure)))
}
