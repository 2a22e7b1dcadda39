use strum::{EnumIter, IntoStaticStr};

use super::{Cell, Unit};
use crate::support::choice::Choice;

/// How explanations name cells and units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Notation {
    /// `(3, 4)`, from 0, as the rest of the program does.
    #[default]
    #[strum(serialize = "ij")]
    Indices,
    /// `r4c5`, from 1, as players' forums do.
    #[strum(serialize = "rc")]
    RowColumn,
}

impl Choice for Notation {}

impl Notation {
    pub fn cell(self, cell: Cell) -> String {
        match self {
            Notation::Indices => cell.to_string(),
            Notation::RowColumn => format!("r{}c{}", cell.row() + 1, cell.column() + 1),
        }
    }

    /// The cell as the words of a command.
    pub fn argument(self, cell: Cell) -> String {
        match self {
            Notation::Indices => format!("{} {}", cell.row(), cell.column()),
            Notation::RowColumn => self.cell(cell),
        }
    }

    /// The number of a row or column.
    pub fn line(self, index: usize) -> usize {
        index + usize::from(self == Notation::RowColumn)
    }

    pub fn unit(self, unit: Unit) -> String {
        match unit {
            Unit::Row(row) => format!("row {}", self.line(row)),
            Unit::Column(column) => format!("column {}", self.line(column)),
            Unit::Block(corner) => format!("the block at {}", self.cell(corner)),
        }
    }
}
