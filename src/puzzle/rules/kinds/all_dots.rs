use std::collections::BTreeSet;

use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "All dots are given.",
    takes: Takes::Either(["white", "black"]),
    exempts: &[Kind::White, Kind::Black],
    breach: |rule, filled| {
        filled.wrong_pair(filled.rules.unmarked(RULE.exempts), allows(rule, filled.rules))
    },
    constraints: |rule, rules| {
        Constraint::on_pairs(rules.unmarked(RULE.exempts), rules.size(), allows(rule, rules))
    },
    ..Definition::USUAL
};

/// A missing white dot is one of consecutive numbers, and a black one has any ratio in use.
fn allows(rule: &Rule, rules: &Rules) -> impl Fn(u32, u32) -> bool {
    let dots = rules.list().iter().filter(|own| own.kind() == Kind::Black);
    let mut ratios = BTreeSet::from_iter(dots.map(Rule::number));
    ratios.extend(ratios.is_empty().then_some(2));
    move |one, other| {
        let is_black = ratios.iter().any(|&ratio| super::black::in_ratio(ratio)(one, other));
        !(rule.covers("white") && one.abs_diff(other) == 1 || rule.covers("black") && is_black)
    }
}
