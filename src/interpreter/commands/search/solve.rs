use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::{first_solution, solutions};

pub fn builtin() -> Builtin {
    Signature::new("solve", "fill the grid with a solution")
        .common()
        .details(
            "It says so if there are others. With none it says `No solution.` and changes \
             nothing.",
        )
        .example_on_sample("solve\nboard")
        .command(solve)
}

fn solve(shell: &mut Shell<'_>, (): ()) -> Outcome {
    let game = shell.game();
    let (solution, is_unique) = match solutions(&game.grid, shell.budget)? {
        Solutions::Unique(solution) => (Some(solution), true),
        Solutions::Multiple => (first_solution(&game.grid, shell.budget)?, false),
        Solutions::None => (None, false),
    };
    let Some(grid) = solution else {
        shell.say("No solution.")?;
        return shell.note("`why` says what is wrong");
    };
    let grid = shell.session.history.undeduced().with_values(grid.values());
    shell.replace(Game { givens: game.givens.clone(), grid })?;
    if !is_unique {
        shell.say("This solution is not the only one.")?;
    }
    shell.note("solved; `print` shows it, and `undo` takes it back")
}
