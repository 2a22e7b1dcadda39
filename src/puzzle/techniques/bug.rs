//! The bivalue universal grave. It assumes that the grid has exactly one solution.
//!
//! If every empty cell has two candidates, and every symbol two places or none in each house,
//! then taking each cell's other candidate turns one solution into a second. So one of the
//! extras, the candidates beyond such a bug, is true.

use super::technique::{Definition, Visit};
use super::uniqueness::{naked_with, roofs_of};
use super::{Deduction, Pattern, Position, Technique, Uniqueness, Variant};
use crate::puzzle::grid::{Candidate, Cell, SymbolSet};
use crate::support::sort::sort_by_key;

pub static BUG: Technique = Technique(&Definition {
    word: "bug",
    name: "BUG",
    idea: "A bivalue universal grave: if every cell had two candidates, and every digit two places in each unit, there would be no solution or two. So one of the few candidates beyond that is true.",
    lesson: ".3.17.46.76.49..8..4.56..7.512639748386714592497825316829347651654281937173956824",
    search: |search| search.visit(bug),
});

fn bug(position: &Position, visit: Visit<'_>) -> Option<Deduction> {
    let extras = extras(position)?;
    let ((cells, symbols), geometry) = (roofs_of(&extras), &*position.geometry);
    let step = |variant: Variant, eliminations: Vec<Candidate>| {
        let pattern = || Pattern::Bug(Uniqueness { extras: extras.clone(), variant });
        Deduction::removing(BUG, eliminations, pattern)
    };
    if cells.len() <= 1 {
        return visit(step(Variant::OneCell, position.besides(cells, symbols))?);
    }
    let one_symbol = || {
        step(Variant::OneSymbol, position.among(geometry.common_peers(&cells), symbols))
            .filter(|_| symbols.size() == 1)
    };
    let confined = || {
        let [one, other] = cells[..] else { return None };
        let common = (position.marks(one) & position.marks(other)) - symbols;
        let symbol = common.into_iter().next().filter(|_| common.size() == 1)?;
        let house = geometry.shared_houses(&cells).next()?;
        let mut eliminations = position.besides([one, other], common);
        eliminations.retain(|candidate| !extras.contains(candidate));
        step(Variant::Confined(symbol, house), eliminations)
    };
    let naked = || {
        let houses = geometry.shared_houses(&cells);
        let mut sets = houses.flat_map(|house| (2..=6).map(move |count| (house, count)));
        let (variant, eliminations) = sets.find_map(|(house, count)| {
            naked_with(position, house, &cells, symbols, SymbolSet::EMPTY, count)
        })?;
        step(variant, eliminations).filter(|_| symbols.size() >= 2)
    };
    [one_symbol(), confined(), naked()].into_iter().flatten().find_map(visit)
}

/// The candidates without which the position is a bug, if the houses single them out.
pub(super) fn extras(position: &Position) -> Option<Vec<Candidate>> {
    // A second solution of the houses might break a rule.
    if position.has_constraints() {
        return None;
    }
    let everywhere = || {
        let houses = position.geometry.blocks_first();
        houses.flat_map(|house| position.size().symbols().map(move |symbol| (house, symbol)))
    };
    let is_even = |own: &Position, house, symbol| matches!(own.places(house, symbol).size(), 0 | 2);
    let is_crowded = |cell: &Cell| position.marks(*cell).size() >= 3;
    let mut extras = Vec::new();
    for (house, symbol) in everywhere().filter(|&(house, own)| !is_even(position, house, own)) {
        let mut crowded = position.holders(house, symbol).filter(is_crowded);
        let cell = crowded.next()?;
        extras.extend(crowded.next().is_none().then_some(Candidate { cell, symbol }));
    }
    sort_by_key(&mut extras, |&own| own);
    extras.dedup();
    let mut stripped = position.clone();
    extras.iter().for_each(|&extra| stripped.remove(extra));
    let is_bug = stripped.empty_cells().all(|cell| stripped.marks(cell).size() == 2)
        && everywhere().all(|(house, symbol)| is_even(&stripped, house, symbol));
    is_bug.then_some(extras)
}
