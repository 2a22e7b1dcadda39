use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("previous", "load the open file's previous board")
        .example("open puzzles.txt 2\nprevious")
        .command(|shell, ()| super::open::move_by(-1, shell, shell.span))
}
