use std::ops::Deref;

use super::chains::forcing::{DYNAMIC_CHAINS, DYNAMIC_CHAINS_PLUS, NESTED_CHAINS};
use super::{Deduction, Pattern, Rating, Uniqueness, Variant};

/// A deduction, with the rating that a scale gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub deduction: Deduction,
    pub rating: Rating,
}

impl Deref for Step {
    type Target = Deduction;

    fn deref(&self) -> &Deduction {
        &self.deduction
    }
}

impl Step {
    /// Those of the modern method are not.
    pub fn is_rated(&self) -> bool {
        self.rating != Rating::default()
    }

    /// The technique's name with its variant, as Sudoku Explainer has it.
    pub fn name(&self) -> String {
        let name = self.technique.name();
        let is_dynamic = [DYNAMIC_CHAINS, DYNAMIC_CHAINS_PLUS].contains(&self.technique)
            || NESTED_CHAINS.contains(&self.technique);
        match &self.pattern {
            Pattern::Loop { cells, uniqueness, .. } if cells.len() > 6 => {
                format!("{name} {} type {}", cells.len(), uniqueness.variant.type_number())
            }
            Pattern::Loop {
                uniqueness: Uniqueness { variant: Variant::Opposite(_), .. }, ..
            } => name.to_owned(),
            Pattern::Bug(_) if self.placement.is_some() => name.to_owned(),
            Pattern::Loop { uniqueness, .. } | Pattern::Bug(uniqueness) => {
                format!("{name} type {}", uniqueness.variant.type_number())
            }
            Pattern::Chain(proof) if is_dynamic => {
                name.replacen("Forcing", &format!("{} Forcing", <&str>::from(proof.argument)), 1)
            }
            _ => name.to_owned(),
        }
    }
}
