use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::{DEFAULT_COUNT_LIMIT, Problem};

word_type!(Limit(u64), |word| word.integer_in(1.., "a limit of 1 or more"));
arguments!(Count { limit: Option<Limit> = "LIMIT" });

pub fn builtin() -> Builtin {
    Signature::new("count", "the number of solutions")
        .details(
            "On reaching LIMIT, 1000000 by default, the value is LIMIT and the command prints \
             `LIMIT+`.",
        )
        .example_on_sample("count\nclear 0 0\nclear 1 4\ncount\ncount 2")
        .query(count)
}

fn count(scope: &Scope<'_>, Count { limit }: Count) -> Result<Answer, Fault> {
    let limit = limit.map_or(DEFAULT_COUNT_LIMIT, |limit| limit.0);
    let count = Problem::from(scope.grid).search(limit, scope.budget)?.count;
    Ok(Answer { is_lower_bound: count == limit, ..count.into() })
}
