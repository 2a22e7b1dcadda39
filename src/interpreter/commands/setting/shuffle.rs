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
            Transform::check_shuffle(&shell.game().grid).map_err(|cause| {
                Fault::of_call(cause).help("`rotate`, `mirror`, `flip` and `transpose` keep rules")
            })?;
            let twin =
                Transform::random(shell.game().grid.size(), &mut shell.session.context.rng());
            shell.transform(|_| twin)
        })
}
