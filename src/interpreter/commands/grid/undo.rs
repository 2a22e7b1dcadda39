use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("undo", "take back the last command that changed the grid")
        .common()
        .example("set 0 0 1\nset 0 0 2\nundo\ncell 0 0")
        .command(|shell, ()| {
            shell.session.history.undo().ok_or_else(|| Fault::of_call("nothing to undo").into())
        })
}
