use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::minimized;

pub fn builtin() -> Builtin {
    Signature::new("minimize", "remove clues until none can be spared")
        .details("The grid must have one solution, and keeps it. What is left becomes the givens.")
        .example_on_sample("minimize\nclues\nminimal")
        .command(minimize)
}

fn minimize(shell: &mut Shell<'_>, (): ()) -> Outcome {
    // What `step` has removed rests on the clues, and must not stand in for them.
    let grid = &shell.session.history.undeduced();
    Scope { grid, ..shell.scope() }.solution()?;
    let minimal = minimized(grid, shell.budget)?;
    let note = format!("{} left, of {}", plural(minimal.clue_count(), "clue"), grid.clue_count());
    shell.replace(Game::start(minimal))?;
    shell.note(&note)
}
