use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("size", "the side of the grid")
        .example("size")
        .property(Property::Count(|grid| grid.size().side()))
}
