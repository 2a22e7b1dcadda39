use crate::formats::pages::{Booklet, Puzzle};
use crate::puzzle::grid::Game;
use crate::puzzle::solve::{self, Solutions};
use crate::puzzle::techniques::{self, Position};
use crate::support::budget::{Budget, GaveUp};
use crate::support::choice::Choice;

/// The game with what the booklet shows of it, and a warning if it has no level or answer.
pub fn for_print(
    game: Game,
    booklet: &Booklet,
    budget: &Budget,
) -> Result<(Puzzle, Option<&'static str>), GaveUp> {
    let candidates = match booklet.has_marks {
        true => Position::new(&game.grid).candidates().collect(),
        false => Vec::new(),
    };
    if booklet.is_cropped {
        return Ok((Puzzle { game, level: None, solution: None, candidates }, None));
    }
    let clues = if game.givens.clue_count() > 0 { &game.givens } else { &game.grid };
    let (solution, warning) = match solve::solutions(clues, budget)? {
        Solutions::Unique(solution) => (Some(solution), None),
        Solutions::None => (None, Some("has no solution, so it gets no level or answer")),
        Solutions::Multiple => {
            (None, Some("has multiple solutions, so it gets no level or answer"))
        }
    };
    let has_level = booklet.has_levels && solution.is_some();
    let level = has_level.then(|| techniques::level(clues, budget)).transpose()?.map(Choice::name);
    Ok((Puzzle { game, level, solution, candidates }, warning))
}
