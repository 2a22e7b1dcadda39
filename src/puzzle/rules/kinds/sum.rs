use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "The marked cells add up to their number, and may repeat.",
    takes: Takes::Sum,
    place: Place::Cells(1),
    refusal: |rule, size| out_of_range(rule, rule.cells().len(), rule.cells().len() * size.side()),
    breach: |rule, filled| filled.wrong_sum(rule.cells(), rule.number()),
    constraints: |rule, _| vec![Constraint::Sum(Sum::plain(rule.cells(), rule.number()))],
    ..Definition::USUAL
};

pub fn out_of_range(rule: &Rule, least: usize, most: usize) -> Option<String> {
    let (name, cells) = (rule.kind().name(), plural(rule.cells().len(), "cell"));
    let (total, is_possible) = (rule.number(), (least..=most).contains(&(rule.number() as usize)));
    (!is_possible).then(|| format!("a {name} of {cells} makes {least} to {most}, never {total}"))
}
