use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "Heavy borders cut a dashed line into parts with equal sums.",
    place: Place::Cells(2),
    breach,
    constraints,
    ..Definition::USUAL
};

/// Past this many stretches, each is tied to the next few only.
const REACH: usize = 8;

fn stretches<'a>(rule: &'a Rule, rules: &Rules) -> Vec<&'a [Cell]> {
    rule.cells().chunk_by(|&one, &next| !rules.geometry().is_border(one, next)).collect()
}

fn breach(rule: &Rule, filled: &Filled<'_>) -> Option<Vec<Cell>> {
    let stretches = stretches(rule, filled.rules);
    let (full, total) = stretches.iter().find_map(|&own| Some((own, filled.sum(own)?)))?;
    let wrong = stretches.iter().find_map(|own| filled.wrong_sum(own, total))?;
    Some([full, &wrong].concat())
}

fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
    let (stretches, mut all) = (stretches(rule, rules), Vec::new());
    for (place, one) in stretches.iter().enumerate() {
        for other in stretches[place + 1..].iter().take(REACH) {
            let terms =
                one.iter().map(|&cell| (cell, 1)).chain(other.iter().map(|&cell| (cell, -1)));
            all.push(Constraint::Sum(Sum::new(terms, 0)));
        }
    }
    all
}
