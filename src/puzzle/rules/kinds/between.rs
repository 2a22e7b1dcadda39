use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "The digits on a line between two circles lie between the digits in the circles.",
    place: Place::Cells(3),
    breach,
    constraints: |rule, _| vec![Constraint::other(rule.cells(), narrow)],
    ..Definition::USUAL
};

fn breach(rule: &Rule, filled: &Filled<'_>) -> Option<Vec<Cell>> {
    let [first, inner @ .., last] = rule.cells() else { return None };
    let (one, other) = (filled.number(*first)?, filled.number(*last)?);
    let wrong = filled.wrong_cells(inner, |own| one.min(other) < own && own < one.max(other))?;
    Some([&[*first], &wrong[..], &[*last]].concat())
}

/// Keeps what fits if the first cell is the lower end, or if the last is.
fn narrow(marks: &mut [SymbolSet]) {
    let (last, mut kept) = (marks.len() - 1, vec![SymbolSet::EMPTY; marks.len()]);
    for (low, high) in [(0, last), (last, 0)] {
        let (above, below) = (marks[low].lowest() as i32 + 1, marks[high].highest() as i32 - 1);
        let mut fitting = marks.to_vec();
        for place in 1..last {
            let own = marks[place].within(above, below);
            fitting[place] = own;
            fitting[low] = fitting[low].within(1, own.highest() as i32 - 1);
            fitting[high] = fitting[high].within(own.lowest() as i32 + 1, i32::MAX);
        }
        if !fitting.contains(&SymbolSet::EMPTY) {
            kept.iter_mut().zip(fitting).for_each(|(all, own)| *all = *all | own);
        }
    }
    marks.copy_from_slice(&kept);
}
