use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("clues", "the number of filled cells")
        .example("fill '1 3'\nclues")
        .property(Property::Count(Grid::clue_count))
}
