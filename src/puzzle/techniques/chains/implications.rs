//! What each node of a position forces in one link.

use std::cell::RefCell;

use super::links::{LinkTypes, each_consequence};
use super::numbering::{Lists, Numbering};
use crate::puzzle::grid::{Candidate, SymbolSet};
use crate::puzzle::techniques::{Node, Position, Via};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One symbol, with its places crossed out on the way.
    Nishio,
    /// All links, on the position as it stands.
    Static,
    /// All links, with candidates crossed out on the way.
    Dynamic,
    /// The same, with simple patterns as links too.
    DynamicPlus,
}

impl Mode {
    pub fn link_types(self) -> LinkTypes {
        if self == Mode::Nishio { LinkTypes::HOUSE } else { LinkTypes::ALL }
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
    /// A copy for a tree to cross candidates out in. It is restored after each.
    pub working: Option<RefCell<Position>>,
    pub numbering: Numbering,
    pub mode: Mode,
    pub consequences: Lists<Consequence>,
}

impl<'a> Implications<'a> {
    /// Nodes of other `symbols` force nothing.
    pub fn new(position: &'a Position, mode: Mode, symbols: SymbolSet) -> Implications<'a> {
        let numbering = Numbering::new(position);
        let both = |own: Candidate| [Node::new(own, false), Node::new(own, true)];
        let mut nodes = Vec::with_capacity(numbering.nodes);
        position.candidates().for_each(|own| nodes.extend(both(own)));
        let consequences = Lists::new(nodes.len(), |number, list| {
            if symbols.contains(nodes[number].candidate().symbol) {
                each_consequence(position, nodes[number], mode.link_types(), |node, via| {
                    list.push(Consequence { node, number: numbering.of(node) as u16, via });
                });
            }
        });
        let working = (mode != Mode::Static).then(|| position.clone().into());
        Implications { position, working, numbering, mode, consequences }
    }

    #[inline]
    pub fn forces_nothing(&self, node: Node) -> bool {
        self.consequences.of(self.numbering.of(node)).is_empty()
    }
}
