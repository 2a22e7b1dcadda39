//! A real position for each technique.

use strum::IntoEnumIterator;

use super::intersections::DIRECT_CLAIMING;
use super::{Method, Path, Position, Scale, Step, Technique};
use crate::puzzle::grid::{Grid, Size};
use crate::puzzle::rules::Rule;
use crate::support::budget::{Budget, GaveUp};

pub struct Lesson {
    /// Where to start.
    pub board: Grid,
    /// How many steps lead from the board to the position.
    pub steps_before: usize,
    pub position: Position,
    pub step: Step,
}

/// The cells, on a side of at most 9, and each rule after a `;`.
fn board(text: &str) -> Option<Grid> {
    let mut parts = text.split("; ");
    let values = Vec::from_iter(parts.next()?.bytes().map(|own| own.saturating_sub(b'0')));
    let size = Size::with_cell_count(values.len())?;
    let rules = parts.map(|rule| Rule::from_words(&Vec::from_iter(rule.split(' ')), size).ok());
    Grid::from_values(size, &values).with_rules(rules.collect::<Option<_>>()?).ok()
}

/// By that method if it can be: the two share many techniques, and a board suits at least one.
pub fn lesson(
    technique: Technique,
    method: Method,
    budget: &Budget,
) -> Result<Option<Lesson>, GaveUp> {
    for scale in [method].into_iter().chain(Method::iter()).map(Method::scale) {
        if let Some(place) = scale.place(technique)
            && let Some(lesson) = on_path(scale.entries[place].technique, scale, budget)?
        {
            return Ok(Some(lesson));
        }
    }
    Ok(None)
}

/// The first position on the path of the technique's board where the technique applies.
fn on_path(
    technique: Technique,
    scale: &'static Scale,
    budget: &Budget,
) -> Result<Option<Lesson>, GaveUp> {
    let Some(board) = board(technique.0.lesson) else { return Ok(None) };
    let mut path = Path::by(scale, Position::new(&board));
    for steps_before in 0.. {
        let Some(next) = path.next_step(budget)? else { break };
        // Direct claiming is never the next step, as a direct pointing always comes with it.
        let is_hidden = technique == DIRECT_CLAIMING;
        let own = if is_hidden { path.search(technique, budget)? } else { Some(next.clone()) };
        if let Some(step) = own.filter(|step| step.technique == technique) {
            return Ok(Some(Lesson { board, steps_before, position: path.position, step }));
        }
        next.apply(&mut path.position);
    }
    Ok(None)
}
