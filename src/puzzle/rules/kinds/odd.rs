use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "A grey circle holds an odd digit.",
    place: Place::Cells(1),
    breach: |rule, filled| filled.wrong_cells(rule.cells(), allows),
    constraints: |rule, rules| Constraint::only(rule.cells(), rules.size().symbols_where(allows)),
    ..Definition::USUAL
};

fn allows(number: u32) -> bool {
    !number.is_multiple_of(2)
}
