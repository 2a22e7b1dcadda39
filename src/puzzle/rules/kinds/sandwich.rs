use super::prelude::*;

pub const RULE: Definition = Definition {
    meaning: "A number beside a row or column is the sum between its lowest and highest digit.",
    takes: Takes::Sum,
    place: Place::Line,
    refusal,
    breach,
    constraints: |rule, _| {
        let total = rule.number() as i32;
        vec![Constraint::other(rule.cells(), move |marks| narrow(marks, total))]
    },
    ..Definition::USUAL
};

/// With more sets than this to choose from, hardly a symbol is ruled out.
const MOST_SETS: usize = 64;

fn refusal(rule: &Rule, size: Size) -> Option<String> {
    let (side, total) = (size.side(), rule.number() as i32);
    let filling = size.symbols().within(2, side as i32 - 1);
    let is_possible = (0..side - 1).any(|count| combinations(filling, count, total, 0).is_none());
    (!is_possible).then(|| format!("no symbols between 1 and {side} add up to {total}"))
}

fn breach(rule: &Rule, filled: &Filled<'_>) -> Option<Vec<Cell>> {
    let cells = rule.cells();
    let place =
        |number: usize| cells.iter().position(|&own| filled.number(own) == Some(number as u32));
    let (one, other) = (place(1)?, place(cells.len())?);
    let (start, end) = (one.min(other), one.max(other));
    filled
        .wrong_sum(&cells[start + 1..end], rule.number())
        .map(|_| filled.among(&cells[start..=end]))
}

/// Keeps what fits some two places for the crusts, and some set of symbols between them.
fn narrow(marks: &mut [SymbolSet], total: i32) {
    let (side, union) = (marks.len(), |all: SymbolSet, own: &SymbolSet| all | *own);
    let [lowest, highest] = [0, side - 1].map(|rank| SymbolSet::from(Symbol::new(rank)));
    let (mut kept, before) = (vec![SymbolSet::EMPTY; side], &*marks);
    let places = |crust: SymbolSet| (0..side).filter(move |&place| before[place] & crust == crust);
    for (one, other) in
        places(lowest).flat_map(|one| places(highest).map(move |other| (one, other)))
    {
        let between = one.min(other) + 1..one.max(other);
        let Some(inner) = marks.get(between.clone()) else { continue };
        let available = inner.iter().fold(SymbolSet::EMPTY, union) - lowest - highest;
        let (mut inside, mut outside) = (SymbolSet::EMPTY, SymbolSet::EMPTY);
        match combinations(available, inner.len(), total, MOST_SETS) {
            None => (inside, outside) = (available, !outside),
            Some(sets) => {
                for set in
                    sets.into_iter().filter(|&set| inner.iter().all(|&own| !(own & set).is_empty()))
                {
                    (inside, outside) = (inside | set, outside | !set);
                }
            }
        }
        let allowed = |place: usize| match place {
            _ if place == one => lowest,
            _ if place == other => highest,
            _ if between.contains(&place) => marks[place] & inside,
            _ => marks[place] & (outside - lowest - highest),
        };
        if !outside.is_empty() && (0..side).all(|place| !allowed(place).is_empty()) {
            (0..side).for_each(|place| kept[place] = kept[place] | allowed(place));
        }
    }
    marks.copy_from_slice(&kept);
}
