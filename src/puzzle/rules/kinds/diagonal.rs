use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "No digit repeats on a marked diagonal.",
    takes: Takes::Either(["up", "down"]),
    breach: |rule, filled| {
        diagonals(rule, filled.rules.size()).find_map(|cells| filled.repeat(&cells))
    },
    constraints: |rule, rules| diagonals(rule, rules.size()).map(Constraint::Distinct).collect(),
    ..Definition::USUAL
};

/// Each from left to right.
pub fn diagonals(rule: &Rule, size: Size) -> impl Iterator<Item = Vec<Cell>> {
    let last = size.side() - 1;
    let down = rule.covers("down").then(|| (0..=last).map(|own| Cell::new(own, own)).collect());
    let up = rule.covers("up").then(|| (0..=last).map(|own| Cell::new(last - own, own)).collect());
    down.into_iter().chain(up)
}
