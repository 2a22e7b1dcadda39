use std::path::Path;

use crate::formats::text::{Board, ReadOptions};
use crate::interpreter::commands::prelude::*;

arguments!(Load {
    words: Vec<Argument> = "BOARD",
    reading: BoardReading,
    /// keep the grid's rules and blocks, and add the board's own
    keep_rules: bool = "--keep-rules",
});

pub fn builtin() -> Builtin {
    Signature::new("load", "replace the grid with a board")
        .common()
        .details(
            "A board is its cells, row by row, with `.` or `0` for empty: 81 of them, or those of \
             another side from 4 to 25. Its filled cells become the givens. In quotes it may be \
             written in any way that a file may have, such as an f-puzzles link or a Solo game ID.",
        )
        .stands_alone()
        .example_on_sample("clues")
        .command(load)
}

pub fn load(shell: &mut Shell<'_>, Load { words, reading, keep_rules }: Load) -> Outcome {
    let options = ReadOptions { notation: shell.notation(), ..reading.options()? };
    let is_told = options.size.is_some();
    let board = board_of(&words, options).map_err(|fault| {
        let fill = "`fill TEXT` takes any text, and reports each character that it cannot set";
        let is_file = Path::new(&*words[0].value.text()).is_file();
        let open = is_file.then_some("`open FILE` loads a board from a file");
        fault.help(fill).help_if(open).help_if(words[0].forgotten_dollar())
    })?;
    let board = board.certain().map_err(Fault::of_call)?;
    let size = board.grid.size();
    shell.load(if keep_rules { with_rules_of(&shell.game().grid, board)? } else { board })?;
    if is_told || size.is_of_exercises() {
        return Ok(());
    }
    shell.note(&format!("this is a {size} board"))
}

fn with_rules_of(old: &Grid, board: Board) -> Result<Board, Fault> {
    let (size, mut rules) = (board.grid.size(), old.stated_rules());
    if !rules.is_empty() && old.size().side() != size.side() {
        return Err(Fault::of_call(format!(
            "the rules are for a {} grid, and the board is {size}",
            old.size()
        )));
    }
    let own =
        Vec::from_iter(board.grid.stated_rules().into_iter().filter(|own| !rules.contains(own)));
    rules.extend(own);
    let ruled = board.grid.with_stated_rules(rules).map_err(Fault::of_call)?;
    Ok(board.under(&ruled))
}
