//! What a grid's rules say together: which are broken, and what they constrain.

use std::collections::HashSet;

use super::filled::Filled;
use super::{Constraint, Kind, Rule, Rules};
use crate::puzzle::geometry::{Cell, CellSet};

/// A rule that is broken by what some cells hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    /// Its place in the list.
    pub rule: usize,
    pub kind: Kind,
    pub cells: Vec<Cell>,
}

impl Rules {
    /// `values` has 0 for an empty cell, and else its number.
    pub fn breaches<'a>(&'a self, values: &'a [u8]) -> impl Iterator<Item = Breach> {
        self.list().iter().enumerate().filter_map(move |(place, rule)| {
            let cells = (rule.kind().definition().breach)(rule, &Filled { rules: self, values })?;
            Some(Breach { rule: place, kind: rule.kind(), cells })
        })
    }

    /// Each with the place of its rule. The geometry has the rows, columns and blocks.
    pub fn constraints(&self) -> &[(usize, Constraint)] {
        self.constraints.get_or_init(|| {
            // Many copies of a rule over the whole grid would fill the memory.
            let mut seen = HashSet::new();
            let rules = self.list().iter().enumerate().filter(|&(_, rule)| seen.insert(rule));
            let of_rule = |(place, rule): (usize, &Rule)| {
                let own = (rule.kind().definition().constraints)(rule, self);
                own.into_iter().map(move |constraint| (place, constraint))
            };
            rules.flat_map(of_rule).collect()
        })
    }

    /// The cells that must differ from this one, by its houses or by any rule.
    pub fn peers(&self, cell: Cell) -> CellSet {
        let size = self.size();
        let all = || {
            let mut peers = Vec::from_iter(size.cells().map(|own| self.geometry().peers(own)));
            for cells in self.constraints().iter().filter_map(|(_, own)| own.distinct_cells()) {
                for &own in cells {
                    let others = cells.iter().filter(|&&other| other != own);
                    others.for_each(|&other| peers[own.index(size)].insert(other));
                }
            }
            peers
        };
        self.peers.get_or_init(all)[cell.index(size)]
    }

    pub fn are_distinct(&self, cells: &[Cell]) -> bool {
        cells.iter().enumerate().all(|(place, &cell)| {
            let peers = self.peers(cell);
            cells[..place].iter().all(|&other| peers.contains(other))
        })
    }
}
