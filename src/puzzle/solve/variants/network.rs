//! A grid's rules in the form that the search works on.
//!
//! All that is known stands in one row of slots: first the candidates of each cell, and then what
//! is known of each group and each overlap. A propagator is run when a slot that it watches changes.

use crate::puzzle::grid::Size;
use crate::puzzle::rules::Constraint;

pub type Slot = usize;

/// Overlaps that are looked at together, in vector instructions.
pub const LANES: usize = 8;

pub struct Network<'a> {
    pub size: Size,
    /// What the slots hold before anything is deduced.
    pub slots: Vec<u32>,
    /// Each is the propagator of its own number.
    pub groups: Vec<Group>,
    /// The groups that have a total of their own.
    pub cages: Vec<usize>,
    /// The propagators that come after the groups.
    pub others: Vec<Propagator<'a>>,
    /// For each cell, those that must differ from it.
    pub peers: Vec<Vec<u16>>,
    /// For each cell, so many words with a bit for each propagator that watches it.
    pub watchers: Vec<u64>,
    pub words: usize,
}

/// Cells that all differ: a house, a cage, or a part of a sum.
pub struct Group {
    pub cells: Vec<u16>,
    /// The symbols that it must hold. The least and the greatest total are in the next two slots.
    pub required: Slot,
    pub has_total: bool,
    pub overlaps: Vec<Overlap>,
    /// For each `LANES` overlaps and each cell, all ones in the lanes of those that it is not in.
    pub outside: Vec<[u32; LANES]>,
    /// The first slot of those that hold, for each overlap, the symbols known to be in it.
    pub confined: Slot,
    /// The propagators that its total is a term of.
    pub sums: Vec<usize>,
}

/// Two or more cells that a group shares with another.
pub struct Overlap {
    pub other: usize,
    /// That group's cells beside those.
    pub rest: Vec<u16>,
}

pub enum Propagator<'a> {
    /// The totals of groups, each times a factor, add up to a number.
    Sum(Vec<(usize, i32)>, i32),
    /// On these cells.
    Rule(&'a Constraint, Vec<u16>),
}

impl Network<'_> {
    pub fn propagators(&self) -> usize {
        self.groups.len() + self.others.len()
    }

    pub fn cells_of(&self, propagator: usize) -> impl Iterator<Item = usize> + Clone {
        let (cells, terms) =
            match propagator.checked_sub(self.groups.len()).map(|own| &self.others[own]) {
                None => (&self.groups[propagator].cells[..], &[][..]),
                Some(Propagator::Rule(_, cells)) => (&cells[..], &[][..]),
                Some(Propagator::Sum(terms, _)) => (&[][..], &terms[..]),
            };
        let of_terms = terms.iter().flat_map(|&(group, _)| &self.groups[group].cells);
        cells.iter().chain(of_terms).map(|&cell| cell.into())
    }
}
