//! The plain techniques that players name or use differently from Sudoku Explainer.

use crate::puzzle::grid::{Candidate, Cell, CellSet, SymbolSet};
use crate::puzzle::techniques::cover::find_set;
use crate::puzzle::techniques::subsets::{self, set_at};
use crate::puzzle::techniques::technique::{Definition, Visit};
use crate::puzzle::techniques::{
    Deduction, Pattern, Position, Technique, Uniqueness, Variant, bug, singles,
};

pub static FULL_HOUSE: Technique = Technique(&Definition {
    word: "full-house",
    name: "Full House",
    idea: "A row, a column or a block has one empty cell, which gets the digit that is missing.",
    lesson: "..7....621..68.947.96.74.3..84..7..33....82.45.......96..72.4....8.537267.5846391",
    search: |search| {
        search.visit(|position, visit| singles::last_cell(position, FULL_HOUSE, visit))
    },
});

pub static LOCKED_PAIR: Technique = Technique(&Definition {
    word: "locked-pair",
    name: "Locked Pair",
    idea: "A naked pair where a block meets a line: its two digits go from the rest of both.",
    lesson: "1...3....6.2.4793137.21....4...7.56.726.5....538.....99.3781..48473..19.2...94387",
    search: |search| search.visit(|position, visit| naked(position, LOCKED_PAIR, 2, visit)),
});

pub static LOCKED_TRIPLE: Technique = Technique(&Definition {
    word: "locked-triple",
    name: "Locked Triple",
    idea: "A naked triple where a block meets a line: its three digits go from the rest of both.",
    lesson: "6.....7.47.4.8.5365..7469.2.7....645.68.3.1.74.56173.8.47.5.869.5..69471..6.7.253",
    search: |search| search.visit(|position, visit| naked(position, LOCKED_TRIPLE, 3, visit)),
});

pub static NAKED_PAIR: Technique = Technique(&Definition {
    search: |search| search.visit(|position, visit| naked(position, NAKED_PAIR, 2, visit)),
    ..*subsets::NAKED_PAIR.0
});

pub static NAKED_TRIPLE: Technique = Technique(&Definition {
    name: "Naked Triple",
    search: |search| search.visit(|position, visit| naked(position, NAKED_TRIPLE, 3, visit)),
    ..*subsets::NAKED_TRIPLET.0
});

pub static NAKED_QUAD: Technique = Technique(&Definition {
    search: |search| search.visit(|position, visit| naked(position, NAKED_QUAD, 4, visit)),
    ..*subsets::NAKED_QUAD.0
});

pub static HIDDEN_TRIPLE: Technique = Technique(&Definition {
    name: "Hidden Triple",
    search: |search| {
        search.visit(|position, visit| {
            subsets::hidden(position, 3, &mut |own| {
                visit(Deduction { technique: HIDDEN_TRIPLE, ..own })
            })
        })
    },
    ..*subsets::HIDDEN_TRIPLET.0
});

pub static BUG_PLUS_1: Technique = Technique(&Definition {
    word: "bug-plus-1",
    name: "BUG+1",
    idea: "If every cell had two candidates, and every digit two places in each unit, there would be no solution or two. When one candidate is all that prevents this, it is true.",
    lesson: "3251947869786531421468275..531976428697482315284315967.1376.25..6253.8...5924.6..",
    search: |search| search.visit(bug_plus_one),
});

/// A naked set, which removes its symbols from every house that it lies in.
fn naked(
    position: &Position,
    technique: Technique,
    count: usize,
    visit: Visit<'_>,
) -> Option<Deduction> {
    let geometry = &*position.geometry;
    let houses_to_change = 1 + usize::from([LOCKED_PAIR, LOCKED_TRIPLE].contains(&technique));
    geometry.blocks_first().filter(|&house| position.empty_places(house).size() > count).find_map(
        |house| {
            let masks = geometry.cells(house).map(|cell| position.marks(cell).bits());
            find_set(masks, count, |places, symbols| {
                let set = set_at(position, house, places, symbols);
                let (eliminations, changed) = used_up(position, &set.cells, set.symbols);
                let eliminations = (changed >= houses_to_change).then_some(eliminations)?;
                visit(Deduction::removing(technique, eliminations, || Pattern::NakedSet(set))?)
            })
        },
    )
}

/// What goes if the cells hold all the symbols, and from how many houses.
pub fn used_up(position: &Position, cells: &[Cell], symbols: SymbolSet) -> (Vec<Candidate>, usize) {
    let (geometry, own) = (&*position.geometry, CellSet::from_iter(cells.iter().copied()));
    let (mut losers, mut changed) = (CellSet::default(), 0);
    for house in geometry.all_houses_of(cells[0]) {
        if cells.iter().all(|&cell| geometry.has(house, cell)) {
            let holders =
                CellSet::from_iter(symbols.flat_map(|symbol| position.holders(house, symbol)));
            changed += usize::from(!(holders - own - losers).is_empty());
            losers = losers | (holders - own);
        }
    }
    (position.among(losers, symbols), changed)
}

fn bug_plus_one(position: &Position, visit: Visit<'_>) -> Option<Deduction> {
    let extras = position.cells_with(3..).nth(1).map_or_else(|| bug::extras(position), |_| None)?;
    let [extra] = extras[..] else { return None };
    visit(Deduction::placing(
        BUG_PLUS_1,
        extra,
        Pattern::Bug(Uniqueness { extras, variant: Variant::OneCell }),
    ))
}
