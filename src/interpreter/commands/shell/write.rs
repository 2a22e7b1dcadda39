use super::echo::Echo;
use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("write", "`echo` with no line end")
        .example("for i in 0..3; write \"$i \"; end\necho")
        .command(|shell, words: Echo| shell.reply(Reply::Fragment(&words.text(shell.span)?)))
}
