//! The nodes of chains.

use std::ops::Not;

use crate::puzzle::grid::{Candidate, Cell, House, Symbol};

/// A candidate, said to be true (on) or false (off).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node(u16);

impl Node {
    #[inline]
    pub fn new(Candidate { cell, symbol }: Candidate, is_on: bool) -> Node {
        Node((cell.key() << 6 | symbol.rank() << 1 | usize::from(is_on)) as u16)
    }

    #[inline]
    pub fn candidate(self) -> Candidate {
        let index = self.index();
        Candidate { cell: Cell::with_key(index >> 6), symbol: Symbol::new(index >> 1 & 31) }
    }

    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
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
    /// `rivals::rule_against` says which.
    Rule,
}
