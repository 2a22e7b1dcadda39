//! Chains: suppose that a candidate is true or false, and follow what that forces.
//!
//! A stage weighs all its steps against each other, and takes the one with the lowest rating,
//! then the fewest nodes, then the simplest kind, then the one found first.

mod forcing;
mod graph;
mod implications;
mod links;
mod propagation;
mod simple;

pub use forcing::{Mode, forcing_chains};
pub use links::{Cause, Node, Via};
pub use simple::simple_chains;

use super::{Pattern, Rating, Step, Technique};
use crate::puzzle::grid::{Candidate, Cell, House, Symbol};

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub argument: Argument,
    /// Each starts with what is supposed, and has every link after those that it rests on.
    pub branches: Vec<Vec<Link>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub node: Node,
    pub cause: Cause,
    /// The nodes that it follows from. The first is the one that set it off.
    pub parents: Vec<Node>,
}

/// Why the branches prove the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The one branch comes back to what was supposed, and can be run backwards as well.
    Cycle,
    /// The one branch ends in the opposite of one of its own nodes.
    Contradiction,
    /// A candidate leads to the same whether it is true or false.
    Double,
    /// So does every candidate of the cell.
    Cell(Cell),
    /// So does every place of the symbol in the house.
    Region(House, Symbol),
}

impl Argument {
    pub fn name(self) -> &'static str {
        match self {
            Argument::Cycle => "Cycle",
            Argument::Contradiction => "Contradiction",
            Argument::Double => "Double",
            Argument::Cell(_) => "Cell",
            Argument::Region(..) => "Region",
        }
    }
}

/// Orders the steps of one stage: the lower, the better.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Cost {
    /// Summed in binary floating point as the scale does, which breaks some ties.
    value: f64,
    nodes: usize,
    kind: u8,
}

impl Cost {
    fn new(technique: Technique, nodes: usize, kind: u8) -> Cost {
        let (mut bonus, mut threshold, mut by_half) = (0.0, 4, true);
        // The thresholds are 4, 6, 8, 12, 16, 24 and so on.
        while nodes > threshold + 2 {
            bonus += 0.1;
            threshold = if by_half { threshold * 3 / 2 } else { threshold * 4 / 3 };
            by_half = !by_half;
        }
        Cost { value: technique.lowest_rating().value() + bonus, nodes, kind }
    }
}

/// The best step of a stage so far.
#[derive(Default)]
struct Best {
    leader: Option<(Cost, Step)>,
}

impl Best {
    fn is_beaten_by(&self, cost: Cost) -> bool {
        self.leader.as_ref().is_none_or(|(best, _)| cost < *best)
    }

    fn lead(
        &mut self,
        cost: Cost,
        technique: Technique,
        proof: Proof,
        placement: Option<Candidate>,
        eliminations: Vec<Candidate>,
    ) {
        let rating = Rating((cost.value * 10.0).round() as u8);
        self.leader = Some((
            cost,
            Step { technique, rating, placement, eliminations, pattern: Pattern::Chain(proof) },
        ));
    }

    /// Takes the lead with a step that proves one node.
    fn lead_with(&mut self, cost: Cost, technique: Technique, proof: Proof, proved: Node) {
        let candidate = proved.candidate();
        let (placement, eliminations) =
            if proved.is_on() { (Some(candidate), Vec::new()) } else { (None, vec![candidate]) };
        self.lead(cost, technique, proof, placement, eliminations);
    }

    fn winner(self) -> Option<Step> {
        self.leader.map(|(_, step)| step)
    }
}
