use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Digits beside an X add up to 10.",
    place: Place::Edge,
    refusal: |_, size| {
        (size.side() < 6).then(|| format!("no two symbols of a {size} grid add up to 10"))
    },
    breach: |rule, filled| filled.wrong_pair(rule.steps(), allows),
    constraints: |rule, rules| Constraint::on_pairs(rule.steps(), rules.size(), allows),
    ..Definition::USUAL
};

fn allows(one: u32, other: u32) -> bool {
    one + other == 10
}
