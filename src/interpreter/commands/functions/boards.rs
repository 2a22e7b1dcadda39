use crate::interpreter::commands::prelude::*;

arguments!(Boards { file: FileName = "PATH" });

pub fn builtin() -> Builtin {
    Signature::new("boards", "a file's boards, in any layout, for `for`")
        .details(
            "Each is a text as `board` gives it. A record that cannot be read is an error. A \
             board or a rule that is left out gets a warning when the statement ends.",
        )
        .example("for board in boards(\"puzzles.txt\"); load $board; clues; end")
        .function(|scope, Boards { file }| file.readable(scope.context).map(Sequence::Boards))
}
