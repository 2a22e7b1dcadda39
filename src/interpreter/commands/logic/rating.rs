use crate::interpreter::commands::prelude::*;
use crate::puzzle::techniques::rate;

pub fn builtin() -> Builtin {
    Signature::new("rating", "the difficulty on Sudoku Explainer's scale")
        .details(
            "From 1.0 to `9.5+`, which is 9.5 in an expression. It is an error unless there is \
             exactly one solution. The values of the steps for variants are ours.",
        )
        .example_on_sample("rating")
        .query(|scope, ()| {
            scope.solution()?;
            let rating = rate(scope.grid, scope.budget)?.rating;
            let value = Value::Decimal(rating.value());
            Ok(Answer { is_lower_bound: rating.is_lower_bound(), ..value.into() })
        })
}
