use crate::interpreter::commands::prelude::*;
use crate::support::random::{Purpose, Rng};

word_type!(Choices(u64), |word| word.integer_in(1.., "a number of choices, from 1"));
arguments!(Random { choices: Choices = "N" });

pub fn builtin() -> Builtin {
    Signature::new("random", "a random integer from 0 to N - 1")
        .details("`seed` fixes what it gives.")
        .example("seed 1\necho $(random(6) + 1)")
        .query(|scope, Random { choices }| {
            let state = scope.context.seed_state.get();
            scope.context.seed_state.set(SeedState { numbers: state.numbers + 1, ..state });
            Ok(Rng::new(state.seed, Purpose::Number, state.numbers).number_below(choices.0))
        })
        .only_in_expressions()
}
