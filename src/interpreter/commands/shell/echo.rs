use crate::interpreter::commands::prelude::*;
use crate::interpreter::syntax::limits;

arguments!(Echo { words: Option<Vec<Argument>> = "WORD..." });

pub fn builtin() -> Builtin {
    Signature::new("echo", "print the words")
        .example("echo The grid has $(size * size) cells.")
        .command(echo)
}

fn echo(shell: &mut Shell<'_>, Echo { words }: Echo) -> Outcome {
    let words = words.unwrap_or_default();
    let texts: Vec<_> = words.iter().map(|word| word.value.text()).collect();
    limits::check_text_length(texts.iter().map(|text| text.len()).sum(), shell.span)?;
    shell.say(&texts.join(" "))?;
    match &words[..] {
        [only] => only.forgotten_dollar().map_or(Ok(()), |note| shell.note(&note)),
        _ => Ok(()),
    }
}
