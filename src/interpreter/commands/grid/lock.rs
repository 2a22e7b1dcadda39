use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("lock", "make the filled cells the givens")
        .example("set 0 0 1\nlock\nset 0 1 2\nreset\nclues")
        .command(|shell, ()| {
            shell.session.history.amend(Game::start(shell.game().grid.clone()), None);
            Ok(())
        })
}
