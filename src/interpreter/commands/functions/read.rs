use crate::interpreter::commands::prelude::*;

arguments!(ReadWhole { file: FileName = "PATH" });

pub fn builtin() -> Builtin {
    Signature::new("read", "a file's whole text")
        .details("Every line end becomes `\\n`.")
        .example("echo $(len(split(read(\"puzzles.txt\"))))")
        .function(|scope, ReadWhole { file }| file.text(scope.context, scope.budget))
}
