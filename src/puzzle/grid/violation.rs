use std::fmt::{self, Write};

use super::{Cell, Conflict, Grid, Notation};
use crate::puzzle::rules::Breach;
use crate::support::choice::Choice;
use crate::support::wording::{capitalized, list};

/// What makes a grid illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Violation {
    Conflict(Conflict),
    Breach(Breach),
}

impl Violation {
    /// That of a conflict is the exercise's, in any notation.
    pub fn message(&self, notation: Notation) -> String {
        match self {
            Violation::Conflict(conflict) => {
                // Growing it would take as long as finding the conflict.
                let mut message = String::with_capacity(40);
                let _ = write!(message, "{conflict}");
                message
            }
            Violation::Breach(breach) => breach.message(notation),
        }
    }

    /// The same, but a conflict's house is numbered in this notation too.
    pub fn in_notation(&self, grid: &Grid, notation: Notation) -> String {
        match (self, notation) {
            (Violation::Conflict(conflict), Notation::RowColumn) => {
                let house = capitalized(&notation.house(conflict.house(), grid.geometry()));
                format!("{house} has multiple {}'s!", conflict.character())
            }
            _ => self.message(notation),
        }
    }

    pub fn cells(&self, grid: &Grid) -> Vec<Cell> {
        match self {
            Violation::Conflict(conflict) => conflict.cells(grid).collect(),
            Violation::Breach(breach) => breach.cells.clone(),
        }
    }
}

impl Breach {
    pub fn message(&self, notation: Notation) -> String {
        let cells = list(self.cells.iter().map(|&cell| notation.cell(cell)), "and");
        format!("Rule {} ({}) is broken at {cells}!", self.rule + 1, self.kind.name())
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Notation::Indices))
    }
}

impl Grid {
    /// The conflicts of rows, columns and blocks, and then the broken rules.
    pub(crate) fn violations(&self) -> impl Iterator<Item = Violation> {
        let breaches = self.variant().into_iter().flat_map(|rules| rules.breaches(self.values()));
        self.conflicts().map(Violation::Conflict).chain(breaches.map(Violation::Breach))
    }

    pub(crate) fn first_violation(&self) -> Option<Violation> {
        let breach = || self.first_breach().map(Violation::Breach);
        self.check().err().map(Violation::Conflict).or_else(breach)
    }

    pub(crate) fn is_legal(&self) -> bool {
        // With no branch on the conflict, as that cannot be predicted.
        !self.has_conflict() & self.first_breach().is_none()
    }

    #[inline]
    fn first_breach(&self) -> Option<Breach> {
        self.variant()?.breaches(self.values()).next()
    }
}
