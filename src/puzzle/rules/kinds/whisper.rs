use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Neighbours on a whisper line differ by at least half the number of digits.",
    takes: Takes::Option("by", |size| size.side().div_ceil(2) as u32),
    place: Place::Path,
    refusal: super::white::impossible_difference,
    breach: |rule, filled| filled.wrong_pair(rule.steps(), allows(rule)),
    constraints: |rule, rules| Constraint::on_pairs(rule.steps(), rules.size(), allows(rule)),
    ..Definition::USUAL
};

fn allows(rule: &Rule) -> impl Fn(u32, u32) -> bool {
    |one, other| one.abs_diff(other) >= rule.number()
}
