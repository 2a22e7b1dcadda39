use std::cmp::Ordering;

use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "The digits in a circle stand in the cells around it.",
    takes: Takes::Symbols,
    place: Place::Cells(1),
    refusal: |rule, _| {
        let (symbols, cells) = (rule.symbols().len(), rule.cells().len());
        (!(1..=cells).contains(&symbols)).then(|| {
            format!("`quadruple` takes 1 to {cells} symbols for these cells, not {symbols}")
        })
    },
    breach,
    constraints: |rule, _| {
        let symbols = rule.symbols().to_vec();
        vec![Constraint::other(rule.cells(), move |marks| narrow(marks, &symbols))]
    },
    ..Definition::USUAL
};

fn breach(rule: &Rule, filled: &Filled<'_>) -> Option<Vec<Cell>> {
    let (cells, mut missing) = (filled.among(rule.cells()), rule.symbols().to_vec());
    for &cell in &cells {
        if let Some(place) =
            missing.iter().position(|own| Some(own.number()) == filled.number(cell))
        {
            missing.remove(place);
        }
    }
    (cells.len() + missing.len() > rule.cells().len()).then_some(cells)
}

/// A symbol with no place to spare takes those that it has, and so do all the symbols together.
fn narrow(marks: &mut [SymbolSet], symbols: &[Symbol]) {
    let all = SymbolSet::from_iter(symbols.iter().copied());
    for wanted in all.map(SymbolSet::from).chain([all]) {
        let needed = symbols.iter().filter(|&&own| wanted.contains(own)).count();
        let may_hold = |own: SymbolSet| !(own & wanted).is_empty();
        match marks.iter().filter(|&&own| may_hold(own)).count().cmp(&needed) {
            Ordering::Less => return marks.fill(SymbolSet::EMPTY),
            Ordering::Equal => {
                marks.iter_mut().filter(|own| may_hold(**own)).for_each(|own| *own = *own & wanted)
            }
            Ordering::Greater => {}
        }
    }
}
