//! Aligned exclusion: what two or three cells can hold together, without emptying a cell that
//! sees them all.

use super::technique::{Definition, Search, Searched};
use super::{Deduction, Pattern, Position, Technique};
use crate::puzzle::grid::{Cell, CellSet, House, Symbol, SymbolSet};
use crate::support::bits::BitSet;

pub static ALIGNED_PAIR: Technique = Technique(&Definition {
    word: "aligned-pair-exclusion",
    name: "Aligned Pair Exclusion",
    idea: "List what two cells could hold together, and strike each pair that would leave a cell they both see with nothing. A candidate that is in no pair any more goes.",
    lesson: "..9...625..3..5....7....9839..1.234.467538192312...........4.3..312.7.......8....",
    search: |search| search.where_changed(|search, cells, _| aligned(search, 2, cells)),
});

pub static ALIGNED_TRIPLET: Technique = Technique(&Definition {
    word: "aligned-triplet-exclusion",
    name: "Aligned Triplet Exclusion",
    idea: "List what three cells could hold together, and strike each choice that would leave a cell they all see with nothing. A candidate that is in no choice any more goes.",
    lesson: "..95.1824...4693.5.5482..69..6384..7.4.15.69..1..9.4....2.48..1.8.9.5.4.4.521.98.",
    search: |search| search.where_changed(|search, cells, _| aligned(search, 3, cells)),
});

/// Only patterns with a `changed` cell are looked at.
fn aligned(search: &Search<'_>, count: usize, changed: CellSet) -> Searched {
    // Sets of cells go by the numbers of these, so that one word will do on a 9×9 grid.
    let open = Vec::from_iter(search.position.cells_with(2..));
    match open.len() {
        ..=64 => among::<1>(search, &open, count, changed),
        65..=192 => among::<3>(search, &open, count, changed),
        _ => among::<{ CellSet::WORDS }>(search, &open, count, changed),
    }
}

/// For each of the cells, the numbers of those that it sees.
fn peers_among<const WORDS: usize>(position: &Position, cells: &[Cell]) -> Vec<BitSet<WORDS>> {
    let (geometry, mut in_houses) = (&*position.geometry, [BitSet::default(); House::COUNT]);
    for (number, &cell) in cells.iter().enumerate() {
        geometry.houses_of(cell).iter().for_each(|own| in_houses[own.index()].insert(number));
    }
    let peers = |(number, &cell): (usize, &Cell)| {
        if position.has_constraints() {
            return (0..cells.len()).filter(|&own| geometry.sees(cell, cells[own])).collect();
        }
        let [block, row, column] = geometry.houses_of(cell).map(|own| in_houses[own.index()]);
        (block | row | column) - BitSet::from_iter([number])
    };
    cells.iter().enumerate().map(peers).collect()
}

fn among<const WORDS: usize>(
    search: &Search<'_>,
    open: &[Cell],
    count: usize,
    changed: CellSet,
) -> Searched {
    let (position, geometry) = (search.position, &*search.position.geometry);
    let (peers, numbers) = (peers_among::<WORDS>(position, open), 0..open.len());
    let small: BitSet<WORDS> =
        numbers.clone().filter(|&own| position.marks(open[own]).size() <= count).collect();
    let changed: BitSet<WORDS> =
        numbers.clone().filter(|&own| changed.contains(open[own])).collect();
    let exclude = |base: &[Cell], excluders: BitSet<WORDS>| {
        excluders
            .has_at_least_two()
            .then(|| search.offer(exclude(position, base, excluders.map(|own| open[own]))?))?
    };
    // Each possible base cell, with its excluders: the small cells that it sees.
    let bases = numbers.map(|own| (own, peers[own] & small));
    let bases = Vec::from_iter(bases.filter(|(_, own)| own.has_at_least_two()));
    for (place, &(later, of_later)) in bases.iter().enumerate() {
        search.budget.check()?;
        for &(earlier, of_earlier) in &bases[..place] {
            let (common, [one, other]) = (of_earlier & of_later, [open[earlier], open[later]]);
            if !common.has_at_least_two() {
                continue;
            }
            // A new pattern has a changed cell in its base or among its excluders.
            let base_has_changed = changed.contains(earlier) || changed.contains(later);
            let is_new =
                |excluders: BitSet<WORDS>| base_has_changed || !(excluders & changed).is_empty();
            let may_be_new = is_new(common);
            let step = if count == 2 {
                may_be_new.then(|| exclude(&[one, other], common)).flatten()
            } else {
                let beside = (of_earlier | of_later) - [earlier, later].into_iter().collect();
                // The third must see two of the common excluders.
                let (mut once, mut twice) = (BitSet::default(), BitSet::default());
                for seen in common.map(|excluder| peers[excluder]) {
                    (once, twice) = (once | seen, twice | (once & seen));
                }
                let thirds = twice & if may_be_new { beside } else { beside & changed };
                let steps = thirds.filter_map(|third| {
                    let (base, common) = ([one, other, open[third]], common & peers[third]);
                    let may_be_new = changed.contains(third) || is_new(common);
                    Some((open[third], may_be_new.then(|| exclude(&base, common))??))
                });
                let scan = || geometry.ordered_peers(one).chain(geometry.ordered_peers(other));
                let first = steps.min_by_key(|(third, _)| scan().position(|cell| cell == *third));
                first.map(|(_, step)| step)
            };
            if step.is_some() {
                return Ok(step);
            }
        }
    }
    Ok(None)
}

