use super::undo::travel;
use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("redo", "do again what `undo` took back")
        .example("set 0 0 1\nundo\nredo\ncell 0 0")
        .command(|shell, changes| travel(shell, changes, "redo", History::redo))
}
