use crate::interpreter::commands::prelude::*;
use crate::puzzle::techniques::level;

pub fn builtin() -> Builtin {
    Signature::new("level", "easy, medium, hard, expert or extreme")
        .details("The first four are for a rating under 1.5, 2.5, 5.0 and 7.5.")
        .example_on_sample("level")
        .query(|scope, ()| {
            scope.solution()?;
            Ok(level(scope.grid, scope.budget)?.name().to_owned())
        })
}
