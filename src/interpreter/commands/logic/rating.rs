use std::time::{Duration, Instant};

use crate::interpreter::commands::prelude::*;
use crate::puzzle::solve::{puzzle_of, solution_of_givens};
use crate::puzzle::techniques::{rate, rate_in_full};
use crate::support::cpu::cores;

/// How often the prompt is told how far a rating has come.
const NOTE_EVERY: Duration = Duration::from_secs(2);

arguments!(Rate {
    /// go on through the nested chains, and print ER/EP/ED
    full: bool = "--full",
});

pub fn builtin() -> Builtin {
    Signature::new("rating", "the difficulty on Sudoku Explainer's scale")
        .details(
            "From 1.0 to `9.5+`, which is 9.5 in an expression. It is an error unless there is \
             exactly one solution. The values of the steps for variants are ours. `--full` gives \
             up after 300 seconds, unless the run has a timeout.",
        )
        .example_on_sample("rating\nrating --full")
        .dialogue(rating)
        .only_for(Category::Query)
}

fn rating(shell: &Shell<'_>, Rate { full }: Rate) -> Outcome<Answer> {
    let scope = shell.scope();
    scope.solution()?;
    let note = note_on_puzzle(shell)?;
    if !full {
        let rating = rate(scope.grid, scope.budget)?.rating;
        let value = Value::Decimal(rating.value());
        return Ok(Answer { is_lower_bound: rating.is_lower_bound(), note, ..value.into() });
    }
    let (mut noted, threads) = (Instant::now(), cores());
    let rating = rate_in_full(scope.grid, &deduction::full_budget(shell), |so_far| {
        if noted.elapsed() >= NOTE_EVERY {
            noted = Instant::now();
            shell.note(&so_far.to_string())?;
        }
        Outcome::Ok(threads)
    })?;
    let value = Value::Decimal(rating.hardest.value());
    Ok(Answer { full_rating: Some(rating.into()), note, ..value.into() })
}

/// Whoever has just finished a puzzle means the puzzle. No script pays for rating that too.
fn note_on_puzzle(shell: &Shell<'_>) -> Outcome<Option<String>> {
    let (Game { givens, grid }, budget) = (shell.game(), shell.budget);
    let is_wanted =
        shell.sink.borrow().shows_notes() && grid.is_complete() && !givens.is_complete();
    if !is_wanted || solution_of_givens(givens, budget)?.is_none() {
        return Ok(None);
    }
    let rating = rate(&puzzle_of(givens, budget)?, budget)?.rating;
    Ok(Some(format!("this grid is finished; the puzzle itself is rated {rating}")))
}
