use crate::interpreter::commands::prelude::*;
use crate::puzzle::grid::Cell;
use crate::puzzle::solve::false_candidates;
use crate::puzzle::techniques::Position;

arguments!(Candidates {
    at: Option<CellIndices> = "I J",
    /// only those that are in some solution
    only_true: bool = "--true",
    naming: CellNaming,
});

pub fn builtin() -> Builtin {
    Signature::new("candidates", "the pencil marks of the grid, or of one cell")
        .details("In the grid, `<5>` is a given and `+5` an entry. In an expression, `candidates(I, J)` is a list.")
        .example_on_sample("candidates 0 1")
        .command(candidates)
}

fn candidates(shell: &mut Shell<'_>, Candidates { at, only_true, naming }: Candidates) -> Outcome {
    let mut position = shell.scope().position();
    let cell = at.map(|at| at.within(position.size())).transpose()?;
    if only_true {
        let asked = position.candidates().filter(|own| cell.is_none_or(|cell| cell == own.cell));
        let wrong = false_candidates(&position.grid, asked.collect(), shell.budget)?;
        wrong.into_iter().for_each(|candidate| position.remove(candidate));
    }
    if let Some(cell) = cell {
        return shell.say(&String::from_iter(symbols_at(&position, cell)));
    }
    let view = PositionView { position: &position, notation: naming.or_usual(shell) };
    shell.reply(Reply::Marks { view, givens: &shell.game().givens })
}

pub fn symbols_at(position: &Position, cell: Cell) -> impl Iterator<Item = char> {
    position.option(cell).map(|symbol| symbol.to_char(position.size()))
}
