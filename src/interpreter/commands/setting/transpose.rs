use crate::interpreter::commands::prelude::*;
use crate::puzzle::transform::Transform;

pub fn builtin() -> Builtin {
    Signature::new("transpose", "swap the rows with the columns")
        .example("fill 12\ntranspose\ncell 1 0")
        .command(|shell, ()| shell.transform(Transform::transposed))
}
