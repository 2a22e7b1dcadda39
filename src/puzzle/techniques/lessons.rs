//! A real position for each technique.

use super::stages::search;
use super::{Path, Position, Step, Technique};
use crate::puzzle::grid::{Grid, Size};
use crate::support::budget::{Budget, GaveUp};

/// A technique's word and a board on each line. The boards were made by this program.
const BOARDS: &str = include_str!("lessons.txt");

pub struct Lesson {
    /// Where to start.
    pub board: Grid,
    /// How many steps lead from the board to the position.
    pub steps_before: usize,
    pub position: Position,
    pub step: Step,
}

pub fn lesson(technique: Technique, budget: &Budget) -> Result<Option<Lesson>, GaveUp> {
    let line =
        BOARDS.lines().find_map(|line| line.strip_prefix(technique.word())?.strip_prefix(' '));
    let Some(cells) = line else { return Ok(None) };
    let values: Vec<u8> = cells.bytes().map(|cell| cell.saturating_sub(b'0')).collect();
    lesson_from(Grid::from_values(Size::Nine, &values), technique, budget)
}

/// The first position on the board's path where the technique applies.
pub fn lesson_from(
    board: Grid,
    technique: Technique,
    budget: &Budget,
) -> Result<Option<Lesson>, GaveUp> {
    let mut path = Path::new(Position::new(&board, &[]));
    for steps_before in 0.. {
        let Some(next) = path.next_step(budget)? else { break };
        // Direct claiming is never the next step, as a direct pointing always comes with it.
        let own = if technique == Technique::DirectClaiming {
            search(technique, &path.position, None, budget)?
        } else {
            Some(next.clone())
        };
        if let Some(step) = own.filter(|step| step.technique == technique) {
            return Ok(Some(Lesson { board, steps_before, position: path.position, step }));
        }
        next.apply(&mut path.position);
    }
    Ok(None)
}
