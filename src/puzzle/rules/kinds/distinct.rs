use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "No digit repeats in a marked group of cells.",
    place: Place::Cells(1),
    refusal: too_many_cells,
    breach: |rule, filled| filled.repeat(rule.cells()),
    constraints: |rule, _| vec![Constraint::Distinct(rule.cells().to_vec())],
    ..Definition::USUAL
};

/// For any rule whose cells all differ.
pub fn too_many_cells(rule: &Rule, size: Size) -> Option<String> {
    let (name, count, side) = (rule.kind().name(), rule.cells().len(), size.side());
    (count > side).then(|| format!("`{name}` has {count} cells, and there are only {side} symbols"))
}
