use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "A plain grey line reads the same from both ends.",
    place: Place::Cells(2),
    breach: |rule, filled| filled.wrong_pair(opposites(rule), |one, other| one == other),
    constraints: |rule, rules| {
        Constraint::on_pairs(opposites(rule), rules.size(), |one, other| one == other)
    },
    ..Definition::USUAL
};

fn opposites(rule: &Rule) -> impl Iterator<Item = [Cell; 2]> {
    let cells = rule.cells();
    (0..cells.len() / 2).map(|place| [cells[place], cells[cells.len() - 1 - place]])
}
