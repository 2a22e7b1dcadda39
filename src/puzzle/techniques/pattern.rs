//! Why a deduction holds.

use strum::IntoStaticStr;

use super::{Chain, Finding, Group, Node, Position, StrongLink, Via};
use crate::puzzle::grid::{Candidate, Cell, CellSet, House, Symbol, SymbolSet};

#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// The house has one empty cell.
    LastCell(House),
    /// The symbol has one place in the house.
    HiddenSingle(House),
    /// The cell has one candidate.
    NakedSingle,
    /// The symbol's places in `source` all lie in `target`. In a direct step that leaves it one
    /// place in `revealed`.
    Locked {
        symbol: Symbol,
        source: House,
        target: House,
        revealed: Option<House>,
    },
    /// The cells can hold nothing but the symbols.
    NakedSet(Set),
    /// The symbols can go nowhere but in the cells.
    HiddenSet(Set),
    /// The symbol's places in the `bases` all lie in as many `covers`.
    Fish {
        symbol: Symbol,
        bases: Vec<House>,
        covers: Vec<House>,
    },
    /// The same, but for the `fins`.
    FinnedFish {
        symbol: Symbol,
        bases: Vec<House>,
        covers: Vec<House>,
        fins: Vec<Cell>,
    },
    /// Whatever the pivot holds, it or a wing holds the symbol.
    Wing {
        pivot: Cell,
        wings: [Cell; 2],
        symbol: Symbol,
    },
    /// Cells that would have two solutions if all were left with just the `pair`.
    Loop {
        cells: Vec<Cell>,
        pair: SymbolSet,
        uniqueness: Uniqueness,
    },
    /// Without its extras, the whole grid would have no solution or two.
    Bug(Uniqueness),
    /// No way to fill the `base` may empty one of the `excluders`.
    Aligned {
        base: Vec<Cell>,
        excluders: Vec<Cell>,
    },
    /// The cells of a line and those of a block, some of them shared, each use up their symbols.
    SueDeCoq(Box<[Set; 2]>),
    /// Of one symbol, or of the two of a remote pair.
    Colouring(SymbolSet, Box<Colouring>),
    Alternating(Chain),
    /// Each candidate of the stem makes the first end of a petal false.
    Blossom {
        stem: Cell,
        petals: Vec<StrongLink>,
    },
    /// What follows from a supposition.
    Chain(Proof),
    /// What some cells can hold if they keep a rule or make a sum.
    Group(Box<Group>, Finding),
    /// Each elimination would leave the symbol no place in the house, partly by these rules.
    Crowded {
        symbol: Symbol,
        house: House,
        rules: Vec<usize>,
    },
}

/// As many cells as symbols, in one house.
#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    pub house: House,
    pub cells: Vec<Cell>,
    pub symbols: SymbolSet,
}

/// Networks of cells in two colours. Exactly one colour of each is true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colouring {
    /// What sees both colours is false.
    Trap([CellSet; 2]),
    /// The first colour sees itself.
    Wrap([CellSet; 2]),
    /// The first colours of the two see each other, so one of the second colours is true.
    Joined([[CellSet; 2]; 2]),
    /// The first colour of one sees both colours of the other.
    SeesBoth([[CellSet; 2]; 2]),
}

impl Colouring {
    pub fn colours(&self) -> &[CellSet] {
        match self {
            Colouring::Trap(network) | Colouring::Wrap(network) => network,
            Colouring::Joined(networks) | Colouring::SeesBoth(networks) => networks.as_flattened(),
        }
    }
}

