use crate::interpreter::commands::prelude::*;
use crate::puzzle::transform::Transform;

pub fn builtin() -> Builtin {
    Signature::new("flip", "flip the grid from top to bottom")
        .example("fill 12\nflip\ncell 8 1")
        .command(|shell, ()| shell.transform(Transform::flipped))
}
