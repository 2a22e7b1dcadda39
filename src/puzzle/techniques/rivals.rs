//! The candidates that cannot be true together because of a rule.

use super::Position;
use crate::puzzle::grid::Candidate;
use crate::puzzle::rules::Constraint;

/// Visits each candidate that this one rules out, with the place of the rule that says so; but
/// none that a row, column or block rules out. Unless `in_full`, only repeats count.
pub fn each_rival(
    position: &Position,
    Candidate { cell, symbol }: Candidate,
    in_full: bool,
    visit: &mut dyn FnMut(Candidate, usize),
) {
    let in_houses = position.grid.geometry().peers(cell);
    for (rule, constraint) in position.constraints_at(cell) {
        let cells = constraint.cells();
        let rivals = match constraint {
            Constraint::Distinct(_) => position.among(cells.iter().copied(), symbol.into()),
            _ if !in_full => continue,
            _ => {
                let mut marks = position.options(cells);
                let own = marks.iter_mut().zip(cells).filter(|(_, own)| **own == cell);
                own.for_each(|(marks, _)| *marks = symbol.into());
                constraint.narrow(&mut marks);
                position.beyond(cells, &marks)
            }
        };
        let is_known = |own: &Candidate| {
            own.cell == cell || own.symbol == symbol && in_houses.contains(own.cell)
        };
        rivals.into_iter().filter(|own| !is_known(own)).for_each(|rival| visit(rival, *rule));
    }
}

/// The place of a rule by which `rival` is false if `supposed` is true. A repeat is the plainest.
pub fn rule_against(position: &Position, supposed: Candidate, rival: Candidate) -> Option<usize> {
    [false, true].into_iter().find_map(|in_full| {
        let mut found = None;
        each_rival(position, supposed, in_full, &mut |own, rule| {
            found = found.or((own == rival).then_some(rule));
        });
        found
    })
}
