//! Nodes, and what follows from one in a single link.

use std::ops::Not;

use crate::puzzle::grid::{Candidate, Cell, House, Places, Symbol};
use crate::puzzle::techniques::{Position, Step};

/// A candidate, said to be true (on) or false (off).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node(u16);

impl Node {
    /// Above every `index`.
    pub const COUNT: usize = 256 * 16 * 2;

    pub fn new(Candidate { cell, symbol }: Candidate, is_on: bool) -> Node {
        Node((cell.key() << 5 | symbol.rank() << 1 | usize::from(is_on)) as u16)
    }

    pub fn candidate(self) -> Candidate {
        let index = self.index();
        Candidate {
            cell: Cell::new(index >> 9, index >> 5 & 15),
            symbol: Symbol::new(index >> 1 & 15),
        }
    }

    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Node::COUNT
    }
}

impl Not for Node {
    type Output = Node;

    fn not(self) -> Node {
        Node(self.0 ^ 1)
    }
}

/// What links a node to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Cell,
    House(House),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Supposed,
    Via(Via),
    /// A pattern that has appeared since the supposition.
    Pattern(Box<Step>),
}

/// The kinds of link that a chain may use.
#[derive(Clone, Copy)]
pub struct LinkTypes {
    pub cell: bool,
    pub house: bool,
}

impl LinkTypes {
    pub const ALL: LinkTypes = LinkTypes { cell: true, house: true };
    pub const HOUSE: LinkTypes = LinkTypes { cell: false, house: true };
    pub const CELL: LinkTypes = LinkTypes { cell: true, house: false };
}

/// Visits what the node forces: by its cell, then its block, row and column. If it is on, that
/// is every rival off; if it is off, a sole rival on. That one may come twice.
#[inline(always)]
pub fn each_consequence(
    position: &Position,
    node: Node,
    link_types: LinkTypes,
    mut visit: impl FnMut(Node, Via),
) {
    let (Candidate { cell, symbol }, is_on) = (node.candidate(), node.is_on());
    let rivals = position.marks(cell) - symbol.into();
    if link_types.cell && (is_on || rivals.size() == 1) {
        rivals.for_each(|symbol| visit(Node::new(Candidate { cell, symbol }, !is_on), Via::Cell));
    }
    if !link_types.house {
        return;
    }
    let (houses, peer_places) =
        (position.geometry.places_of(cell), position.geometry.peer_places(cell));
    for kind in 0..3 {
        let (house, own) = houses[kind];
        let rivals = position.places(house, symbol) - own;
        if is_on || rivals.sole().is_some() {
            let fresh = if is_on { Places(rivals.0 & peer_places[kind].0) } else { rivals };
            for cell in position.geometry.cells_at(house, fresh) {
                visit(Node::new(Candidate { cell, symbol }, !is_on), Via::House(house));
            }
        }
    }
}
