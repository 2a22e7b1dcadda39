//! Naked and hidden sets: n cells of a house that must hold n symbols.
//!
//! A naked set of n is a hidden set of the house's other empty cells, so each kind is looked for
//! only in houses where it is the smaller of the two.

use super::cover::{find_cover, if_within};
use super::step::Set;
use super::{Pattern, Position, Step, Technique, Visit};
use crate::puzzle::grid::{Candidate, Cell, House, Places, SymbolSet};
use crate::support::bits::ones;

/// A mask for each place of the house, or 0 for a cell that `mask_of` leaves out.
pub fn cell_masks(position: &Position, house: House, mask_of: impl Fn(Cell) -> u16) -> [u16; 16] {
    let mut masks = [0; 16];
    ones(position.empty_places(house).0)
        .for_each(|place| masks[place] = mask_of(position.geometry.cell(house, place)));
    masks
}

pub fn set_at(position: &Position, house: House, places: u16, symbols: u16) -> Set {
    Set {
        house,
        cells: position.geometry.cells_at(house, Places(places)).collect(),
        symbols: SymbolSet::of_bits(symbols),
    }
}

pub fn naked(position: &Position, count: usize, visit: Visit<'_>) -> Option<Step> {
    let technique =
        [Technique::NakedPair, Technique::NakedTriplet, Technique::NakedQuad][count - 2];
    let side = position.size().side();
    position
        .geometry
        .blocks_first()
        .filter(|&house| position.empty_places(house).size() >= 2 * count)
        .find_map(|house| {
            let masks =
                cell_masks(position, house, |cell| if_within(position.marks(cell).bits(), count));
            find_cover(&masks[..side], count, 0, count, &mut |places, symbols| {
                let others = position
                    .geometry
                    .cells_at(house, position.empty_places(house) - Places(places));
                let eliminations = position.among(others, SymbolSet::of_bits(symbols));
                visit(Step::removing(technique, eliminations, || {
                    Pattern::NakedSet(set_at(position, house, places, symbols))
                })?)
            })
        })
}

/// `accept` gets the house, the set's places and its symbols.
fn find_hidden(
    position: &Position,
    count: usize,
    fewest_empty: usize,
    mut accept: impl FnMut(House, u16, u16) -> Option<Step>,
) -> Option<Step> {
    position
        .geometry
        .blocks_first()
        .filter(|&house| position.empty_places(house).size() >= fewest_empty)
        .find_map(|house| {
            let (places, mut masks) = (position.places_by_symbol(house), [0; 16]);
            masks
                .iter_mut()
                .zip(places)
                .for_each(|(mask, places)| *mask = if_within(places.0, count));
            find_cover(&masks[..places.len()], count, 0, count, &mut |symbols, places| {
                accept(house, places, symbols)
            })
        })
}

pub fn hidden(position: &Position, count: usize, visit: Visit<'_>) -> Option<Step> {
    let technique =
        [Technique::HiddenPair, Technique::HiddenTriplet, Technique::HiddenQuad][count - 2];
    find_hidden(position, count, 2 * count + 1, |house, places, symbols| {
        let eliminations = position.besides(
            position.geometry.cells_at(house, Places(places)),
            SymbolSet::of_bits(symbols),
        );
        visit(Step::removing(technique, eliminations, || {
            Pattern::HiddenSet(set_at(position, house, places, symbols))
        })?)
    })
}

/// The hidden single that a hidden set would leave in its own house.
pub fn direct_hidden(position: &Position, count: usize) -> Option<Step> {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriplet][count - 2];
    find_hidden(position, count, count + 1, |house, places, symbols| {
        (position.size().symbols() - SymbolSet::of_bits(symbols)).find_map(|symbol| {
            let own = position.places(house, symbol);
            let place = (own - Places(places)).sole().filter(|_| own.size() >= 2)?;
            let placement = Candidate { cell: position.geometry.cell(house, place), symbol };
            Some(Step::placing(
                technique,
                placement,
                Pattern::HiddenSet(set_at(position, house, places, symbols)),
            ))
        })
    })
}
