//! Whether a solution may have a rival that differs from it in few cells.
//!
//! A cell that takes another symbol drives that one from its place in each of the cell's houses.
//! Those cells must change in their turn, and the trade is complete when they all have.

use super::groups::{Group, Groups, Variable};
use super::state::State;
use crate::puzzle::grid::{Cell, Grid};

/// So many take about as long as a hard search for a solution.
const MOST_STEPS: usize = 2_000;

/// False only if every solution that differs from this one at the `cell` differs from it in more
/// than the `most` cells. It knows no rule but the regions.
pub fn may_trade(groups: &Groups, grid: &Grid, solution: &Grid, cell: Cell, most: usize) -> bool {
    let Some(state) = State::new(grid, groups) else { return false };
    let mut holders = vec![0; groups.count()];
    for (cell, &value) in solution.values().iter().enumerate() {
        for membership in groups.memberships[cell << groups.shift | usize::from(value - 1)] {
            holders[Group::from(membership.group)] = cell;
        }
    }
    let (cells, is_taken) = (vec![cell.index(groups.size)], vec![false; groups.count()]);
    Trade { state, solution, holders, most, cells, is_taken, steps: 0 }.may_complete(0)
}

struct Trade<'a> {
    state: State<'a>,
    solution: &'a Grid,
    /// For each group, the cell where the solution has its member.
    holders: Vec<usize>,
    most: usize,
    /// Those that must change.
    cells: Vec<usize>,
    /// For each group, whether a changed cell has its member.
    is_taken: Vec<bool>,
    steps: usize,
}

impl Trade<'_> {
    /// So many of the cells have `changed`.
    fn may_complete(&mut self, changed: usize) -> bool {
        self.steps += 1;
        let Some(&cell) = self.cells.get(changed) else { return true };
        let others = self.state.open[cell] & !(1 << (self.solution.values()[cell] - 1));
        let mut candidates = self.state.groups.members_at(cell, others);
        self.steps > MOST_STEPS || candidates.any(|own| self.may_complete_with(own, changed))
    }

    fn may_complete_with(&mut self, candidate: Variable, changed: usize) -> bool {
        let [_, places @ ..] =
            self.state.groups.memberships[candidate].map(|own| Group::from(own.group));
        if places.iter().any(|&group| self.is_taken[group]) {
            return false;
        }
        let known = self.cells.len();
        for group in places {
            self.is_taken[group] = true;
            if !self.cells.contains(&self.holders[group]) {
                self.cells.push(self.holders[group]);
            }
        }
        let may_complete = self.cells.len() <= self.most && self.may_complete(changed + 1);
        places.iter().for_each(|&group| self.is_taken[group] = false);
        self.cells.truncate(known);
        may_complete
    }
}
