use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("legal", "whether the grid has no conflict")
        .example("fill 11\nlegal")
        .property(Property::Truth(Grid::is_legal))
}
