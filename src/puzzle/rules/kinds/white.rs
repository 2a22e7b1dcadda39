use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Digits beside a white dot are consecutive.",
    takes: Takes::Option("by", |_| 1),
    place: Place::Edge,
    refusal: impossible_difference,
    breach: |rule, filled| filled.wrong_pair(rule.steps(), allows(rule)),
    constraints: |rule, rules| Constraint::on_pairs(rule.steps(), rules.size(), allows(rule)),
    ..Definition::USUAL
};

fn allows(rule: &Rule) -> impl Fn(u32, u32) -> bool {
    |one, other| one.abs_diff(other) == rule.number()
}

pub fn impossible_difference(rule: &Rule, size: Size) -> Option<String> {
    let (by, most) = (rule.number() as usize, size.side() - 1);
    (!(1..=most).contains(&by)).then(|| format!("two symbols differ by 1 to {most}, never by {by}"))
}
