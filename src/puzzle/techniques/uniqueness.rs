//! What follows from knowing that one of a few extra candidates is true.

use super::cover::{Masks, find_cover, if_within};
use super::subsets::set_at;
use super::{Position, Variant};
use crate::puzzle::grid::{Candidate, Cell, House, Places, Symbol, SymbolSet};
use crate::support::bits::ones;

/// A variant, and what it removes.
pub type Found = (Variant, Vec<Candidate>);

/// The cells that have the extras, and the extras' symbols.
pub fn roofs_of(extras: &[Candidate]) -> (Vec<Cell>, SymbolSet) {
    let mut roofs: Vec<Cell> = extras.iter().map(|extra| extra.cell).collect();
    roofs.dedup();
    (roofs, extras.iter().map(|extra| extra.symbol).collect())
}

/// Every deduction from a loop of this pair.
pub fn deductions(position: &Position, pair: SymbolSet, extras: &[Candidate]) -> Vec<Found> {
    let ((roofs, symbols), geometry) = (roofs_of(extras), &*position.geometry);
    if roofs.len() <= 1 {
        return vec![(Variant::OneCell, position.among(roofs, pair))];
    }
    let mut found = Vec::new();
    if symbols.size() == 1 {
        found.push((Variant::OneSymbol, position.among(geometry.common_peers(&roofs), symbols)));
    }
    let [one, other] = roofs[..] else { return found };
    for count in (symbols.size()..=7).filter(|_| symbols.size() >= 2) {
        for house in geometry.shared_houses(&roofs) {
            let empty = position.empty_places(house).size();
            let on_both = position.marks(one) & position.marks(other) & symbols;
            if 2 * count <= empty {
                found.extend(naked_with(position, house, &roofs, symbols, on_both, count));
            }
            if 2 * count < empty {
                found.extend(hidden_with(position, house, [one, other], pair, count));
            }
        }
    }
    let confined = |symbol: Symbol| {
        let mut houses = geometry.shared_houses(&roofs);
        let house = houses.find(|&house| position.places(house, symbol).size() == 2)?;
        Some((Variant::Confined(symbol, house), position.among([one, other], pair - symbol.into())))
    };
    found.extend(pair.into_iter().find_map(confined));
    found
}

/// A naked set of `count` in which the roofs stand as one cell that holds the `extras`. The
/// scale takes it only if its other cells and `granted` have all of its symbols.
pub fn naked_with(
    position: &Position,
    house: House,
    roofs: &[Cell],
    extras: SymbolSet,
    granted: SymbolSet,
    count: usize,
) -> Option<Found> {
    let (geometry, mut masks) = (&*position.geometry, Masks::default());
    for (mask, cell) in masks.iter_mut().zip(geometry.cells(house)) {
        let marks = position.marks(cell).bits();
        *mask = if roofs.contains(&cell) { 0 } else { if_within(marks, count) };
    }
    find_cover(&masks, count - 1, extras.bits(), count, &mut |places, symbols| {
        let covered = ones(places).fold(granted.bits(), |covered, place| covered | masks[place]);
        let others = geometry.cells_at(house, position.empty_places(house) - Places(places));
        let others = others.filter(|cell| !roofs.contains(cell));
        let eliminations = position.among(others, SymbolSet::of_bits(symbols));
        (covered == symbols && !eliminations.is_empty())
            .then(|| (Variant::Naked(set_at(position, house, places, symbols)), eliminations))
    })
}

/// A hidden set of the pair and `count - 2` more symbols, in which the roofs stand as one place.
fn hidden_with(
    position: &Position,
    house: House,
    roofs: [Cell; 2],
    pair: SymbolSet,
    count: usize,
) -> Option<Found> {
    let [first, second] = roofs.map(|at| position.geometry.places_of(at)[house.kind() as usize].1);
    let others = position.size().symbols() - position.marks(roofs[0]) - position.marks(roofs[1]);
    let mut masks = Masks::default();
    others.for_each(|symbol| masks[symbol.rank()] = position.places(house, symbol).0);
    let of_pair = pair.fold(Places(0), |all, symbol| all | position.places(house, symbol)) - second;
    find_cover(&masks, count - 2, of_pair.0, count, &mut |symbols, places| {
        let set = set_at(position, house, (Places(places) - first).0, symbols | pair.bits());
        let eliminations = position.besides(set.cells.iter().copied(), set.symbols);
        (!eliminations.is_empty()).then_some((Variant::Hidden(set), eliminations))
    })
}
