use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("complete", "whether the grid is full and legal")
        .example("fill 123\ncomplete")
        .property(Property::Truth(Grid::is_complete))
}
