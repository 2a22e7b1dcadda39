use crate::interpreter::commands::prelude::*;

arguments!(Candidates { at: Option<CellIndices> = "I J", naming: CellNaming });

pub fn builtin() -> Builtin {
    Signature::new("candidates", "the pencil marks of the grid, or of one cell")
        .details("In the grid, `<5>` is a given and `+5` an entry.")
        .example_on_sample("candidates 0 1")
        .command(candidates)
}

fn candidates(shell: &mut Shell<'_>, Candidates { at, naming }: Candidates) -> Outcome {
    let position = &shell.scope().position();
    let Some(at) = at else {
        let view = PositionView { position, notation: naming.or_usual(shell) };
        return shell.reply(Reply::Marks { view, givens: &shell.game().givens });
    };
    let cell = at.within(position.size())?;
    let symbols = position.marks(cell).chain(position.grid.get(cell));
    shell.say(&symbols.map(|symbol| symbol.to_char(position.size())).collect::<String>())
}
