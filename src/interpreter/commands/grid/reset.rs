use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("reset", "go back to the givens")
        .example("fill 123\nset 8 8 9\nreset\nclues")
        .command(|shell, ()| shell.replace(Game::start(shell.game().givens.clone())))
}
