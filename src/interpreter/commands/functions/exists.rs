use crate::interpreter::commands::prelude::*;

arguments!(Exists { file: FileName = "PATH" });

pub fn builtin() -> Builtin {
    Signature::new("exists", "whether there is such a file or folder")
        .example("if exists(\"puzzles.txt\"); open puzzles.txt; end")
        .function(|_, Exists { file }| Ok(file.value.exists()))
}
