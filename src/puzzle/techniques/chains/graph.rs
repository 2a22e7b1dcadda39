//! What a search for cycles and forcing chains looks at, and how it ranks them.

use super::exclusions::Exclusions;
use super::findings::Cost;
use super::links::{Choice, Links, Marks};
use super::numbering::NodeId;
use crate::puzzle::techniques::Via;
use crate::puzzle::techniques::rivals::each_rival;

/// Which links a chain uses. Of equal chains, that of the earlier family wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// It keeps to one symbol.
    X,
    /// From on to off by houses, and from off to on by cells. It has only cycles.
    Y,
    Mixed,
}

impl Family {
    pub const ALL: [Family; 3] = [Family::X, Family::Y, Family::Mixed];

    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// What a scale gives for a chain.
pub struct Values {
    /// By family.
    pub cycles: [f64; 3],
    pub chains: [f64; 3],
    /// By the number of hops, which is half the nodes.
    pub bonuses: Vec<f64>,
}

/// The links among the candidates that are left.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub links: &'a Links<'a>,
    pub marks: &'a Marks,
    pub exclusions: &'a Exclusions,
    pub values: &'a Values,
}

impl<'a> Graph<'a> {
    pub fn grid(&self) -> (&'a Links<'a>, &'a Marks) {
        (self.links, self.marks)
    }

    /// Visits the candidate's rivals, each with whether the family X has that link.
    #[inline(always)]
    pub fn each_rival(&self, number: usize, mut visit: impl FnMut(NodeId, bool)) {
        let (position, candidates) = (self.links.position, &self.links.candidates);
        let mut repeats = Vec::new();
        if position.has_constraints() {
            each_rival(position, candidates[number], false, &mut |own, _| repeats.push(own));
        }
        for rival in self.links.rivals.of(number) {
            let is_repeat = match rival.via {
                Via::Rule => repeats.contains(&candidates[rival.off.number()]),
                via => via != Via::Cell,
            };
            visit(rival.off, is_repeat);
        }
    }

    pub fn families_by(&self, choice: Choice) -> u8 {
        Family::Mixed.bit()
            | if self.links.is_of_cell(choice) { Family::Y } else { Family::X }.bit()
    }

    pub fn cost(&self, family: Family, is_cycle: bool, nodes: usize, order: usize) -> Cost {
        let Values { cycles, chains, bonuses } = self.values;
        let value = if is_cycle { cycles } else { chains }[family as usize];
        Cost::new(
            value + bonuses[(nodes / 2).min(bonuses.len() - 1)],
            nodes,
            family as usize,
            order,
        )
    }

    /// The most nodes with which a chain stays under the limit.
    pub fn longest(&self, family: Family, is_cycle: bool, first: usize, limit: Cost) -> usize {
        let most = 2 * self.links.candidates.len() + 2;
        let is_under = |nodes: usize| self.cost(family, is_cycle, nodes, first) < limit;
        if is_under(most) {
            return most;
        }
        (4..most).step_by(2).take_while(|&nodes| is_under(nodes)).last().unwrap_or(0)
    }
}

/// What links two neighbours of a path. `None` for a rule.
pub fn choice_between(
    links: &Links<'_>,
    marks: &Marks,
    from: NodeId,
    to: NodeId,
) -> Option<Choice> {
    let mut found = None;
    if from.is_on() {
        let rival = links.rivals.of(from.number()).iter().find(|rival| rival.off == to)?;
        return links.choice_by(rival.via, from.number());
    }
    links.each_partner(marks, from.number(), |partner, choice| {
        found = found.or((partner == to.number()).then_some(choice));
    });
    found
}
