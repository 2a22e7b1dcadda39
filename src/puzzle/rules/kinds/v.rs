use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Digits beside a V add up to 5.",
    place: Place::Edge,
    breach: |rule, filled| filled.wrong_pair(rule.steps(), allows),
    constraints: |rule, rules| Constraint::on_pairs(rule.steps(), rules.size(), allows),
    ..Definition::USUAL
};

fn allows(one: u32, other: u32) -> bool {
    one + other == 5
}
