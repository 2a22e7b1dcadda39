use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::diagnose;

pub fn builtin() -> Builtin {
    Signature::new("why", "say what keeps the grid from being a proper puzzle")
        .details(
            "For an illegal grid it lists every conflict. With no solution, it names cells that \
             cannot all be right. With several, it shows where two differ, and clues that leave \
             only one.",
        )
        .example_on_sample("set 0 1 4\nwhy")
        .command(why)
}

fn why(shell: &mut Shell<'_>, naming: CellNaming) -> Outcome {
    let (diagnosis, notation) = (&diagnose(shell.game(), shell.budget)?, naming.or_usual(shell));
    shell.reply(Reply::Diagnosis { diagnosis, grid: &shell.game().grid, notation })
}
