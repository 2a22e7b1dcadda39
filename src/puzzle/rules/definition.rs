//! What a kind of rule declares. Each file in `kinds` fills in one [`Definition`].

use super::filled::Filled;
use super::{Constraint, Kind, Rule, Rules};
use crate::puzzle::geometry::{Cell, Size};

pub struct Definition {
    /// A sentence for whoever solves the puzzle.
    pub meaning: &'static str,
    pub takes: Takes,
    pub place: Place,
    /// The marks that exempt two neighbours from it.
    pub exempts: &'static [Kind],
    /// Why the rule cannot be meant, for a reason that not all kinds share.
    pub refusal: fn(&Rule, Size) -> Option<String>,
    /// The cells that break the rule by what they hold, if any do.
    pub breach: fn(&Rule, &Filled<'_>) -> Option<Vec<Cell>>,
    /// They hold for a full grid exactly if nothing breaks the rule.
    pub constraints: fn(&Rule, &Rules) -> Vec<Constraint>,
}

impl Definition {
    pub const USUAL: Definition = Definition {
        meaning: "",
        takes: Takes::Nothing,
        place: Place::Everywhere,
        exempts: &[],
        refusal: |_, _| None,
        breach: |_, _| None,
        constraints: |_, _| Vec::new(),
    };
}

/// What a rule is given beside its cells.
#[derive(Clone, Copy)]
pub enum Takes {
    Nothing,
    /// One of these words, or none for both.
    Either([&'static str; 2]),
    Labels,
    Sum,
    Symbols,
    Function,
    /// `--NAME N`, and the number that holds without it.
    Option(&'static str, fn(Size) -> u32),
}

/// The cells that a rule is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Everywhere,
    /// At least so many.
    Cells(usize),
    /// Two or more, and the last may be the first again.
    Path,
    /// Two that share an edge.
    Edge,
    /// A row or a column.
    Line,
}
