use std::io::Read;

use crate::interpreter::commands::prelude::*;
use crate::interpreter::syntax::limits;
use crate::support::files::text_of;

arguments!(ReadWhole { file: FileName = "PATH" });

pub fn builtin() -> Builtin {
    Signature::new("read", "a file's whole text")
        .details("Every line end becomes `\\n`.")
        .example("echo $(len(split(read(\"puzzles.txt\"))))")
        .function(read)
}

fn read(scope: &Scope<'_>, ReadWhole { file }: ReadWhole) -> Result<String, Fault> {
    let (span, file, mut bytes) = (file.word.span, file.readable(scope.context)?, Vec::new());
    let enough = limits::TEXT_BYTES as u64 + 1;
    let read = file.open(scope.budget).and_then(|input| input.take(enough).read_to_end(&mut bytes));
    limits::check_text_length(read.map_err(|error| file.unreadable(span, &error))?, span)?;
    Ok(text_of(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}
