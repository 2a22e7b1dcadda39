use crate::interpreter::commands::prelude::*;

arguments!(StartsWith { text: Text = "T", start: Text = "S" });

pub fn builtin() -> Builtin {
    Signature::new("starts_with", "whether the text starts with S")
        .example("echo $(starts_with(\"x-wing\", \"x\"))")
        .function(|_, StartsWith { text, start }| Ok(text.starts_with(&*start)))
}
