//! Cells that can be filled at once.

use super::technique::Definition;
use super::{Deduction, Pattern, Position, Technique};
use crate::puzzle::grid::{Candidate, Symbol};

pub static HIDDEN_SINGLE: Technique = Technique(&Definition {
    word: "hidden-single",
    name: "Hidden Single",
    idea: "A digit has only one place left in a row, a column or a block, so it goes there.",
    lesson: "..5.2.18.6..74......2............548...6.42..9...7...37....58..8...1.......4.7.5.",
    // A house's last cell comes first, and a single in a block before one in a line.
    search: |search| Ok(last_cell(search.position).or_else(|| sole_place(search.position))),
});

pub static NAKED_SINGLE: Technique = Technique(&Definition {
    word: "naked-single",
    name: "Naked Single",
    idea: "A cell has only one candidate left, so it holds that one.",
    lesson: ".......2.12........7.8624...5..7.6....4.1....2...9.3....9.8......27.3.89.8..29..5",
    search: |search| Ok(naked(search.position)),
});

fn last_cell(position: &Position) -> Option<Deduction> {
    position.geometry.blocks_first().find_map(|house| {
        let cell = position.geometry.cell(house, position.empty_places(house).sole()?);
        let placement = Candidate { cell, symbol: position.marks(cell).next()? };
        Some(Deduction::placing(HIDDEN_SINGLE, placement, Pattern::LastCell(house)))
    })
}

fn sole_place(position: &Position) -> Option<Deduction> {
    position.geometry.blocks_first().find_map(|house| {
        let mut places = position.places_by_symbol(house).iter().enumerate();
        let (rank, place) = places.find_map(|(rank, places)| Some((rank, places.sole()?)))?;
        let (cell, symbol) = (position.geometry.cell(house, place), Symbol::new(rank));
        let placement = Candidate { cell, symbol };
        Some(Deduction::placing(HIDDEN_SINGLE, placement, Pattern::HiddenSingle(house)))
    })
}

fn naked(position: &Position) -> Option<Deduction> {
    let cell = position.cells_with(1..=1).next()?;
    let placement = Candidate { cell, symbol: position.marks(cell).next()? };
    Some(Deduction::placing(NAKED_SINGLE, placement, Pattern::NakedSingle))
}
