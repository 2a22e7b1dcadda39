use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("lock", "make the filled cells the givens")
        .example("set 0 0 1\nlock\nset 0 1 2\nreset\nclues")
        .command(|shell, ()| {
            let history = &mut shell.session.history;
            history.amend(Game { givens: history.undeduced(), ..history.game().clone() }, None);
            Ok(())
        })
}
