use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "A hollow line holds consecutive digits, in any order.",
    place: Place::Cells(2),
    refusal: super::distinct::too_many_cells,
    breach: |rule, filled| {
        let gaps = 1..rule.cells().len() as u32;
        filled.wrong_pair(all_pairs(rule.cells()), |one, other| gaps.contains(&one.abs_diff(other)))
    },
    constraints: |rule, _| {
        vec![Constraint::Distinct(rule.cells().to_vec()), Constraint::other(rule.cells(), narrow)]
    },
    ..Definition::USUAL
};

/// Keeps the runs that the cells have in full, and of which each cell has a symbol.
fn narrow(marks: &mut [SymbolSet]) {
    let (length, all) = (marks.len(), marks.iter().fold(SymbolSet::EMPTY, |all, &own| all | own));
    let runs = all.map(|first| all.within(first.number() as i32, (first.rank() + length) as i32));
    let fits =
        |run: &SymbolSet| run.size() == length && marks.iter().all(|&own| !(own & *run).is_empty());
    let kept = runs.filter(fits).fold(SymbolSet::EMPTY, |all, run| all | run);
    marks.iter_mut().for_each(|own| *own = *own & kept);
}
