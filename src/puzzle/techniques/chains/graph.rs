//! The links of one family of chains, and what can be reached along them.

use super::links::{Links, each_consequence};
use super::numbering::{Lists, Numbering};
use crate::puzzle::techniques::{Node, Position};

/// Part of a set of candidates.
type Bits = [u64; 4];
const BITS: usize = 256;

/// Candidates go by their numbers here. A hop is two links: from a candidate that is on, by way
/// of a rival that is then off, to a partner of that, which is on.
pub struct Graph<'a> {
    /// Each candidate, on.
    pub nodes: &'a [Node],
    rivals: Lists<usize>,
    partners: Lists<usize>,
    /// For each `BITS` candidates, and for each candidate: which of those its hops lead to,
    /// as far as has been spread.
    reach: Vec<Vec<Bits>>,
}

impl<'a> Graph<'a> {
    pub fn new(position: &Position, numbers: &Numbering, nodes: &'a [Node], links: Links) -> Self {
        let [off_to_on, on_to_off] = links;
        let partners = Lists::new(nodes.len(), |number, partners| {
            let start = partners.len();
            each_consequence(position, !nodes[number], off_to_on, |on, _| {
                let partner = numbers.of(on) / 2;
                if !partners[start..].contains(&partner) {
                    partners.push(partner);
                }
            });
        });
        // A rival without a partner is a dead end, and nothing leads to it either.
        let rivals = Lists::new(nodes.len(), |number, rivals| {
            each_consequence(position, nodes[number], on_to_off, |off, _| {
                let rival = numbers.of(off) / 2;
                rivals.push(rival);
                rivals.truncate(rivals.len() - usize::from(partners.of(rival).is_empty()));
            });
        });
        let reach = vec![vec![Bits::default(); nodes.len()]; nodes.len().div_ceil(BITS)];
        Graph { nodes, rivals, partners, reach }
    }

    /// Spreads what each candidate reaches, a hop a round: far cheaper than a search from each.
    /// With `nearest`, it stops as soon as a supposition refutes itself. If any does, it gives
    /// the most nodes that a chain or cycle within what was spread can have.
    pub fn spread(&mut self, nearest: bool) -> Option<usize> {
        let (rival_pairs, partner_pairs) = (self.rivals.pairs(), self.partners.pairs());
        // Refuting a candidate's being off refutes its partner's being on, by a chain no longer.
        let has_refutation = |own: &Self| rival_pairs.iter().any(|&(on, off)| own.reaches(on, off));
        let join = |into: &mut Bits, bits: Bits| *into = std::array::from_fn(|k| into[k] | bits[k]);
        let mut if_off = self.reach.clone();
        for &(from, to) in &partner_pairs {
            if_off[to / BITS][from][to % BITS / 64] |= 1 << (to % 64);
        }
        let (mut before, mut longest) = (if_off.clone(), 2);
        loop {
            longest += 2;
            for (reach, if_off) in self.reach.iter_mut().zip(&mut if_off) {
                rival_pairs.iter().for_each(|&(from, to)| join(&mut reach[from], if_off[to]));
                partner_pairs.iter().for_each(|&(from, to)| join(&mut if_off[from], reach[to]));
            }
            if nearest && has_refutation(self) {
                return Some(longest);
            }
            if if_off == before {
                return (!nearest && has_refutation(self)).then_some(usize::MAX);
            }
            before.clone_from(&if_off);
        }
    }

    /// Whether it is on a cycle at most one hop longer than what has been spread.
    pub fn is_on_cycle(&self, number: usize) -> bool {
        let leads_back = |&rival: &usize| {
            self.partners(rival).iter().any(|&next| next != number && self.reaches(next, number))
        };
        !self.partners(number).is_empty() && self.rivals(number).iter().any(leads_back)
    }

    #[inline]
    pub fn reaches(&self, from: usize, to: usize) -> bool {
        self.reach[to / BITS][from][to % BITS / 64] >> (to % 64) & 1 == 1
    }

    /// Those that are off if this one is on, and that have a partner.
    #[inline]
    pub fn rivals(&self, number: usize) -> &[usize] {
        self.rivals.of(number)
    }

    /// Those that are on if this one is off.
    #[inline]
    pub fn partners(&self, number: usize) -> &[usize] {
        self.partners.of(number)
    }

    /// Whether supposing it on leads to its being off.
    pub fn refutes_on(&self, number: usize) -> bool {
        self.rivals(number).iter().any(|&rival| self.reaches(number, rival))
    }

    /// Whether supposing it off leads to its being on.
    pub fn refutes_off(&self, number: usize) -> bool {
        self.partners(number).iter().any(|&partner| self.reaches(partner, number))
    }
}
