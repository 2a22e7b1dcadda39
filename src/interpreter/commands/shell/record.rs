use crate::interpreter::commands::prelude::*;

arguments!(Record {
    file: FileName = "NAME.sdk",
    /// replace files that this session did not record
    force: bool = "--force",
});

pub fn builtin() -> Builtin {
    Signature::new("record", "turn this session into a test")
        .details(
            "It writes the statements that have succeeded as a script, and their transcript as \
             its `.out` file, for `sudoku test`. It works at the prompt only.",
        )
        .example("set 0 0 1\ncheck\nrecord first.sdk")
        .command(|shell, Record { file, force }| {
            if shell.session.play.is_some() {
                return Err(Fault::of_call("a session with a game in it cannot be a script").into());
            }
            // Only the prompt knows what was typed.
            shell.session.recording =
                Some(Recording { path: file.value, span: file.word.span, force });
            Ok(())
        })
        .only_for(Category::Prompt)
}
