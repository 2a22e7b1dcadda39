//! A candidate that, with the help of rules, would take a symbol's every place in a house.

use crate::puzzle::grid::{Candidate, Cell, House, Symbol};
use crate::puzzle::techniques::rivals::each_rival;
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{Deduction, Pattern, Position, Technique};

pub static RULE_POINTING: Technique = Technique(&Definition {
    word: "rule-pointing",
    name: "Rule Pointing",
    idea: "A unit has only a few places for a digit. A candidate goes if, by the rules, it would rule out all of them.",
    lesson: "......34......4..........1...2.....6; anti-knight",
    search: pointing,
});

/// The house with the fewest places, and all that it removes.
fn pointing(&mut Search { position, budget, .. }: &mut Search<'_>) -> Searched {
    let mut found = Vec::new();
    for supposed in position.candidates() {
        budget.check()?;
        let mut rivals = Vec::new();
        each_rival(position, supposed, true, &mut |rival, rule| rivals.push((rival, rule)));
        for &(Candidate { cell, symbol }, _) in &rivals {
            for house in position.geometry.all_houses_of(cell) {
                let rules = rules_against(position, supposed, &rivals, house, symbol);
                found.extend(rules.map(|rules| (house, symbol, supposed, rules)));
            }
        }
    }
    let fewest = found.iter().min_by_key(|own| position.places(own.0, own.1).size());
    let Some((house, symbol, _, rules)) = fewest.cloned() else { return Ok(None) };
    found.retain(|own| (own.0, own.1, &own.3) == (house, symbol, &rules));
    let mut eliminations = Vec::from_iter(found.iter().map(|own| own.2));
    eliminations.dedup();
    Ok(Deduction::removing(RULE_POINTING, eliminations, || Pattern::Crowded {
        symbol,
        house,
        rules,
    }))
}

/// The rules that it takes, if `supposed` leaves the symbol no place in the house.
fn rules_against(
    position: &Position,
    supposed: Candidate,
    rivals: &[(Candidate, usize)],
    house: House,
    symbol: Symbol,
) -> Option<Vec<usize>> {
    let is_plain = |cell: Cell| match symbol == supposed.symbol {
        true => position.grid.geometry().peers(cell).contains(supposed.cell),
        false => cell == supposed.cell,
    };
    let rule = |cell| Some(rivals.iter().find(|own| own.0 == Candidate { cell, symbol })?.1);
    let others = position.holders(house, symbol).filter(|&cell| !is_plain(cell));
    let mut rules = others.map(rule).collect::<Option<Vec<_>>>()?;
    rules.sort();
    rules.dedup();
    Some(rules)
}
