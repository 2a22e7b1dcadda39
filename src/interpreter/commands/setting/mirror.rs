use crate::interpreter::commands::prelude::*;
use crate::puzzle::transform::Transform;

pub fn builtin() -> Builtin {
    Signature::new("mirror", "mirror the grid from left to right")
        .example("fill 12\nmirror\ncell 0 7")
        .command(|shell, ()| shell.transform(Transform::mirrored))
}
