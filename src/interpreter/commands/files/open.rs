use std::rc::Rc;

use crate::formats::text::ReadOptions;
use crate::interpreter::commands::prelude::*;
use crate::interpreter::syntax::Span;

word_type!(BoardNumber(usize), |word| word.integer_in(1.., "a board's number, from 1"));
arguments!(Open { file: FileName = "FILE", number: Option<BoardNumber> = "N", reading: FileReading });

pub fn builtin() -> Builtin {
    Signature::new("open", "load board N of a file, the first by default")
        .common()
        .details("The layout is told from the contents. Boards count from 1.")
        .example("open puzzles.txt 2\nclues")
        .command(open)
}

pub fn open(shell: &mut Shell<'_>, Open { file, number, reading }: Open) -> Outcome {
    let (span, number) = (file.word.span, number.map_or(1, |number| number.0));
    let file = file.existing(&shell.session.context)?;
    let options = ReadOptions { notation: shell.notation(), ..reading.options()? };
    let (open, warnings) = OpenFile::new(file, options, number, shell.budget, span)?;
    warnings.iter().try_for_each(|warning| shell.reply(Reply::Warning(warning)))?;
    shell.session.open_file = Some(open.into());
    move_by(0, shell, span)
}

/// Loads the board of the open file that is `step` from the current one.
pub fn move_by(step: isize, shell: &mut Shell<'_>, span: Span) -> Outcome {
    let no_file = || Fault::of_call("no file is open").help("`open FILE` opens one");
    let notation = shell.notation();
    let open = shell.session.open_file.as_mut().map(Rc::make_mut).ok_or_else(no_file)?;
    open.step(step)?;
    let (board, message) = open.board(notation, shell.budget, span)?;
    shell.load(board)?;
    shell.say(&message)
}
