//! Cells that can be filled at once.

use super::{Pattern, Position, Step, Technique};
use crate::puzzle::grid::{Candidate, HouseKind, Symbol};

pub fn last_cell(position: &Position) -> Option<Step> {
    position.geometry.blocks_first().find_map(|house| {
        let cell = position.geometry.cell(house, position.empty_places(house).sole()?);
        let placement = Candidate { cell, symbol: position.marks(cell).next()? };
        Some(Step::placing(Technique::HiddenSingle, placement, Pattern::LastCell(house)))
    })
}

pub fn hidden_in_block(position: &Position) -> Option<Step> {
    hidden(position, &[HouseKind::Block]).map(|step| step.harder_by(2))
}

pub fn hidden_in_line(position: &Position) -> Option<Step> {
    hidden(position, &[HouseKind::Column, HouseKind::Row]).map(|step| step.harder_by(5))
}

fn hidden(position: &Position, kinds: &[HouseKind]) -> Option<Step> {
    position.geometry.houses(kinds).find_map(|house| {
        let mut places = position.places_by_symbol(house).iter().enumerate();
        let (rank, place) = places.find_map(|(rank, places)| Some((rank, places.sole()?)))?;
        let placement =
            Candidate { cell: position.geometry.cell(house, place), symbol: Symbol::new(rank) };
        Some(Step::placing(Technique::HiddenSingle, placement, Pattern::HiddenSingle(house)))
    })
}

pub fn naked(position: &Position) -> Option<Step> {
    let cell = position.empty_cells().find(|&cell| position.marks(cell).size() == 1)?;
    let placement = Candidate { cell, symbol: position.marks(cell).next()? };
    Some(Step::placing(Technique::NakedSingle, placement, Pattern::NakedSingle))
}
