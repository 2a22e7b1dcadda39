use crate::interpreter::commands::prelude::*;

arguments!(SetSeed { seed: Option<Seed> = "N" });

pub fn builtin() -> Builtin {
    Signature::new("seed", "fix all later chance, or print the seed")
        .details(
            "It fixes `generate`, `shuffle`, `random` and `pick`. A session starts with a seed of its own, and a \
             test with 0.",
        )
        .example("seed 5\necho $(random(100))\nseed")
        .command(seed)
}

fn seed(shell: &mut Shell<'_>, SetSeed { seed }: SetSeed) -> Outcome {
    let state = &shell.session.context.seed_state;
    let Some(Seed(seed)) = seed else { return shell.reply(Reply::Value(&state.get().seed.into())) };
    state.set(SeedState::seeded(seed));
    Ok(())
}
