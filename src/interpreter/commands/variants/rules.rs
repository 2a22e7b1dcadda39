use crate::interpreter::commands::prelude::*;

pub fn builtin() -> Builtin {
    Signature::new("rules", "list the grid's rules, as the commands that made them")
        .example("rule anti-knight\nrule cage 10 0 0 0 1\nrules")
        .command(|shell, ()| match &shell.game().grid {
            grid if grid.rules().is_empty() => {
                shell.note("the grid has no rules beside its houses; `rule` adds one")
            }
            grid => shell.reply(Reply::Rules(grid)),
        })
}
