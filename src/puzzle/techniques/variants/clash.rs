//! Ways to fill one rule's cells that spoil something around them.

use super::ways::Ways;
use super::{Clash, Finding, Group, Origin, Way};
use crate::puzzle::grid::{Candidate, SymbolSet};
use crate::puzzle::rules::Constraint;
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{Deduction, Position, Technique};

pub static CLASH: Technique = Technique(&Definition {
    word: "clash",
    name: "Clash",
    idea: "With some candidate, a cage, a line or a mark can be filled in only a few ways. The candidate goes if each of them leaves a cell with nothing, a digit with no place, or another rule with no way.",
    lesson: "4.6.........2.......................; diagonal; arrow r1c4 r2c3; arrow r5c2 r5c3 r5c4",
    search: clashes,
});

const MOST_WAYS: usize = 6;

/// The candidate that has the fewest ways to strike out.
fn clashes(search: &mut Search<'_>) -> Searched {
    let (position, mut best, mut most) = (search.position, None, MOST_WAYS);
    let others = position.constraints().iter().filter(|(_, own)| own.distinct_cells().is_none());
    for (rule, constraint) in others {
        search.budget.check()?;
        let Some(mut ways) = Ways::new(position, constraint) else { continue };
        let mut harmless = Vec::new();
        for candidate in position.among(constraint.cells().iter().copied(), !SymbolSet::EMPTY) {
            if harmless.contains(&candidate) {
                continue;
            }
            let with_clash = |way: Way| match clash(position, &way) {
                Some(clash) => Some((way, clash)),
                None => {
                    harmless.extend(way);
                    None
                }
            };
            let own = ways.all(Some(candidate), most);
            let Some(struck) =
                own.and_then(|own| own.into_iter().map(with_clash).collect::<Option<Vec<_>>>())
            else {
                continue;
            };
            // With no way at all, it is for an easier technique.
            let Some(fewer) = struck.len().checked_sub(1) else { continue };
            let group = Group::new(position, Origin::Rule(*rule), constraint);
            let pattern = group.showing(Finding::Clashes(struck));
            best = search.offer(Deduction {
                technique: CLASH,
                placement: None,
                eliminations: vec![candidate],
                pattern,
            });
            most = if best.is_some() { fewer } else { most };
            if most == 0 {
                return Ok(best);
            }
        }
    }
    Ok(best)
}

fn clash(before: &Position, way: &[Candidate]) -> Option<Clash> {
    let mut after = before.clone();
    way.iter().for_each(|&own| after.place(own));
    let (geometry, (changed, symbols)) =
        (&*before.geometry, after.changes_since(before.all_marks()));
    let emptied = changed.into_iter().find(|&cell| after.option(cell).is_empty());
    let crowded = || {
        let mut all =
            geometry.blocks_first().flat_map(|house| symbols.map(move |own| (house, own)));
        all.find(|&(house, symbol)| {
            after.places(house, symbol).is_empty()
                && !before.places(house, symbol).is_empty()
                && !way.iter().any(|own| own.symbol == symbol && geometry.has(house, own.cell))
        })
    };
    let broken = || {
        let is_near = |own: &Constraint| own.cells().iter().any(|&cell| changed.contains(cell));
        let mut near = after
            .constraints()
            .iter()
            .filter(|(_, own)| own.distinct_cells().is_none() && is_near(own));
        near.find(|(_, own)| !can_be_kept(&after, own))
    };
    (emptied.map(Clash::Cell))
        .or_else(|| crowded().map(|(house, symbol)| Clash::House(house, symbol)))
        .or_else(|| broken().map(|&(rule, _)| Clash::Rule(rule)))
}

fn can_be_kept(position: &Position, constraint: &Constraint) -> bool {
    // Rules over the whole grid have hundreds of pairs, and these need no search.
    if let Constraint::Pair(cells, table) = constraint {
        return !table.narrowed(cells.map(|cell| position.option(cell)))[0].is_empty();
    }
    let mut marks = position.options(constraint.cells());
    constraint.narrow(&mut marks);
    !marks.contains(&SymbolSet::EMPTY)
        && Ways::new(position, constraint).is_none_or(|mut own| own.exist())
}
