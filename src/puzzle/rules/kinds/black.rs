use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Of the digits beside a black dot, one is twice the other.",
    takes: Takes::Option("by", |_| 2),
    place: Place::Edge,
    refusal: |rule, size| {
        let (by, side) = (rule.number() as usize, size.side());
        (!(2..=side).contains(&by))
            .then(|| format!("a symbol is 2 to {side} times another, never {by}"))
    },
    breach: |rule, filled| filled.wrong_pair(rule.steps(), in_ratio(rule.number())),
    constraints: |rule, rules| {
        Constraint::on_pairs(rule.steps(), rules.size(), in_ratio(rule.number()))
    },
    ..Definition::USUAL
};

pub fn in_ratio(ratio: u32) -> impl Fn(u32, u32) -> bool {
    move |one, other| one == ratio * other || other == ratio * one
}
