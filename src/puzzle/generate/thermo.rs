use crate::puzzle::grid::{CellSet, Grid};
use crate::puzzle::rules::{Kind, Parameter, Rule};
use crate::support::random::Rng;

/// Thermometers that rise on a solved grid, and cover up to half of it. There is at least one.
pub fn thermometers(solution: &Grid, rng: &mut Rng) -> Vec<Rule> {
    let size = solution.size();
    let (mut bulbs, mut used, mut rules) =
        (Vec::from_iter(size.cells()), CellSet::default(), Vec::new());
    rng.shuffle(&mut bulbs);
    // The long ones get the first pick of the cells.
    for shortest in [5, 4, 3, 2] {
        for &bulb in &bulbs {
            // The least step up leaves the most room for more.
            let way = std::iter::successors(Some(bulb), |&last| {
                let free = last.neighbours(size).filter(|&own| !used.contains(own));
                free.filter(|&own| solution.get(own) > solution.get(last))
                    .min_by_key(|&own| solution.get(own))
            });
            let cells = Vec::from_iter(way.take(7.min(size.side() - 1)));
            let has_room = 2 * (used.count() + cells.len()) <= size.cell_count();
            if cells.len() >= shortest
                && !used.contains(bulb)
                && has_room
                && (shortest > 2 || rules.is_empty())
            {
                cells.iter().for_each(|&cell| used.insert(cell));
                rules.push(solution.rule(Kind::Thermo, Parameter::None, &cells));
            }
        }
    }
    rules.sort_by_key(|rule| rule.cells()[0]);
    rules
}
