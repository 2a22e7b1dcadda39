use super::{Kind, PairTable};
use crate::puzzle::geometry::{Cell, Geometry, HouseKind, Size, Symbol};

/// One rule of a grid. It can be meant on the side that it was made for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub(super) kind: Kind,
    pub(super) parameter: Parameter,
    pub(super) cells: Vec<Cell>,
}

/// What a rule has beside its cells. Its kind says which it takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Parameter {
    None,
    Word(&'static str),
    Number(u32),
    Symbols(Vec<Symbol>),
    /// The region of each cell, in reading order.
    Labels(Vec<usize>),
    /// A function's name, and the pairs of which it is true.
    Function(String, PairTable),
}

/// Why a rule cannot be meant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RuleError {
    pub message: String,
    /// The place among the rule's words of the one that is at fault.
    pub word: Option<usize>,
}

impl From<String> for RuleError {
    fn from(message: String) -> RuleError {
        RuleError { message, word: None }
    }
}

impl Rule {
    /// The regions that are the blocks of a classic grid.
    pub fn blocks_of(size: Size) -> Rule {
        let block = |cell: Cell| Geometry::of(size).house_of(cell, HouseKind::Block).number();
        let parameter = Parameter::Labels(size.cells().map(block).collect());
        Rule { kind: Kind::Regions, parameter, cells: Vec::new() }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn parameter(&self) -> &Parameter {
        &self.parameter
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Its sum, or the value of its option.
    pub fn number(&self) -> u32 {
        if let Parameter::Number(number) = self.parameter { number } else { 0 }
    }

    pub fn symbols(&self) -> &[Symbol] {
        if let Parameter::Symbols(symbols) = &self.parameter { symbols } else { &[] }
    }

    pub fn labels(&self) -> &[usize] {
        if let Parameter::Labels(labels) = &self.parameter { labels } else { &[] }
    }

    /// For a rule that takes either of two words: whether it has this one, or none.
    pub fn covers(&self, word: &'static str) -> bool {
        [Parameter::None, Parameter::Word(word)].contains(&self.parameter)
    }

    pub fn is_regions(&self) -> bool {
        self.kind == Kind::Regions
    }

    /// Each cell with the next.
    pub fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.array_windows().copied()
    }
}
