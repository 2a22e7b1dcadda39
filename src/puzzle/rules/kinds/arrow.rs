use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "The digits along an arrow add up to the number in its bulb.",
    takes: Takes::Option("bulb", |_| 1),
    place: Place::Cells(2),
    refusal,
    breach,
    constraints,
    ..Definition::USUAL
};

/// The bulb and the shaft.
pub fn parts(rule: &Rule) -> (&[Cell], &[Cell]) {
    rule.cells().split_at(rule.number() as usize)
}

fn refusal(rule: &Rule, size: Size) -> Option<String> {
    let (bulb, side) = (rule.number() as usize, size.side());
    let reason = match bulb {
        0 | 4.. => "a bulb has 1, 2 or 3 cells",
        2.. if side > 9 => {
            "a bulb of several cells needs a side of at most 9, for one digit to a cell"
        }
        _ if bulb >= rule.cells().len() => "an arrow needs a cell after its bulb",
        1 if rule.cells().len() - 1 > side => "so many cells add up to more than the bulb can hold",
        _ => return None,
    };
    Some(reason.to_owned())
}

fn breach(rule: &Rule, filled: &Filled<'_>) -> Option<Vec<Cell>> {
    let (bulb, shaft) = parts(rule);
    let total = bulb.iter().try_fold(0, |all, &cell| Some(10 * all + filled.number(cell)?))?;
    filled.wrong_sum(shaft, total).map(|cells| [bulb, &cells].concat())
}

fn constraints(rule: &Rule, _: &Rules) -> Vec<Constraint> {
    let (bulb, shaft) = parts(rule);
    let digits = bulb.iter().copied().rev().zip([-1, -10, -100]);
    vec![Constraint::Sum(Sum::new(shaft.iter().map(|&cell| (cell, 1)).chain(digits), 0))]
}
