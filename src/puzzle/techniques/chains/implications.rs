//! The position's nodes, numbered, and what each forces in one link.

use super::graph::Lists;
use super::links::{Via, each_consequence};
use super::{Mode, Node};
use crate::puzzle::grid::SymbolSet;
use crate::puzzle::techniques::Position;

/// Gives the position's candidates consecutive numbers, so that trees can be small.
pub struct Numbering {
    numbers: Vec<u16>,
    pub nodes: usize,
}

impl Numbering {
    pub fn new(position: &Position) -> Numbering {
        let mut numbering = Numbering { numbers: vec![0; Node::COUNT / 2], nodes: 0 };
        for candidate in position.candidates() {
            numbering.numbers[Node::new(candidate, false).index() / 2] = numbering.nodes as u16;
            numbering.nodes += 2;
        }
        numbering
    }

    #[inline]
    pub fn of(&self, node: Node) -> usize {
        usize::from(self.numbers[node.index() / 2]) + usize::from(node.is_on())
    }
}

/// A node that another forces.
#[derive(Clone, Copy)]
pub struct Consequence {
    pub node: Node,
    pub number: u16,
    pub via: Via,
}

/// What each node forces in the position as it stands, looked up instead of worked out again.
pub struct Implications<'a> {
    pub position: &'a Position,
    pub numbering: Numbering,
    pub mode: Mode,
    pub consequences: Lists<Consequence>,
}

impl<'a> Implications<'a> {
    /// Nodes of other `symbols` force nothing.
    pub fn new(position: &'a Position, mode: Mode, symbols: SymbolSet) -> Implications<'a> {
        let numbering = Numbering::new(position);
        let nodes: Vec<Node> = position
            .candidates()
            .flat_map(|own| [Node::new(own, false), Node::new(own, true)])
            .collect();
        let consequences = Lists::new(&nodes, |number, list| {
            if symbols.contains(nodes[number].candidate().symbol) {
                each_consequence(position, nodes[number], mode.link_types(), |node, via| {
                    list.push(Consequence { node, number: numbering.of(node) as u16, via });
                });
            }
        });
        Implications { position, numbering, mode, consequences }
    }

    pub fn forces_nothing(&self, node: Node) -> bool {
        self.consequences.of(self.numbering.of(node)).is_empty()
    }
}
