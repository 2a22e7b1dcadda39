use crate::interpreter::commands::prelude::*;

arguments!(Fill { text: Argument = "TEXT" });

pub fn builtin() -> Builtin {
    Signature::new("fill", "start a 9x9 grid and set each character of TEXT")
        .details(
            "Character k goes to `set` at (k / 9, k % 9), whatever the text's length, so a space \
             is an empty cell. What is set becomes the givens.",
        )
        .example("fill '82 9x74'\nclues")
        .command(fill)
}

fn fill(shell: &mut Shell<'_>, Fill { text }: Fill) -> Outcome {
    let mut grid = Grid::new();
    for (index, character) in (0..).zip(text.value.text().chars()) {
        if let Err(refusal) = grid.set(index / 9, index % 9, character) {
            shell.budget.check()?;
            shell.say(&refusal.to_string())?;
        }
    }
    text.forgotten_dollar().map_or(Ok(()), |note| shell.note(&note))?;
    shell.replace(Game::start(grid))
}
