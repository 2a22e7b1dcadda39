use crate::interpreter::commands::prelude::*;
use crate::puzzle::grid::Notation;

arguments!(SetNotation { notation: Option<Notation> = "rc|ij" });

pub fn builtin() -> Builtin {
    Signature::new("notation", "name places as r4c5 or as (3, 4), or print the choice")
        .details(
            "With `rc`, rows and columns count from 1 in all that is said or drawn, except the \
             exercise's five messages. Commands take `r4c5`, and `I J` from 0, with either.",
        )
        .example_on_sample("notation rc\nhint")
        .command(|shell, SetNotation { notation }| {
            let Some(notation) = notation else { return shell.say(shell.notation().name()) };
            shell.session.policy.notation = notation;
            Ok(())
        })
}
