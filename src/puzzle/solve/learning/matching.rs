//! Matchings in a graph of as many pigeons as holes, at most a side of them.

use crate::puzzle::grid::Size;
use crate::support::bits::ones;

/// For each pigeon, a bit for each hole that it may take.
pub type Edges = [u32; Size::MAX_SIDE];

/// Pigeons that have fewer holes between them than they number. By Hall's theorem, there are
/// such pigeons exactly when some pigeon must go without.
pub struct HallSet {
    pub pigeons: u32,
    pub holes: u32,
}

/// A hole for each pigeon.
pub struct Matching<'a> {
    edges: &'a [u32],
    /// The pigeon in each hole that is taken.
    owners: [u8; 32],
    taken: u32,
}

impl<'a> Matching<'a> {
    pub fn find(edges: &'a [u32]) -> Result<Matching<'a>, HallSet> {
        let mut matching = Matching { edges, owners: [0; 32], taken: 0 };
        for pigeon in 0..edges.len() {
            let mut holes = 0;
            if !matching.seat(pigeon, &mut holes) {
                // The holes that were tried are all taken, by pigeons that have no others.
                let owners = ones(holes).map(|hole| matching.owners[hole]);
                let pigeons = owners.fold(1 << pigeon, |all, owner| all | 1 << owner);
                return Err(HallSet { pigeons, holes });
            }
        }
        Ok(matching)
    }

    /// Gives the pigeon a free hole, or one whose owner can move on to a hole not yet `tried`.
    #[inline(always)]
    fn seat(&mut self, pigeon: usize, tried: &mut u32) -> bool {
        let free = ones(self.edges[pigeon] & !self.taken).next();
        let Some(hole) = free.or_else(|| self.vacate(self.edges[pigeon], tried)) else {
            return false;
        };
        self.owners[hole] = pigeon as u8;
        self.taken |= 1 << hole;
        true
    }

    fn vacate(&mut self, holes: u32, tried: &mut u32) -> Option<usize> {
        let untried = holes & !*tried;
        *tried |= untried;
        ones(untried).find(|&hole| self.seat(self.owners[hole].into(), tried))
    }

    /// The edges that are in no matching. A pigeon can move to a hole only if a chain of moves
    /// from there ends in the hole that it leaves.
    pub fn useless_edges(&self) -> Edges {
        let owners = &self.owners[..self.edges.len()];
        // For each hole, those that a chain of moves from it can end in.
        let mut reach = Edges::default();
        reach
            .iter_mut()
            .zip(owners)
            .for_each(|(own, &owner)| *own = self.edges[usize::from(owner)]);
        for via in 0..owners.len() {
            let onward = reach[via];
            for own in &mut reach[..owners.len()] {
                *own |= if *own & 1 << via != 0 { onward } else { 0 };
            }
        }
        let (mut useless, mut left) = (Edges::default(), self.taken);
        while let Some(first) = ones(left).next() {
            // Holes lead to each other exactly if they reach the same ones.
            let add = |all, hole: usize| all | u32::from(reach[hole] == reach[first]) << hole;
            let component = ones(reach[first]).fold(0, add);
            for owner in ones(component).map(|hole| usize::from(owners[hole])) {
                useless[owner] = self.edges[owner] & !component;
            }
            left &= !component;
        }
        useless
    }
}
