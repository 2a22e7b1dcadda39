//! What follows from all the ways to fill the cells of one rule.

use super::search::easiest;
use super::ways::Ways;
use super::{Finding, Group, Origin};
use crate::puzzle::grid::{Cell, SymbolSet};
use crate::puzzle::rules::Constraint;
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{Deduction, Position, Technique};

pub static COMBINATIONS: Technique = Technique(&Definition {
    word: "combinations",
    name: "Combinations",
    idea: "Only a few sets of different digits make a cage's sum. A candidate goes if none of them can be arranged with it.",
    lesson: ".......26..4.4.5......3.16..........; cage 8 r3c1 r3c2 r4c2",
    search: combinations,
});

pub static REQUIRED_DIGIT: Technique = Technique(&Definition {
    word: "required-digit",
    name: "Required Digit",
    idea: "Every way to fill a cage, a line or a mark has some digit. A cell that sees all its places there cannot have it.",
    lesson: ".......2...3....6..4........4.......; diagonal; cage 13 r2c1 r2c2 r1c2",
    search: |search| by_size(search, REQUIRED_DIGIT, required),
});

pub static ARRANGEMENTS: Technique = Technique(&Definition {
    word: "arrangements",
    name: "Arrangements",
    idea: "Try the ways to fill a rule's cells, with no repeat among those that see each other. A candidate that is in none of them goes.",
    lesson: "4.6.........2.......................; diagonal; arrow r1c4 r2c3; arrow r5c2 r5c3 r5c4",
    search: |search| by_size(search, ARRANGEMENTS, impossible),
});

/// A cage with more combinations is left to `ARRANGEMENTS`.
const FEW: usize = 6;

type Find = fn(&Position, Technique, Origin, &Constraint) -> Option<Deduction>;

fn combinations(search: &mut Search<'_>) -> Searched {
    let position = search.position;
    let cost = |own: &Constraint| {
        let count = Ways::new(position, own)?.combination_count().filter(|&own| own <= FEW)?;
        Some(count * position.empty_among(own.cells()).count())
    };
    let find = |rule, own: &Constraint| impossible(position, COMBINATIONS, Origin::Rule(rule), own);
    easiest(search, position.constraints(), &cost, &find)
}

fn by_size(search: &mut Search<'_>, technique: Technique, find: Find) -> Searched {
    let position = search.position;
    let cost = |own: &Constraint| effort(position, own);
    let find = |rule, own: &Constraint| find(position, technique, Origin::Rule(rule), own);
    easiest(search, position.constraints(), &cost, &find)
}

/// The order in which to try constraints. Houses have techniques of their own.
fn effort(position: &Position, constraint: &Constraint) -> Option<usize> {
    let open = position.empty_among(constraint.cells()).count();
    match constraint.distinct_cells() {
        Some(cells) if cells.len() == position.size().side() => None,
        // A cage's sum comes before the mere fact that its cells differ.
        distinct => Some(2 * open + usize::from(distinct.is_some())),
    }
}

/// Removes the candidates that are in no way to fill the cells.
pub fn impossible(
    position: &Position,
    technique: Technique,
    origin: Origin,
    constraint: &Constraint,
) -> Option<Deduction> {
    let mut ways = Ways::new(position, constraint)?;
    let eliminations = position.beyond(constraint.cells(), &ways.possible());
    let pattern =
        || Group::new(position, origin, constraint).showing(Finding::Ways(ways.listing()));
    Deduction::removing(technique, eliminations, pattern)
}

/// Removes a symbol that the cells must hold from those that see all its places.
pub fn required(
    position: &Position,
    technique: Technique,
    origin: Origin,
    constraint: &Constraint,
) -> Option<Deduction> {
    let (mut ways, cells) = (Ways::new(position, constraint)?, constraint.cells());
    let mut symbols: SymbolSet = cells.iter().flat_map(|&cell| position.marks(cell)).collect();
    let (symbol, eliminations) = symbols.find_map(|symbol| {
        let has_it = |cell: &Cell| position.marks(*cell).contains(symbol);
        let holders = Vec::from_iter(cells.iter().copied().filter(has_it));
        let seeing = position.among(position.geometry.common_peers(&holders), symbol.into());
        (!seeing.is_empty() && ways.all_have(symbol)).then_some((symbol, seeing))
    })?;
    let finding = Finding::Required(symbol, ways.listing());
    let pattern = || Group::new(position, origin, constraint).showing(finding);
    Deduction::removing(technique, eliminations, pattern)
}
