use crate::interpreter::commands::prelude::*;

arguments!(Lower { text: Text = "T" });

pub fn builtin() -> Builtin {
    Signature::new("lower", "the text in small letters")
        .example("echo $(lower(\"X-Wing\"))")
        .function(|_, Lower { text }| Ok(text.to_lowercase()))
}
