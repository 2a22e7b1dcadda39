use crate::interpreter::commands::prelude::*;
use crate::interpreter::render;
use crate::puzzle::solve::{Mistakes, is_solvable, solution_of_givens};

pub fn builtin() -> Builtin {
    Signature::new("rewind", "undo back to the last position that had no mistake")
        .details(
            "A mistake is a wrong entry or a wrongly removed candidate. Where the mistakes came \
             with a saved game, it takes out just those.",
        )
        .example_on_sample("set 0 1 4\nset 0 2 9\nrewind")
        .command(rewind)
}

fn rewind(shell: &mut Shell<'_>, (): ()) -> Outcome {
    let (game, mut history) = (shell.game().clone(), shell.session.history.clone());
    let solution = solution_of_givens(&game.givens, shell.budget)?;
    let mistakes = |grid: &Grid| solution.as_ref().map(|own| Mistakes::against(grid, own));
    for count in 0.. {
        let grid = &history.game().grid;
        if mistakes(grid)
            .map_or_else(|| is_solvable(grid, shell.budget), |own| Ok(own.is_empty()))?
        {
            shell.session.history = history;
            return shell.say(&match count {
                0 => "There is no mistake to take back.".to_owned(),
                _ => format!("Took back {}; there is no mistake now.", plural(count, "change")),
            });
        }
        if history.undo().is_none() || history.game().givens != game.givens {
            break;
        }
    }
    let mistakes = mistakes(&game.grid).ok_or_else(|| {
        Fault::of_call("no earlier position of this grid has a solution").help("`why` explains")
    })?;
    let words = render::mistakes(&mistakes, &game.grid, shell.notation());
    let mut grid = game.grid.restoring(&mistakes.removals);
    mistakes.entries.iter().for_each(|&cell| grid.put(cell, game.givens.get(cell)));
    shell.session.history.amend(Game { grid, ..game }, None);
    shell.say(&format!("No earlier position is known, so only this is taken back: {words}."))
}
