use crate::interpreter::commands::prelude::*;

arguments!(AsText { value: Argument = "X" });

pub fn builtin() -> Builtin {
    Signature::new("text", "the value as `echo` prints it")
        .example("echo $(len(text(1024))) $(text([1, \"a\"]))")
        .function(|_, AsText { value }| Ok(value.value.to_string()))
}
