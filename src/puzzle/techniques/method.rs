//! The ways to choose the next step.

use strum::{EnumIter, IntoStaticStr};

use super::modern::MODERN;
use super::{EXPLAINER, Scale};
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
    pub fn scale(self) -> &'static Scale {
        match self {
            Method::Explainer => &EXPLAINER,
            Method::Modern => &MODERN,
        }
    }
}
