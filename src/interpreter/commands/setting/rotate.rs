use crate::interpreter::commands::prelude::*;

arguments!(Rotate { turns: Option<i64> = "N" });

pub fn builtin() -> Builtin {
    Signature::new("rotate", "turn the grid by N quarters clockwise, or by one")
        .details("Givens stay givens.")
        .example("fill 12\nrotate\ncell 1 8")
        .command(|shell, Rotate { turns }| {
            let turns = turns.unwrap_or(1).rem_euclid(4);
            shell.transform(|start| (0..turns).fold(start, |turned, _| turned.rotated()))
        })
}
