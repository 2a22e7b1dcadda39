//! The search for the easiest group that gives a step.

use std::hash::BuildHasher;

use crate::puzzle::rules::{Constraint, Sum};
use crate::puzzle::techniques::technique::{Search, Searched};
use crate::puzzle::techniques::{Deduction, Finding, Group, Origin, Pattern, Position};
use crate::support::sort::sort_by_key;

impl Group {
    pub(super) fn new(position: &Position, origin: Origin, constraint: &Constraint) -> Group {
        Group { origin, cells: constraint.cells().to_vec(), sum: open_sum(position, constraint) }
    }

    pub(super) fn showing(self, finding: Finding) -> Pattern {
        Pattern::Group(self.into(), finding)
    }
}

/// A sum's empty cells, and what the filled ones leave for them.
pub fn open_sum(position: &Position, constraint: &Constraint) -> Option<Sum> {
    let Constraint::Sum(sum) = constraint else { return None };
    let mut open = Sum::new([], sum.total);
    for (&cell, &factor) in sum.cells.iter().zip(&sum.factors) {
        match position.grid.get(cell) {
            Some(symbol) => open.total -= factor * symbol.number() as i32,
            None => {
                open.cells.push(cell);
                open.factors.push(factor);
            }
        }
    }
    Some(open)
}

/// Asks `find` about the constraints that have a `cost`, from the lowest. One that has given nothing
/// is left alone until its candidates change.
pub fn easiest(
    search: &mut Search<'_>,
    constraints: &[(usize, Constraint)],
    cost: &dyn Fn(&Constraint) -> Option<usize>,
    find: &dyn Fn(usize, &Constraint) -> Option<Deduction>,
) -> Searched {
    let (position, mut waiting) = (search.position, Vec::new());
    for (number, constraint) in constraints {
        let cells = constraint.cells();
        if position.empty_among(cells).next().is_none() {
            continue;
        }
        let identity = match constraint {
            Constraint::Sum(sum) => Ok(sum),
            _ => Err((number, cells, constraint.distinct_cells().is_some())),
        };
        let state =
            foldhash::quality::FixedState::default().hash_one((identity, position.options(cells)));
        if !search.memory.settled.contains(&state) {
            match cost(constraint) {
                Some(cost) => waiting.push((cost, state, *number, constraint)),
                None => drop(search.memory.settled.insert(state)),
            }
        }
    }
    sort_by_key(&mut waiting, |own| own.0);
    for (_, state, number, constraint) in waiting {
        search.budget.check()?;
        if let Some(found) = find(number, constraint).and_then(|found| search.offer(found)) {
            return Ok(Some(found));
        }
        search.memory.settled.insert(state);
    }
    Ok(None)
}
