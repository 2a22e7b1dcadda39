use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::redundant_clues;

pub fn builtin() -> Builtin {
    Signature::new("redundant", "a list of the cells whose clue could be spared")
        .details(
            "Each is `[I, J]`, and can go if the others stay. The grid must have one solution.",
        )
        .example_on_sample("redundant")
        .query(redundant)
}

fn redundant(scope: &Scope<'_>, (): ()) -> Result<Value, Fault> {
    let grid = &scope.history.undeduced();
    Scope { grid, ..*scope }.solution()?;
    let cells = redundant_clues(grid, scope.budget)?;
    Ok(cells.iter().map(|cell| Value::from_iter([cell.row(), cell.column()])).collect())
}
