use super::echo::Echo;
use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("warn", "`echo` to standard error")
        .example("warn This may take a while.")
        .command(|shell, words: Echo| shell.reply(Reply::Aside(&(words.text(shell.span)? + "\n"))))
}