fn exclude(
    position: &Position,
    base: &[Cell],
    excluders: impl Iterator<Item = Cell> + Clone,
) -> Option<Deduction> {
    // Only a cell whose candidates the base has can be emptied, and without one nothing goes.
    let held = base.iter().fold(SymbolSet::EMPTY, |held, &cell| held | position.marks(cell));
    let excluders = excluders.filter(|&cell| (position.marks(cell) - held).is_empty());
    let (mut needs, mut count) = ([SymbolSet::EMPTY; 32], 0);
    for (need, cell) in needs.iter_mut().zip(excluders.clone()) {
        (*need, count) = (position.marks(cell), count + 1);
    }
    if count == 0 {
        return None;
    }
    let cells = base.iter().zip(possible_symbols(position, base, &needs[..count]));
    let losing = cells.filter(|&(&cell, possible)| position.marks(cell) != possible);
    losing.clone().next()?;
    let eliminations = losing.flat_map(|(&cell, possible)| position.besides([cell], possible));
    let technique = if base.len() == 2 { ALIGNED_PAIR } else { ALIGNED_TRIPLET };
    let pattern = || Pattern::Aligned { base: base.to_vec(), excluders: excluders.collect() };
    Deduction::removing(technique, eliminations.collect(), pattern)
}

/// For each base cell, its symbols in the choices that use up none of the `needs`.
fn possible_symbols(position: &Position, base: &[Cell], needs: &[SymbolSet]) -> [SymbolSet; 3] {
    let last = base.len() - 1;
    let sees = |one: usize, other: usize| position.geometry.sees(base[one], base[other]);
    let shared = |one: usize, other: usize, symbol: Symbol| {
        if sees(one, other) { symbol.into() } else { SymbolSet::EMPTY }
    };
    let beside_first = |other: usize, first| position.marks(base[other]) - shared(0, other, first);
    let mut possible = [SymbolSet::EMPTY; 3];
    for first in position.marks(base[0]) {
        // For a pair, the first cell stands in for the middle one too.
        let seconds = if last == 1 { first.into() } else { beside_first(1, first) };
        for second in seconds {
            let mut open = beside_first(last, first) - shared(last - 1, last, second);
            for &need in needs {
                // The last cell may not take a need's only symbol, and nothing will do if none is
                // left. A branch here would be mispredicted.
                let left = (need - first.into() - second.into()).bits();
                let is_single = u32::from(left & left.wrapping_sub(1) == 0).wrapping_neg();
                open = open
                    - SymbolSet::of_bits(left & is_single | u32::from(left == 0).wrapping_neg());
            }
            if !open.is_empty() {
                possible[0].insert(first);
                possible[last - 1].insert(second);
                possible[last] = possible[last] | open;
            }
        }
    }
    possible
}

/// Each way to give the base cells one of their candidates each.
pub fn choices(position: &Position, base: &[Cell]) -> Vec<Vec<Symbol>> {
    let Some((&last, others)) = base.split_last() else { return vec![Vec::new()] };
    let longer = |start: Vec<_>| position.marks(last).map(move |own| [&start[..], &[own]].concat());
    choices(position, others).into_iter().flat_map(longer).collect()
}

/// Whether the choice has a symbol in two cells that see each other.
pub fn repeats(position: &Position, base: &[Cell], choice: &[Symbol]) -> bool {
    let clash = |one: usize, other: usize| {
        choice[one] == choice[other] && position.geometry.sees(base[one], base[other])
    };
    (1..base.len()).any(|one| (0..one).any(|other| clash(one, other)))
}
