use crate::interpreter::commands::prelude::*;

word_type!(Choices(u64), |word| word.integer_in(1.., "a number of choices, from 1"));
arguments!(Random { choices: Choices = "N" });

pub fn builtin() -> Builtin {
    Signature::new("random", "a random integer from 0 to N - 1")
        .details("`seed` fixes what it gives.")
        .example("seed 1\necho $(random(6) + 1)")
        .function(|scope, Random { choices }| Ok(scope.context.rng().number_below(choices.0)))
}
