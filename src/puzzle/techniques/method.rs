//! The ways to choose the next step.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::modern::MODERN;
use super::{EXPLAINER, Scale, Technique};
use crate::support::choice::Choice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Method {
    /// Sudoku Explainer's, which ratings come from.
    #[default]
    Explainer,
    /// The step that a good player would take.
    Modern,
}

impl Choice for Method {}

impl Method {
    /// This method if it has the technique, or else the other.
    pub fn or_that_of(self, technique: Technique) -> Method {
        let mut methods = [self].into_iter().chain(Method::iter());
        methods.find(|own| own.scale().place(technique).is_some()).unwrap_or(self)
    }

    pub fn scale(self) -> &'static Scale {
        match self {
            Method::Explainer => &EXPLAINER,
            Method::Modern => &MODERN,
        }
    }
}
