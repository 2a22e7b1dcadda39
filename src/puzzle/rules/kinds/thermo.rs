use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Digits rise along a thermometer, from its bulb.",
    place: Place::Cells(2),
    refusal: super::distinct::too_many_cells,
    breach: |rule, filled| filled.wrong_pair(all_pairs(rule.cells()), |one, later| one < later),
    constraints: |rule, _| {
        vec![Constraint::other(rule.cells(), narrow), Constraint::Distinct(rule.cells().to_vec())]
    },
    ..Definition::USUAL
};

fn narrow(marks: &mut [SymbolSet]) {
    let (mut low, mut high) = (0, i32::MAX);
    for own in marks.iter_mut() {
        *own = own.within(low + 1, high);
        low = own.lowest() as i32;
    }
    for own in marks.iter_mut().rev() {
        *own = own.within(1, high - 1);
        high = own.highest() as i32;
    }
}
