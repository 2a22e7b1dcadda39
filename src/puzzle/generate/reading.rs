//! Rules that are read off a solved grid.

use crate::puzzle::grid::{Cell, Grid};
use crate::puzzle::rules::{Kind, Parameter, Rule};

impl Grid {
    pub(super) fn number(&self, cell: Cell) -> u32 {
        self.values()[cell.index(self.size())].into()
    }

    /// With its rules, and no symbols.
    pub(super) fn emptied(&self) -> Grid {
        self.with_values(&vec![0; self.size().cell_count()])
    }

    pub(super) fn rule(&self, kind: Kind, parameter: Parameter, cells: &[Cell]) -> Rule {
        let rule = Rule::new(kind, parameter, cells.to_vec(), self.size());
        rule.expect("a rule that a solved grid keeps can be meant")
    }

    pub(super) fn and_rules(&self, more: Vec<Rule>) -> Grid {
        let grid = self.with_rules([self.rules(), &more].concat());
        grid.expect("a rule for each edge and cage is within the limit")
    }
}
