use strum::{EnumIter, IntoStaticStr};

use super::{Cell, Geometry, House, HouseKind};
use crate::support::choice::Choice;

/// How cells and houses are named.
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

    pub fn house(self, house: House, geometry: &Geometry) -> String {
        match house.kind() {
            HouseKind::Row => format!("row {}", self.line(house.number())),
            HouseKind::Column => format!("column {}", self.line(house.number())),
            HouseKind::Block if !geometry.has_blocks => {
                self.house(House::new(HouseKind::Row, house.number()), geometry)
            }
            HouseKind::Block | HouseKind::Extra => {
                format!("the block at {}", self.cell(geometry.cell(house, 0)))
            }
        }
    }
}
