use crate::interpreter::commands::prelude::*;

arguments!(AsNumber { text: Spanned<Text> = "T" });

pub fn builtin() -> Builtin {
    Signature::new("number", "the number that the text spells")
        .details("White space around it is passed over. Any other text is an error.")
        .example("echo $([number(\"42\"), number(\" 2.5 \")])")
        .function(|_, AsNumber { text }| Value::from(text.value.trim()).number(text.word.span))
}
