use crate::interpreter::commands::prelude::*;
use crate::puzzle::transform::Transform;

pub fn builtin() -> Builtin {
    Signature::new("shuffle", "turn the grid into a random twin")
        .details(
            "It has the same `canonical` form, and as many solutions. `seed` fixes which twin \
             it is.",
        )
        .example_on_sample("seed 1\nshuffle\nclues")
        .command(|shell, ()| {
            if let Some(rule) = shell.game().grid.rules().first() {
                let message = format!(
                    "a shuffle moves rows and columns, and would break the rule `{}`",
                    rule.kind().name()
                );
                return Err(Fault::of_call(message)
                    .help("`rotate`, `mirror`, `flip` and `transpose` keep rules")
                    .into());
            }
            let twin =
                Transform::random(shell.game().grid.size(), &mut shell.session.context.rng());
            shell.transform(|_| twin)
        })
}
