//! Alternating inference chains: strong links, of which at least one end is true, joined by weak
//! ones, of which at most one is.

use super::Position;
use crate::puzzle::grid::{Candidate, Cell, CellSet, House, Symbol};

/// Says that the symbol is in one of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChainNode {
    pub symbol: Symbol,
    pub cells: CellSet,
}

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Within {
    /// The symbol has no other place there.
    House(House),
    /// An almost locked set: its cells have one symbol more than they can hold.
    Cells(CellSet),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrongLink {
    pub ends: [ChainNode; 2],
    pub within: Within,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    pub links: Vec<StrongLink>,
    /// Whether a weak link joins its last node to its first.
    pub is_loop: bool,
}

impl ChainNode {
    pub fn at(cell: Cell, symbol: Symbol) -> ChainNode {
        ChainNode { symbol, cells: CellSet::from_iter([cell]) }
    }

    /// The symbol's places among the cells.
    pub fn among(position: &Position, cells: CellSet, symbol: Symbol) -> ChainNode {
        let cells = cells.filter(|&cell| position.marks(cell).contains(symbol)).collect();
        ChainNode { symbol, cells }
    }

    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.map(move |cell| Candidate { cell, symbol: self.symbol })
    }

    /// `None` for a group.
    pub fn candidate(self) -> Option<Candidate> {
        let mut all = self.candidates();
        all.next().filter(|_| all.next().is_none())
    }

    /// The cells that see all of its own.
    pub fn peers(self, position: &Position) -> CellSet {
        let peers = self.cells.map(|cell| position.geometry.peers(cell));
        peers.reduce(|all, own| all & own).unwrap_or_default()
    }

    /// What is false if it is true.
    pub fn rivals(self, position: &Position) -> Vec<Candidate> {
        let mut rivals = position.among(self.peers(position), self.symbol.into());
        let own_cell = self.candidate().map(|own| own.cell);
        rivals.extend(position.besides(own_cell, self.symbol.into()));
        rivals
    }

    /// What is false if either is true.
    pub fn common_rivals(self, other: ChainNode, position: &Position) -> Vec<Candidate> {
        if self.symbol == other.symbol && self != other {
            return position
                .among(self.peers(position) & other.peers(position), self.symbol.into());
        }
        let (mut rivals, others) = (self.rivals(position), other.rivals(position));
        rivals.retain(|rival| others.contains(rival));
        rivals
    }
}

impl StrongLink {
    pub fn reversed(self) -> StrongLink {
        StrongLink { ends: [self.ends[1], self.ends[0]], ..self }
    }

    /// The symbols of its almost locked set that are at neither end.
    pub fn inner_nodes(self, position: &Position) -> impl Iterator<Item = ChainNode> {
        let cells = if let Within::Cells(cells) = self.within { cells } else { CellSet::default() };
        let inner = position
            .symbols_in(cells)
            .filter(move |&symbol| self.ends.iter().all(|end| end.symbol != symbol));
        inner.map(move |symbol| ChainNode::among(position, cells, symbol))
    }

    pub fn candidates(self, position: &Position) -> impl Iterator<Item = Candidate> {
        self.ends.into_iter().chain(self.inner_nodes(position)).flat_map(ChainNode::candidates)
    }
}

impl Chain {
    /// One of the two is true.
    pub fn ends(&self) -> [ChainNode; 2] {
        [self.links[0].ends[0], self.links[self.links.len() - 1].ends[1]]
    }

    /// Where the first and last links are in sets: other symbols that could stand at both ends,
    /// with what each removes.
    pub fn other_ends(&self, position: &Position) -> Vec<(Symbol, Vec<Candidate>)> {
        let (first, last) = (self.links[0], self.links[self.links.len() - 1].reversed());
        let choices = |link: StrongLink| link.inner_nodes(position).chain([link.ends[0]]);
        let others = choices(first).filter_map(|one| {
            let other = choices(last).find(|own| own.symbol == one.symbol)?;
            let removed = one.common_rivals(other, position);
            (!removed.is_empty() && [one, other] != self.ends()).then_some((one.symbol, removed))
        });
        others.collect()
    }

    /// In reading order.
    pub fn eliminations(&self, position: &Position) -> Vec<Candidate> {
        let [first, last] = self.ends();
        let mut all = first.common_rivals(last, position);
        // Round a loop, each link has exactly one true end.
        if self.is_loop {
            for pair in self.links.windows(2) {
                all.extend(pair[0].ends[1].common_rivals(pair[1].ends[0], position));
            }
            let locked = self.links.iter().flat_map(|link| link.inner_nodes(position));
            all.extend(
                locked.flat_map(|own| position.among(own.peers(position), own.symbol.into())),
            );
        }
        all.extend(self.other_ends(position).into_iter().flat_map(|(_, removed)| removed));
        all.sort();
        all.dedup();
        all
    }
}
