use crate::formats::pages::Puzzle;
use crate::puzzle::grid::Game;
use crate::puzzle::solve::{self, Solutions};
use crate::puzzle::techniques;
use crate::support::budget::{Budget, GaveUp};
use crate::support::choice::Choice;

/// The game with the level and answer that its page shows, and a warning if it has none.
pub fn for_print(game: Game, budget: &Budget) -> Result<(Puzzle, Option<&'static str>), GaveUp> {
    let clues = if game.givens.clue_count() > 0 { &game.givens } else { &game.grid };
    let (proper, warning) = match solve::solutions(clues, budget)? {
        Solutions::Unique(solution) => {
            (Some((techniques::level(clues, budget)?.name(), solution)), None)
        }
        Solutions::None => (None, Some("has no solution, so it gets no level or answer")),
        Solutions::Multiple => {
            (None, Some("has multiple solutions, so it gets no level or answer"))
        }
    };
    Ok((Puzzle { game, proper }, warning))
}
