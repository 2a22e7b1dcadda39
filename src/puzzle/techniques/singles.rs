//! Cells that can be filled at once.

use super::technique::{Definition, Visit};
use super::{Deduction, Pattern, Position, Technique};
use crate::puzzle::grid::{Candidate, Symbol};

pub static HIDDEN_SINGLE: Technique = Technique(&Definition {
    word: "hidden-single",
    name: "Hidden Single",
    idea: "A digit has only one place left in a row, a column or a block, so it goes there.",
    lesson: "..5.2.18.6..74......2............548...6.42..9...7...37....58..8...1.......4.7.5.",
    // A house's last cell comes first, and a single in a block before one in a line.
    search: |search| {
        search.visit(|position, visit| {
            last_cell(position, HIDDEN_SINGLE, visit).or_else(|| sole_place(position, visit))
        })
    },
});

pub static NAKED_SINGLE: Technique = Technique(&Definition {
    word: "naked-single",
    name: "Naked Single",
    idea: "A cell has only one candidate left, so it holds that one.",
    lesson: ".......2.12........7.8624...5..7.6....4.1....2...9.3....9.8......27.3.89.8..29..5",
    search: |search| search.visit(naked),
});

pub(super) fn last_cell(
    position: &Position,
    technique: Technique,
    visit: Visit<'_>,
) -> Option<Deduction> {
    position.geometry.blocks_first().find_map(|house| {
        let cell = position.geometry.cell(house, position.empty_places(house).sole()?);
        let placement = Candidate { cell, symbol: position.marks(cell).next()? };
        visit(Deduction::placing(technique, placement, Pattern::LastCell(house)))
    })
}

fn sole_place(position: &Position, visit: Visit<'_>) -> Option<Deduction> {
    position.geometry.blocks_first().find_map(|house| {
        position.places_by_symbol(house).iter().enumerate().find_map(|(rank, places)| {
            let cell = position.geometry.cell(house, places.sole()?);
            let placement = Candidate { cell, symbol: Symbol::new(rank) };
            visit(Deduction::placing(HIDDEN_SINGLE, placement, Pattern::HiddenSingle(house)))
        })
    })
}

fn naked(position: &Position, visit: Visit<'_>) -> Option<Deduction> {
    position.cells_with(1..=1).find_map(|cell| {
        let placement = Candidate { cell, symbol: position.marks(cell).next()? };
        visit(Deduction::placing(NAKED_SINGLE, placement, Pattern::NakedSingle))
    })
}
