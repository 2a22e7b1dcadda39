use crate::interpreter::commands::prelude::*;

arguments!(Candidates { at: Option<CellIndices> = "I J", naming: CellNaming });

pub fn builtin() -> Builtin {
    Signature::new("candidates", "the pencil marks of the grid, or of one cell")
        .details("In the grid, `<5>` is a given and `+5` an entry. In an expression, `candidates(I, J)` is a list.")
        .example_on_sample("candidates 0 1")
        .command(candidates)
}

fn candidates(shell: &mut Shell<'_>, Candidates { at, naming }: Candidates) -> Outcome {
    if let Some(at) = at {
        return shell.say(&String::from_iter(symbols_at(&shell.scope(), &at)?));
    }
    let view =
        PositionView { position: &shell.scope().position(), notation: naming.or_usual(shell) };
    shell.reply(Reply::Marks { view, givens: &shell.game().givens })
}

pub fn symbols_at(scope: &Scope<'_>, at: &CellIndices) -> Result<Vec<char>, Fault> {
    let (cell, size) = (at.within(scope.grid.size())?, scope.grid.size());
    let symbols = scope.position().marks(cell).chain(scope.grid.get(cell));
    Ok(symbols.map(|symbol| symbol.to_char(size)).collect())
}
