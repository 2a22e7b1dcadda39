//! Pointing and claiming: a symbol whose places in one house all lie in another.

use super::{Pattern, Position, Step, Technique, Visit};
use crate::puzzle::grid::{Candidate, House, HouseKind, Symbol, SymbolSet};

/// The kinds of the source and the target, in the order of the scan.
type Directions = [(HouseKind, HouseKind); 2];

const POINTING: Directions =
    [(HouseKind::Block, HouseKind::Column), (HouseKind::Block, HouseKind::Row)];
const CLAIMING: Directions =
    [(HouseKind::Column, HouseKind::Block), (HouseKind::Row, HouseKind::Block)];

fn directions(technique: Technique) -> Directions {
    if matches!(technique, Technique::Pointing | Technique::DirectPointing) {
        POINTING
    } else {
        CLAIMING
    }
}

fn find_lock<T>(
    position: &Position,
    technique: Technique,
    mut accept: impl FnMut(Symbol, House, House) -> Option<T>,
) -> Option<T> {
    let (geometry, block_side) = (position.geometry, position.size().block_side());
    let run = (1u16 << block_side) - 1;
    let stride = (0..block_side).fold(0u16, |bits, row| bits | 1 << (row * block_side));
    for (source_kind, target_kind) in directions(technique) {
        for source in geometry.houses(&[source_kind]) {
            for part in 0..block_side {
                let overlap = if target_kind == HouseKind::Column {
                    stride << part
                } else {
                    run << (part * block_side)
                };
                let target = geometry.house_of(
                    geometry.cell(source, overlap.trailing_zeros() as usize),
                    target_kind,
                );
                let is_locked =
                    |places: u16| (places & !overlap == 0) & (places & places.wrapping_sub(1) != 0);
                let by_symbol = (0..).zip(position.places_by_symbol(source));
                let locked = by_symbol.fold(0, |bits, (rank, places): (u32, _)| {
                    bits | u16::from(is_locked(places.0)) << rank
                });
                if let Some(found) =
                    SymbolSet::of_bits(locked).find_map(|symbol| accept(symbol, source, target))
                {
                    return Some(found);
                }
            }
        }
    }
    None
}

/// `technique` is pointing or claiming.
pub fn locked(position: &Position, technique: Technique, visit: Visit<'_>) -> Option<Step> {
    find_lock(position, technique, |symbol, source, target| {
        // Most often the two houses have just the same places for it.
        if position.places(target, symbol).size() == position.places(source, symbol).size() {
            return None;
        }
        let eliminations =
            position.holders(target, symbol).filter(|&cell| !position.geometry.has(source, cell));
        let pattern = || Pattern::Locked { symbol, source, target, revealed: None };
        visit(Step::removing(technique, position.among(eliminations, symbol.into()), pattern)?)
    })
}

/// The hidden single that a pointing or claiming would leave in a house beside its source.
pub fn direct(position: &Position, technique: Technique) -> Option<Step> {
    let geometry = position.geometry;
    find_lock(position, technique, |symbol, source, target| {
        let crossed =
            position.holders(target, symbol).map(|cell| geometry.house_of(cell, source.kind()));
        crossed.filter(|&other| other != source).find_map(|other| {
            let mut outside =
                position.holders(other, symbol).filter(|&cell| !geometry.has(target, cell));
            let cell = outside.next().filter(|_| outside.next().is_none())?;
            let pattern = Pattern::Locked { symbol, source, target, revealed: Some(other) };
            Some(Step::placing(technique, Candidate { cell, symbol }, pattern))
        })
    })
}
