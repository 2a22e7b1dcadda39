//! What `hint`, `step` and `explain` share.

use std::time::Duration;

use crate::interpreter::render;
use crate::interpreter::session::{Outcome, Shell};
use crate::puzzle::grid::Notation;
use crate::puzzle::solve::{self, Mistakes, Solutions};
use crate::puzzle::techniques::{Path, Step};
use crate::support::budget::Budget;

const SOLVED: &str = "The sudoku is solved.";
const STUCK: &str =
    "No technique up to dynamic chains (+) finds a step here; this puzzle needs nested chains.";
const STUCK_WITH_RULES: &str = "None of the techniques in `help techniques` finds a step here.";

/// The path from here; or `None`, once it has been said why there is nothing to deduce.
pub fn path(shell: &Shell<'_>, notation: Notation) -> Outcome<Option<Path>> {
    let game = shell.game();
    let verdict = match solve::solutions(&game.grid, shell.budget)? {
        Solutions::Unique(_) if game.grid.is_complete() => return shell.say(SOLVED).map(|()| None),
        Solutions::Unique(_) => return Ok(Some(shell.scope().path())),
        Solutions::Multiple => "Multiple solutions.".to_owned(),
        Solutions::None => {
            let mistakes = Mistakes::of(game, shell.budget)?;
            if !mistakes.is_empty() {
                let words = render::mistakes(&mistakes, &game.grid, notation);
                shell.say(&format!("No solution: {words}."))?;
                return shell.note("`rewind` goes back to before the first mistake").map(|()| None);
            }
            "No solution.".to_owned()
        }
    };
    shell.say(&verdict)?;
    shell.note("logic needs a grid with exactly one solution; `why` says more").map(|()| None)
}

/// The next step; or `None`, once it has been said why there is none.
pub fn next_step(shell: &Shell<'_>, path: &mut Path) -> Outcome<Option<Step>> {
    shell.budget.check()?;
    let step = path.next_step(shell.budget)?;
    if step.is_none() {
        let stuck = if path.position.has_constraints() { STUCK_WITH_RULES } else { STUCK };
        shell.say(if path.position.is_full() { SOLVED } else { stuck })?;
    }
    Ok(step)
}

/// The budget of `--full`, which has a timeout even if the run has none.
pub fn full_budget(shell: &Shell<'_>) -> Budget {
    shell.budget.limited_to((!shell.budget.has_deadline()).then_some(Duration::from_secs(300)))
}
