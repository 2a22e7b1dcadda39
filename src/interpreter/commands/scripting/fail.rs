use crate::interpreter::commands::prelude::*;
use crate::interpreter::commands::shell::echo::Echo;

arguments!(Fail { words: Vec<Argument> = "WORD..." });

pub fn builtin() -> Builtin {
    Signature::new("fail", "stop with an error in these words, and status 2")
        .example("try fail there are only $(clues) clues")
        .command(|shell, Fail { words }| {
            Err(Fault::of_call(Echo { words: Some(words) }.text(shell.span)?).into())
        })
}
