//! One deduction, with all that is needed to explain it, and no words.

use super::chains::Proof;
use super::{Position, Rating, Technique};
use crate::puzzle::grid::{Candidate, Cell, House, Symbol, SymbolSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub pattern: Pattern,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    LastCell(House),
    HiddenSingle(House),
    NakedSingle,
    /// The symbol's places in `source` all lie in `target`. In a direct step that leaves it one
    /// place in `revealed`.
    Locked {
        symbol: Symbol,
        source: House,
        target: House,
        revealed: Option<House>,
    },
    NakedSet(Set),
    HiddenSet(Set),
    Fish {
        symbol: Symbol,
        bases: Vec<House>,
        covers: Vec<House>,
    },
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
    Aligned {
        base: Vec<Cell>,
        excluders: Vec<Cell>,
    },
    Chain(Proof),
}

/// As many cells as symbols, in one house.
#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    pub house: House,
    pub cells: Vec<Cell>,
    pub symbols: SymbolSet,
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
}

impl Variant {
    /// The number that players know it by.
    pub fn type_number(&self) -> u8 {
        match self {
            Variant::OneCell => 1,
            Variant::OneSymbol => 2,
            Variant::Naked(_) | Variant::Hidden(_) => 3,
            Variant::Confined(..) => 4,
        }
    }
}

impl Step {
    pub(super) fn placing(technique: Technique, placement: Candidate, pattern: Pattern) -> Step {
        Step {
            technique,
            rating: technique.lowest_rating(),
            placement: Some(placement),
            eliminations: Vec::new(),
            pattern,
        }
    }

    /// `None` if there is nothing to remove.
    pub(super) fn removing(
        technique: Technique,
        eliminations: Vec<Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) -> Option<Step> {
        let rating = technique.lowest_rating();
        (!eliminations.is_empty()).then(|| Step {
            technique,
            rating,
            placement: None,
            eliminations,
            pattern: pattern(),
        })
    }

    pub(super) fn harder_by(self, tenths: usize) -> Step {
        Step { rating: Rating(self.rating.0 + tenths as u8), ..self }
    }

    pub fn apply(&self, position: &mut Position) {
        self.eliminations.iter().for_each(|&candidate| position.remove(candidate));
        if let Some(placement) = self.placement {
            position.place(placement);
        }
    }

    /// The technique's name with its variant, as the scale has it.
    pub fn name(&self) -> String {
        let name = self.technique.name();
        match &self.pattern {
            Pattern::Loop { cells, uniqueness, .. } if cells.len() > 6 => {
                format!("{name} {} type {}", cells.len(), uniqueness.variant.type_number())
            }
            Pattern::Loop { uniqueness, .. } | Pattern::Bug(uniqueness) => {
                format!("{name} type {}", uniqueness.variant.type_number())
            }
            Pattern::Chain(proof) if self.technique == Technique::Dynamic => {
                format!("Dynamic {} Forcing Chains", proof.argument.name())
            }
            Pattern::Chain(proof) if self.technique == Technique::DynamicPlus => {
                format!("Dynamic {} Forcing Chains (+)", proof.argument.name())
            }
            _ => name.to_owned(),
        }
    }

    /// The candidates that make the pattern, in the position before the step.
    pub fn pattern_candidates(&self, position: &Position) -> Vec<Candidate> {
        let in_houses = |houses: &[House], symbol: Symbol| {
            position.among(
                houses.iter().flat_map(|&house| position.holders(house, symbol)),
                symbol.into(),
            )
        };
        let whole = |cells: &[Cell]| position.besides(cells.iter().copied(), SymbolSet::EMPTY);
        let of_set = |set: &Set| position.among(set.cells.iter().copied(), set.symbols);
        let of_extras = |uniqueness: &Uniqueness| match &uniqueness.variant {
            Variant::Naked(set) | Variant::Hidden(set) => {
                [uniqueness.extras.clone(), of_set(set)].concat()
            }
            _ => uniqueness.extras.clone(),
        };
        match &self.pattern {
            Pattern::LastCell(_) | Pattern::HiddenSingle(_) | Pattern::NakedSingle => Vec::new(),
            Pattern::Locked { symbol, source, .. } => in_houses(&[*source], *symbol),
            Pattern::NakedSet(set) | Pattern::HiddenSet(set) => of_set(set),
            Pattern::Fish { symbol, bases, .. } => in_houses(bases, *symbol),
            Pattern::Wing { pivot, wings, .. } => whole(&[*pivot, wings[0], wings[1]]),
            Pattern::Loop { cells, pair, uniqueness } => {
                [position.among(cells.iter().copied(), *pair), of_extras(uniqueness)].concat()
            }
            Pattern::Bug(uniqueness) => of_extras(uniqueness),
            Pattern::Aligned { base, excluders } => [whole(base), whole(excluders)].concat(),
            Pattern::Chain(proof) => {
                proof.branches.iter().flatten().map(|link| link.node.candidate()).collect()
            }
        }
    }
}
