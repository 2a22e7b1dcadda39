use crate::interpreter::commands::prelude::*;
use crate::interpreter::syntax::{Span, limits};

arguments!(Echo { words: Option<Vec<Argument>> = "WORD..." });

pub fn builtin() -> Builtin {
    Signature::new("echo", "print the words")
        .example("echo The grid has $(size * size) cells.")
        .command(echo)
}

fn echo(shell: &mut Shell<'_>, echo: Echo) -> Outcome {
    shell.say(&echo.text(shell.span)?)?;
    match echo.words.as_deref() {
        Some([only]) => only.forgotten_dollar().map_or(Ok(()), |note| shell.note(&note)),
        _ => Ok(()),
    }
}

impl Echo {
    /// The words, with a space between them.
    pub fn text(&self, span: Span) -> Result<String, Fault> {
        let mut text = String::new();
        for (number, word) in self.words.iter().flatten().enumerate() {
            text.extend([if number > 0 { " " } else { "" }, &word.value.text()]);
            limits::check_text_length(text.len() - number, span)?;
        }
        Ok(text)
    }
}
