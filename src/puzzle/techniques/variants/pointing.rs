//! A candidate that, with the help of rules, would take a symbol's every place in a house.

use crate::puzzle::grid::{Candidate, Cell, House, Symbol};
use crate::puzzle::techniques::rivals::each_rival;
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{Deduction, Pattern, Position, Technique};
use crate::support::sort::sort_by_key;

pub static RULE_POINTING: Technique = Technique(&Definition {
    word: "rule-pointing",
    name: "Rule Pointing",
    idea: "A unit has only a few places for a digit. A candidate goes if, by the rules, it would rule out all of them.",
    lesson: "......34......4..........1...2.....6; anti-knight",
    search: pointing,
});

/// The house with the fewest places, and all that it removes.
fn pointing(search: &mut Search<'_>) -> Searched {
    let (position, mut found) = (search.position, Vec::new());
    for supposed in position.candidates() {
        search.budget.check()?;
        let mut rivals = Vec::new();
        each_rival(position, supposed, true, &mut |rival, rule| rivals.push((rival, rule)));
        for &(Candidate { cell, symbol }, _) in &rivals {
            for house in position.geometry.all_houses_of(cell) {
                let rules = rules_against(position, supposed, &rivals, house, symbol);
                found.extend(rules.map(|rules| (house, symbol, supposed, rules)));
            }
        }
    }
    sort_by_key(&mut found, |own| position.places(own.0, own.1).size());
    Ok(found.iter().find_map(|&(house, symbol, _, ref rules)| {
        let alike = found.iter().filter(|own| (own.0, own.1, &own.3) == (house, symbol, rules));
        let mut eliminations = Vec::from_iter(alike.map(|own| own.2));
        eliminations.dedup();
        let pattern = || Pattern::Crowded { symbol, house, rules: rules.clone() };
        search.offer(Deduction::removing(RULE_POINTING, eliminations, pattern)?)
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
