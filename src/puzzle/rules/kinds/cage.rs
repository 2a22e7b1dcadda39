use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "The digits in a cage differ, and add up to its number.",
    takes: Takes::Sum,
    place: Place::Cells(1),
    refusal,
    breach: |rule, filled| {
        filled.repeat(rule.cells()).or_else(|| filled.wrong_sum(rule.cells(), rule.number()))
    },
    constraints: |rule, _| {
        vec![
            Constraint::Distinct(rule.cells().to_vec()),
            Constraint::Sum(Sum::plain(rule.cells(), rule.number())),
        ]
    },
    ..Definition::USUAL
};

fn refusal(rule: &Rule, size: Size) -> Option<String> {
    super::distinct::too_many_cells(rule, size).or_else(|| {
        let count = rule.cells().len();
        let least = count * (count + 1) / 2;
        super::sum::out_of_range(rule, least, least + count * (size.side() - count))
    })
}
