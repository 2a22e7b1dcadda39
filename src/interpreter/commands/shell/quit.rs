use crate::interpreter::commands::prelude::*;
use crate::support::status::Status;

word_type!(Code(u8), |word| word.integer_in(.., "a status from 0 to 255"));
arguments!(Quit { code: Option<Code> = "STATUS" });

pub fn builtin() -> Builtin {
    Signature::new("quit", "end the script or the session").alias("exit").example("quit").command(
        |_, Quit { code }| Err(Stop::Quit(Status::with_code(code.map_or(0, |code| code.0)))),
    )
}
