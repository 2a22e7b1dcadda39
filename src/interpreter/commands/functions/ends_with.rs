use crate::interpreter::commands::prelude::*;

arguments!(EndsWith { text: Text = "T", end: Text = "S" });

pub fn builtin() -> Builtin {
    Signature::new("ends_with", "whether the text ends with S")
        .example("echo $(ends_with(\"game.sdk\", \".sdk\"))")
        .function(|_, EndsWith { text, end }| Ok(text.ends_with(&*end)))
}
