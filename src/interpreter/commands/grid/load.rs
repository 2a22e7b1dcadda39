use std::path::Path;

use crate::interpreter::commands::prelude::*;

arguments!(Load { words: Vec<Argument> = "BOARD", reading: BoardReading });

pub fn builtin() -> Builtin {
    Signature::new("load", "replace the grid with a board")
        .common()
        .details(
            "A board is 81 or 256 cells, row by row, with `.` or `0` for empty. Its filled cells \
             become the givens. In triple quotes it may be drawn in any way that a file may have.",
        )
        .stands_alone()
        .example_on_sample("clues")
        .command(load)
}

fn load(shell: &mut Shell<'_>, Load { words, reading }: Load) -> Outcome {
    let mut board = board_of(&words, reading.symbols).map_err(|fault| {
        let fill = "`fill TEXT` takes any text, and reports each character that it cannot set";
        let is_file = Path::new(&*words[0].value.text()).is_file();
        let open = is_file.then_some("`open FILE` loads a board from a file");
        fault.help(fill).help_if(open).help_if(words[0].forgotten_dollar())
    })?;
    if reading.givens {
        board.drop_entries();
    }
    shell.load(board.certain().map_err(Fault::of_call)?)
}
