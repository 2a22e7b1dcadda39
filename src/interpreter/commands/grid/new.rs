use crate::interpreter::commands::prelude::*;

arguments!(New { size: Option<Size> = "9|16" });

pub fn builtin() -> Builtin {
    Signature::new("new", "start an empty grid")
        .details("A 9x9 grid, the default, holds `1` to `9`. A 16x16 grid holds `A` to `P`.")
        .example("new 16\nset 15 15 P\nsize")
        .command(|shell, New { size }| {
            shell.replace(Game::start(Grid::empty(size.unwrap_or_default())))
        })
}
