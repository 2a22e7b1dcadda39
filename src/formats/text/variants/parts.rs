//! What the readers of variants share.

use std::hash::Hash;

use indexmap::IndexMap;

use crate::formats::text::{ReadError, Result};
use crate::puzzle::grid::{Cell, Notation, Size};
use crate::puzzle::rules::{Kind, Parameter, Rule};
use crate::support::choice::Choice;

/// The text up to white space, a quote or a semicolon.
pub fn token(text: &str) -> &str {
    text.split(|own: char| own.is_whitespace() || "\";".contains(own)).next().unwrap_or_default()
}

/// The error says which rule it is, by its first cell.
pub fn rule(kind: Kind, parameter: Parameter, cells: Vec<Cell>, size: Size) -> Result<Rule> {
    let first = cells.first().copied();
    Rule::new(kind, parameter, cells, size).map_err(|reason| {
        let at = first.map(|cell| format!(" at {}", Notation::RowColumn.cell(cell)));
        ReadError::rule(format!("`{}`{}", kind.name(), at.unwrap_or_default()), reason)
    })
}

pub fn regions(labels: Vec<usize>, size: Size) -> Result<Rule> {
    rule(Kind::Regions, Parameter::Labels(labels), Vec::new(), size)
}

pub fn cage(sum: u32, cells: Vec<Cell>, size: Size) -> Result<Rule> {
    rule(Kind::Cage, Parameter::Number(sum), cells, size)
}

pub fn diagonals(size: Size) -> Result<Rule> {
    rule(Kind::Diagonal, Parameter::None, Vec::new(), size)
}

/// The cells of each label, where there is a label for each cell. All are in reading order.
pub fn groups<L: Hash + Eq>(
    labels: impl IntoIterator<Item = L>,
    size: Size,
) -> IndexMap<L, Vec<Cell>> {
    let mut groups = IndexMap::<L, Vec<Cell>>::new();
    size.cells().zip(labels).for_each(|(cell, label)| groups.entry(label).or_default().push(cell));
    groups
}
