use crate::interpreter::commands::prelude::*;

arguments!(Split { text: Spanned<Text> = "T", separator: Option<Text> = "SEP" });

pub fn builtin() -> Builtin {
    Signature::new("split", "the list of a text's parts")
        .details(
            "Without SEP they are the words between white space. With an empty SEP they are \
             the characters.",
        )
        .example("echo $(split(\"3 4  7\")) $(split(\"a,,b\", \",\"))")
        .function(split)
}

fn split(_: &Scope<'_>, Split { text, separator }: Split) -> Result<Vec<Value>, Fault> {
    let parts: &mut dyn Iterator<Item = &str> = match separator.as_deref() {
        None => &mut text.value.split_whitespace(),
        Some("") => &mut text.value.split_inclusive(|_| true),
        Some(separator) => &mut text.value.split(separator),
    };
    list_of(parts.map(|part| Ok(part.into())), text.word.span)
}
