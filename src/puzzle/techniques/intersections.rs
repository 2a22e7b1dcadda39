//! Pointing and claiming: a symbol whose places in one house all lie in another.

use super::technique::{Definition, Visit};
use super::{Deduction, Pattern, Position, Technique};
use crate::puzzle::grid::{Candidate, Cell, House, Intersection, Symbol, SymbolSet};

pub static DIRECT_POINTING: Technique = Technique(&Definition {
    word: "direct-pointing",
    name: "Direct Pointing",
    idea: "A block has a digit only on one line, which leaves another block on that line one place for it.",
    lesson: "...8.6.41.82314..6164..9.385...48.9...85..3.44.71.38...4..82....7....48.8..43....",
    search: |search| search.visit(|position, visit| direct(position, DIRECT_POINTING, visit)),
});

pub static DIRECT_CLAIMING: Technique = Technique(&Definition {
    word: "direct-claiming",
    name: "Direct Claiming",
    idea: "A line has a digit only in one block, which leaves another line through that block one place for it. A direct pointing always comes with it, and is taken first.",
    lesson: "...8.6.41.82314..6164..9.385...48.9...85..3.44.71.38...4..82....7....48.8..43....",
    search: |search| search.visit(|position, visit| direct(position, DIRECT_CLAIMING, visit)),
});

pub static POINTING: Technique = Technique(&Definition {
    word: "pointing",
    name: "Pointing",
    idea: "A block has a digit only on one line, so the rest of that line cannot have it.",
    lesson: "7...895...945..2878.57....9..72389619..1748..2186957.....8.73........4......5....",
    search: |search| search.visit(|position, visit| locked(position, POINTING, visit)),
});

pub static CLAIMING: Technique = Technique(&Definition {
    word: "claiming",
    name: "Claiming",
    idea: "A line has a digit only in one block, so the rest of that block cannot have it.",
    lesson: "71423...6693..5.728256...4.5....12..3.....98.9........4.9....2813.852...2.8.6..1.",
    search: |search| search.visit(|position, visit| locked(position, CLAIMING, visit)),
});

pub static INTERSECTION: Technique = Technique(&Definition {
    word: "intersection",
    name: "Intersection",
    idea: "Pointing or claiming with a unit that a rule adds, such as a diagonal: one unit has a digit only where it meets another, so the rest of that other cannot have it.",
    lesson: "........3...314..2...........5......; diagonal",
    search: |search| search.visit(|position, visit| locked(position, INTERSECTION, visit)),
});

fn find_lock<T>(
    position: &Position,
    technique: Technique,
    mut accept: impl FnMut(Symbol, House, House) -> Option<T>,
) -> Option<T> {
    let [from_blocks, from_lines, extra] = position.geometry.intersections();
    let intersections = match technique {
        _ if technique == POINTING || technique == DIRECT_POINTING => from_blocks,
        _ if technique == INTERSECTION => extra,
        _ => from_lines,
    };
    intersections.iter().find_map(|&Intersection { source, target, places }| {
        if (position.empty_places(source) & places).size() < 2 {
            return None;
        }
        let is_locked = |own: u32| (own & !places.0 == 0) & (own & own.wrapping_sub(1) != 0);
        let by_symbol = (0..).zip(position.places_by_symbol(source));
        let locked = by_symbol
            .fold(0, |bits, (rank, own): (u32, _)| bits | u32::from(is_locked(own.0)) << rank);
        SymbolSet::of_bits(locked).find_map(|symbol| accept(symbol, source, target))
    })
}

/// `technique` is one of the three that are not direct.
pub fn locked(position: &Position, technique: Technique, visit: Visit<'_>) -> Option<Deduction> {
    find_lock(position, technique, |symbol, source, target| {
        // Most often the two houses have just the same places for it.
        if position.places(target, symbol).size() == position.places(source, symbol).size() {
            return None;
        }
        let outside = position.outside(target, source, symbol);
        let pattern = || Pattern::Locked { symbol, source, target, revealed: None };
        visit(Deduction::removing(technique, position.among(outside, symbol.into()), pattern)?)
    })
}

/// The hidden single that a pointing or claiming would leave in a house beside its source.
fn direct(position: &Position, technique: Technique, visit: Visit<'_>) -> Option<Deduction> {
    find_lock(position, technique, |symbol, source, target| {
        let beside = |cell: Cell| position.geometry.house_of(cell, source.kind());
        let crossed = position.holders(target, symbol).map(beside);
        crossed.filter(|&other| other != source).find_map(|other| {
            let mut outside = position.outside(other, target, symbol);
            let cell = outside.next().filter(|_| outside.next().is_none())?;
            let pattern = Pattern::Locked { symbol, source, target, revealed: Some(other) };
            visit(Deduction::placing(technique, Candidate { cell, symbol }, pattern))
        })
    })
}
