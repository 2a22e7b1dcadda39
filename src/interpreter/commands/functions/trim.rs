use crate::interpreter::commands::prelude::*;

arguments!(Trim { text: Text = "T" });

pub fn builtin() -> Builtin {
    Signature::new("trim", "the text without white space at its ends")
        .example("echo \"[$(trim(\"  5 \"))]\"")
        .function(|_, Trim { text }| Ok(Value::from(text.trim())))
}
