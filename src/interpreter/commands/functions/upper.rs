use crate::interpreter::commands::prelude::*;

arguments!(Upper { text: Text = "T" });

pub fn builtin() -> Builtin {
    Signature::new("upper", "the text in capitals")
        .example("echo $(upper(\"r4c5\"))")
        .function(|_, Upper { text }| Ok(text.to_uppercase()))
}
