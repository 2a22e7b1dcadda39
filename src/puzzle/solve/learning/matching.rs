//! Matchings in a graph of at most sixteen pigeons and as many holes.

use crate::support::bits::ones;

/// For each pigeon, a bit for each hole that it may take.
pub type Edges = [u16; 16];

/// Pigeons that have fewer holes between them than they number. By Hall's theorem, there are
/// such pigeons exactly when some pigeon must go without.
pub struct HallSet {
    pub pigeons: u16,
    pub holes: u16,
}

/// A hole for each pigeon.
pub struct Matching<'a> {
    edges: &'a [u16],
    /// The pigeon in each hole that is taken.
    owners: [u8; 16],
    taken: u16,
}

impl<'a> Matching<'a> {
    pub fn find(edges: &'a [u16]) -> Result<Matching<'a>, HallSet> {
        let mut matching = Matching { edges, owners: [0; 16], taken: 0 };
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
    fn seat(&mut self, pigeon: usize, tried: &mut u16) -> bool {
        let free = ones(self.edges[pigeon] & !self.taken).next();
        let Some(hole) = free.or_else(|| self.vacate(self.edges[pigeon], tried)) else {
            return false;
        };
        self.owners[hole] = pigeon as u8;
        self.taken |= 1 << hole;
        true
    }

    fn vacate(&mut self, holes: u16, tried: &mut u16) -> Option<usize> {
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
            reach = reach.map(|own| own | if own & 1 << via != 0 { onward } else { 0 });
        }
        let mut useless = Edges::default();
        for (hole, owner) in owners.iter().map(|&owner| usize::from(owner)).enumerate() {
            let back = (0..16).fold(0, |all, from| all | (reach[from] >> hole & 1) << from);
            useless[owner] = self.edges[owner] & !back;
        }
        useless
    }
}
