//! Naked and hidden sets: n cells of a house that must hold n symbols.
//!
//! A naked set of n is a hidden set of the house's other empty cells, so each kind is looked for
//! only in houses where it is the smaller of the two.

use super::cover::find_set;
use super::technique::{Definition, Visit};
use super::{Deduction, Pattern, Position, Set, Technique};
use crate::puzzle::grid::{Candidate, House, Places, SymbolSet};

pub static DIRECT_HIDDEN_PAIR: Technique = Technique(&Definition {
    word: "direct-hidden-pair",
    name: "Direct Hidden Pair",
    idea: "Two digits take up the same two cells of a unit, which leaves a third digit one place there.",
    lesson: ".4.238...362.5.7..158...923...5.....58...4.6.214...5374.5......89.6..2.......5.7.",
    search: |search| search.visit(|position, visit| direct_hidden(position, 2, visit)),
});

pub static DIRECT_HIDDEN_TRIPLET: Technique = Technique(&Definition {
    word: "direct-hidden-triplet",
    name: "Direct Hidden Triplet",
    idea: "Three digits take up the same three cells of a unit, which leaves a fourth digit one place there.",
    lesson: "5..7.9.6367..5319.39..6..7..13976.....75....6.65328.1.739685241.8.137659156492...",
    search: |search| search.visit(|position, visit| direct_hidden(position, 3, visit)),
});

pub static NAKED_PAIR: Technique = Technique(&Definition {
    word: "naked-pair",
    name: "Naked Pair",
    idea: "Two cells of a unit have the same two candidates, so no other cell of the unit can have either.",
    lesson: ".1589..67.69.718.58743.....7.6.2.5.85.2..8...481.3....623987154947....8.158643792",
    search: |search| search.visit(|position, visit| naked(position, 2, visit)),
});

pub static HIDDEN_PAIR: Technique = Technique(&Definition {
    word: "hidden-pair",
    name: "Hidden Pair",
    idea: "Two digits have only the same two cells in a unit, so those cells can hold nothing else.",
    lesson: "1.3...84....1...3.9....3.16.149..3.7..7.1.598.9..3.1.4..9286471..13.5.8.2.8.91653",
    search: |search| search.visit(|position, visit| hidden(position, 2, visit)),
});

pub static NAKED_TRIPLET: Technique = Technique(&Definition {
    word: "naked-triplet",
    name: "Naked Triplet",
    idea: "Three cells of a unit have only three candidates between them, so no other cell of the unit can have any of the three.",
    lesson: "5..9168749..758326768234159.8.5972.327936148535.842.9....1.95.....4.5.3...56.3..8",
    search: |search| search.visit(|position, visit| naked(position, 3, visit)),
});

pub static HIDDEN_TRIPLET: Technique = Technique(&Definition {
    word: "hidden-triplet",
    name: "Hidden Triplet",
    idea: "Three digits have only three cells between them in a unit, so those cells can hold nothing else.",
    lesson: "..53.......76.5832.3..9.756..4.581.35....368.38..61..57...39..82.....3....3.2.5..",
    search: |search| search.visit(|position, visit| hidden(position, 3, visit)),
});

pub static NAKED_QUAD: Technique = Technique(&Definition {
    word: "naked-quad",
    name: "Naked Quad",
    idea: "Four cells of a unit have only four candidates between them, so no other cell of the unit can have any of the four.",
    lesson: "673.85.....8...7.6214697...3.7...852.823..............8......1.421...6..7.5..49..",
    search: |search| search.visit(|position, visit| naked(position, 4, visit)),
});

pub static HIDDEN_QUAD: Technique = Technique(&Definition {
    word: "hidden-quad",
    name: "Hidden Quad",
    idea: "Four digits have only four cells between them in a unit, so those cells can hold nothing else.",
    lesson: ".5613879...956...1.1...2...582.....63.....12...1.......25..6.486.....5......45...",
    search: |search| search.visit(|position, visit| hidden(position, 4, visit)),
});

pub(super) fn set_at(position: &Position, house: House, places: u32, symbols: u32) -> Set {
    let cells = position.geometry.cells_at(house, Places(places)).collect();
    Set { house, cells, symbols: SymbolSet::of_bits(symbols) }
}

fn houses_with(position: &Position, fewest_empty: usize) -> impl Iterator<Item = House> {
    let houses = position.geometry.blocks_first();
    houses.filter(move |&house| position.empty_places(house).size() >= fewest_empty)
}

pub(super) fn naked(position: &Position, count: usize, visit: Visit<'_>) -> Option<Deduction> {
    let technique = [NAKED_PAIR, NAKED_TRIPLET, NAKED_QUAD][count - 2];
    let geometry = &*position.geometry;
    houses_with(position, 2 * count).find_map(|house| {
        let masks = geometry.cells(house).map(|cell| position.marks(cell).bits());
        find_set(masks, count, |places, symbols| {
            let others = geometry.cells_at(house, position.empty_places(house) - Places(places));
            let eliminations = position.among(others, SymbolSet::of_bits(symbols));
            let pattern = || Pattern::NakedSet(set_at(position, house, places, symbols));
            visit(Deduction::removing(technique, eliminations, pattern)?)
        })
    })
}

/// `accept` gets the house, the set's places and its symbols.
fn find_hidden(
    position: &Position,
    count: usize,
    fewest_empty: usize,
    mut accept: impl FnMut(House, u32, u32) -> Option<Deduction>,
) -> Option<Deduction> {
    houses_with(position, fewest_empty).find_map(|house| {
        let masks = position.places_by_symbol(house).iter().map(|places| places.0);
        find_set(masks, count, |symbols, places| accept(house, places, symbols))
    })
}

pub(super) fn hidden(position: &Position, count: usize, visit: Visit<'_>) -> Option<Deduction> {
    let technique = [HIDDEN_PAIR, HIDDEN_TRIPLET, HIDDEN_QUAD][count - 2];
    find_hidden(position, count, 2 * count + 1, |house, places, symbols| {
        let cells = position.geometry.cells_at(house, Places(places));
        let eliminations = position.besides(cells, SymbolSet::of_bits(symbols));
        let pattern = || Pattern::HiddenSet(set_at(position, house, places, symbols));
        visit(Deduction::removing(technique, eliminations, pattern)?)
    })
}

/// The hidden single that a hidden set would leave in its own house.
fn direct_hidden(position: &Position, count: usize, visit: Visit<'_>) -> Option<Deduction> {
    let technique = [DIRECT_HIDDEN_PAIR, DIRECT_HIDDEN_TRIPLET][count - 2];
    find_hidden(position, count, count + 1, |house, places, symbols| {
        (position.size().symbols() - SymbolSet::of_bits(symbols)).find_map(|symbol| {
            let own = position.places(house, symbol);
            let place = (own - Places(places)).sole().filter(|_| own.size() >= 2)?;
            let placement = Candidate { cell: position.geometry.cell(house, place), symbol };
            let pattern = Pattern::HiddenSet(set_at(position, house, places, symbols));
            visit(Deduction::placing(technique, placement, pattern))
        })
    })
}
