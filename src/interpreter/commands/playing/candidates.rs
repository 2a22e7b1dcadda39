use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::false_candidates;

arguments!(Candidates {
    at: Option<CellIndices> = "I J",
    /// only those that are in some solution
    only_true: bool = "--true",
    /// only where this symbol can go
    only: Option<Argument> = "--only SYMBOL",
    naming: CellNaming,
});

pub fn builtin() -> Builtin {
    Signature::new("candidates", "the pencil marks of the grid, or of one cell")
        .details("In the grid, `<5>` is a given and `+5` an entry. In an expression, `candidates(I, J)` is a list.")
        .example_on_sample("candidates 0 1")
        .command(candidates)
}

fn candidates(
    shell: &mut Shell<'_>,
    Candidates { at, only_true, only, naming }: Candidates,
) -> Outcome {
    let mut position = shell.scope().position();
    let cell = at.map(|at| shell.scope().cell(&at)).transpose()?;
    let only = only.map(|word| symbol_of(&word, position.size())).transpose()?;
    let is_asked = |symbol| only.is_none_or(|only| only == symbol);
    if only_true {
        let asked = position.candidates().filter(|own| cell.is_none_or(|cell| cell == own.cell));
        let asked = asked.filter(|own| is_asked(own.symbol));
        let wrong = false_candidates(&position.grid, asked.collect(), shell.budget)?;
        wrong.into_iter().for_each(|candidate| position.remove(candidate));
    }
    if let Some(cell) = cell {
        let symbols = position.option(cell).filter(|&own| is_asked(own));
        return shell.say(&String::from_iter(symbols.map(|own| own.to_char(position.size()))));
    }
    let view = PositionView { position: &position, notation: naming.or_usual(shell) };
    let givens = &shell.game().givens;
    shell.reply(only.map_or(Reply::Marks { view, givens }, |symbol| Reply::Places {
        view,
        givens,
        symbol,
    }))
}
