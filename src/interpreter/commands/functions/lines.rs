use crate::interpreter::commands::prelude::*;

arguments!(Lines { file: FileName = "PATH" });

pub fn builtin() -> Builtin {
    Signature::new("lines", "a file's lines, for `for`")
        .details("`$dir` is the script's folder; other paths start at the working folder. `-` is standard input.")
        .example("for line in lines(\"puzzles.txt\"); verify $line; end")
        .function(|scope, Lines { file }| file.readable(scope.context).map(Sequence::Lines))
}
