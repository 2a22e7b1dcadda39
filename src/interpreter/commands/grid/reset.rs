use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::puzzle_of;

pub fn builtin() -> Builtin {
    Signature::new("reset", "go back to the givens")
        .details("Pencil marks stay only if they came with the givens, and those need them.")
        .example("fill 123\nset 8 8 9\nreset\nclues")
        .command(|shell, ()| {
            let puzzle = puzzle_of(&shell.game().givens, shell.budget)?;
            shell.replace(Game::start(puzzle))
        })
}