/// How a pattern with two solutions is avoided: one of the `extras` must be true.
#[derive(Clone, Debug, PartialEq)]
pub struct Uniqueness {
    pub extras: Vec<Candidate>,
    pub variant: Variant,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Variant {
    OneCell,
    OneSymbol,
    /// The extras act as one more cell of this set.
    Naked(Set),
    /// The cells with extras act as one more cell of this set.
    Hidden(Set),
    /// The two cells with extras are this symbol's only places in the house.
    Confined(Symbol, House),
    /// One symbol, in corners of a rectangle that are not in one line.
    OneSymbolAcross,
    /// Opposite corners have the extras, and their rows and columns have the symbol nowhere else.
    XWing(Symbol),
    /// The same for just the corner opposite one without extras.
    Opposite(Symbol),
}

impl Variant {
    /// The number that players know it by.
    pub fn type_number(&self) -> u8 {
        match self {
            Variant::OneCell => 1,
            Variant::OneSymbol => 2,
            Variant::Naked(_) | Variant::Hidden(_) => 3,
            Variant::Confined(..) => 4,
            Variant::OneSymbolAcross => 5,
            Variant::XWing(_) | Variant::Opposite(_) => 6,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub argument: Argument,
    /// Each starts with what is supposed, and has every link after those that it rests on.
    pub branches: Vec<Vec<Link>>,
    /// Its length. A node counts once for each end of a branch that rests on it.
    pub nodes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub node: Node,
    pub cause: Cause,
    /// The nodes that it follows from. In an inner chain, some are those of the chain around it.
    pub parents: Vec<Node>,
}

/// Why the branches prove the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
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

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Supposed,
    Via(Via),
    /// A pattern that has appeared since the supposition, and its technique's name.
    Pattern(Box<Pattern>, &'static str),
    /// A chain among the candidates that the supposition has left.
    Chain(Box<Proof>),
}

impl Pattern {
    pub fn is_single(&self) -> bool {
        use Pattern::*;
        matches!(self, LastCell(_) | HiddenSingle(_) | NakedSingle | Group(_, Finding::Single))
    }

    /// The number of nodes, if it is a chain.
    pub fn length(&self) -> usize {
        match self {
            Pattern::Chain(proof) => proof.nodes,
            Pattern::Alternating(chain) => 2 * chain.links.len(),
            _ => 0,
        }
    }

    /// The candidates that make the pattern, in the position before the step.
    pub fn candidates(&self, position: &Position) -> Vec<Candidate> {
        let in_houses = |houses: &[House], symbol: Symbol| {
            let cells = houses.iter().flat_map(|&house| position.holders(house, symbol));
            position.among(cells, symbol.into())
        };
        let whole = |cells: &[Cell]| position.besides(cells.iter().copied(), SymbolSet::EMPTY);
        let of_set = |set: &Set| position.among(set.cells.iter().copied(), set.symbols);
        let of_extras = |Uniqueness { extras, variant }: &Uniqueness| match variant {
            Variant::Naked(set) | Variant::Hidden(set) => [extras.clone(), of_set(set)].concat(),
            _ => extras.clone(),
        };
        let of_link = |link: &Link| link.node.candidate();
        let of_links = |links: &[StrongLink]| {
            Vec::from_iter(links.iter().flat_map(|own| own.candidates(position)))
        };
        match self {
            Pattern::LastCell(_) | Pattern::HiddenSingle(_) | Pattern::NakedSingle => Vec::new(),
            Pattern::Locked { symbol, source, .. } => in_houses(&[*source], *symbol),
            Pattern::NakedSet(set) | Pattern::HiddenSet(set) => of_set(set),
            Pattern::Fish { symbol, bases, .. } | Pattern::FinnedFish { symbol, bases, .. } => {
                in_houses(bases, *symbol)
            }
            Pattern::SueDeCoq(sets) => sets.iter().flat_map(of_set).collect(),
            Pattern::Colouring(symbols, own) => {
                position.among(own.colours().iter().copied().flatten(), *symbols)
            }
            Pattern::Alternating(chain) => of_links(&chain.links),
            Pattern::Blossom { stem, petals } => [whole(&[*stem]), of_links(petals)].concat(),
            Pattern::Wing { pivot, wings, .. } => whole(&[*pivot, wings[0], wings[1]]),
            Pattern::Loop { cells, pair, uniqueness } => {
                [position.among(cells.iter().copied(), *pair), of_extras(uniqueness)].concat()
            }
            Pattern::Bug(uniqueness) => of_extras(uniqueness),
            Pattern::Aligned { base, excluders } => [whole(base), whole(excluders)].concat(),
            Pattern::Chain(proof) => proof.branches.iter().flatten().map(of_link).collect(),
            Pattern::Group(group, Finding::Required(symbol, _)) => {
                position.among(group.cells.iter().copied(), (*symbol).into())
            }
            Pattern::Group(group, _) => whole(&group.cells),
            Pattern::Crowded { symbol, house, .. } => in_houses(&[*house], *symbol),
        }
    }
}
