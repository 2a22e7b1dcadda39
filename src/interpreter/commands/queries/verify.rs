use crate::formats::text::ReadOptions;
use crate::interpreter::commands::prelude::*;

arguments!(Verify { words: Vec<Argument> = "BOARD", size: BoardSize });

pub fn builtin() -> Builtin {
    Signature::new("verify", "whether a board repeats no symbol")
        .details(
            "Partial boards count, and whether the board can be solved does not. A text that is \
             no board is an error, never `false`. It has 81 or 256 cells, unless it states \
             its size or `--size` does. The grid is not touched.",
        )
        .stands_alone().example("verify 1...5.7......91842......3..7.59...8...4.8.2...8...35.9..1......39756......6.3...5")
        .query(verify)
}

fn verify(scope: &Scope<'_>, Verify { words, size }: Verify) -> Result<Answer, Fault> {
    let notation = scope.notation;
    let board = board_of(&words, ReadOptions { is_typed: true, notation, ..size.options()? })?;
    let is_legal = board.is_legal().map_err(Fault::of_call)?;
    let conflict = if is_legal { None } else { board.grid.first_violation() };
    Ok(Answer { note: conflict.map(|conflict| conflict.message(notation)), ..is_legal.into() })
}
