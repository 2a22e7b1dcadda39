//! Cells that a rule or a sum binds together, and what can be found out about them.

use crate::puzzle::grid::{Candidate, Cell, House, Symbol, SymbolSet};
use crate::puzzle::rules::Sum;

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub origin: Origin,
    pub cells: Vec<Cell>,
    /// What the empty ones must make, if a sum binds them.
    pub sum: Option<Sum>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// Its place in the grid's list.
    Rule(usize),
    /// Some houses less some cages, with the total of the empty cells of each.
    Houses { houses: Vec<House>, cages: Vec<usize>, totals: [i32; 2] },
}

/// A symbol for each empty cell of a group.
pub type Way = Vec<Candidate>;

/// The ways to fill a group, as briefly as they can be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Listing {
    /// The cells differ and make a sum, and these sets of symbols fit them.
    Combinations(Vec<SymbolSet>),
    Ways(Vec<Way>),
    TooLong,
}

/// What a way to fill a group would spoil.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clash {
    Cell(Cell),
    House(House, Symbol),
    Rule(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// The last empty cell can hold one symbol.
    Single,
    /// The first cell rules out what the others lose, or they what it loses.
    Partners,
    /// What the rule says at a glance, with no regard to which cells see each other.
    Bounds,
    /// What the cells lose is in no way to fill them all.
    Ways(Listing),
    /// Every way to fill them has the symbol.
    Required(Symbol, Listing),
    /// These are all the ways that have the candidate which goes.
    Clashes(Vec<(Way, Clash)>),
}
