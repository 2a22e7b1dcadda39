use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("next", "load the open file's next board")
        .example("open puzzles.txt\nnext")
        .command(|shell, ()| super::open::move_by(1, shell, shell.span))
}
