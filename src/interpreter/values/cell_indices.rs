//! Cell indices as users give them: any integer, negative or huge.

use std::fmt;

use super::number::spells_number;
use super::{Argument, Value};
use crate::interpreter::syntax::{Fault, Span, rc_cell};
use crate::puzzle::grid::{Cell, Notation, Size};
use crate::support::wording::quote;

#[derive(Clone, Debug)]
pub enum Index {
    Small(i64),
    /// The sign and digits of one that does not fit in 64 bits.
    Huge(String),
}

impl Index {
    fn spelt_by(text: &str) -> Option<Index> {
        if let Ok(index) = text.parse() {
            return Some(Index::Small(index));
        }
        let sign = if text.starts_with('-') { "-" } else { "" };
        let digits = text.trim_start_matches(['+', '-', '0']);
        (spells_number(text) && !text.contains('.')).then(|| Index::Huge(format!("{sign}{digits}")))
    }

    /// The index for digits that count from 1.
    fn counted_from_one(digits: &str) -> Option<Index> {
        let Some(last) = digits.rfind(|digit| digit != '0') else { return Some(Index::Small(-1)) };
        let lowered = char::from(digits.as_bytes()[last] - 1);
        let nines = "9".repeat(digits.len() - last - 1);
        Index::spelt_by(&format!("{}{lowered}{nines}", &digits[..last]))
    }

    fn from_argument(argument: &Argument) -> Result<Index, Fault> {
        let index = match &argument.value {
            Value::Integer(index) => Some(Index::Small(*index)),
            Value::Text(text) => Index::spelt_by(text),
            _ => None,
        };
        index.ok_or_else(|| {
            let has_comma = argument.value.text().contains(',');
            let help = has_comma.then_some("only spaces go between a command's words, no commas");
            argument.mismatch("an integer").help_if(help)
        })
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Index::Small(index) => index.fmt(f),
            Index::Huge(digits) => f.write_str(digits),
        }
    }
}

#[derive(Clone, Debug)]
pub struct CellIndices {
    pub row: Index,
    pub column: Index,
    span: Span,
}

impl CellIndices {
    /// Reads `I J`, or `r4c5` or `[I, J]` alone. There is at least one argument.
    pub fn from_arguments(arguments: &[Argument]) -> Result<CellIndices, Fault> {
        let span = arguments[0].span.through(arguments[arguments.len() - 1].span);
        if let [row, column] = arguments {
            let (row, column) = (Index::from_argument(row)?, Index::from_argument(column)?);
            return Ok(CellIndices { row, column, span });
        }
        if let [Argument { value: Value::List(pair), .. }] = arguments
            && pair.len() == 2
        {
            let index = |own: &Value| Index::from_argument(&Argument::new(0, own.clone(), span));
            return Ok(CellIndices { row: index(&pair[0])?, column: index(&pair[1])?, span });
        }
        let text = arguments[0].value.text();
        let indices = rc_cell(&text).and_then(|(row, column)| {
            let (row, column) = (Index::counted_from_one(row)?, Index::counted_from_one(column)?);
            Some(CellIndices { row, column, span })
        });
        indices.ok_or_else(|| arguments[0].mismatch("a row and a column, or a cell such as r4c5"))
    }

    /// The cell, where one outside the grid is an error.
    pub fn within(&self, size: Size, notation: Notation) -> Result<Cell, Fault> {
        self.small().and_then(|(row, column)| Cell::checked(row, column, size)).ok_or_else(|| {
            let place = quote(&self.name(notation));
            Fault::new(self.span, format!("the cell {place} is outside the {size} grid"))
                .help(CellIndices::how_to_count(size))
        })
    }

    pub fn name(&self, notation: Notation) -> String {
        match (self.small(), notation) {
            (Some((row, column)), Notation::RowColumn) => {
                format!("r{}c{}", i128::from(row) + 1, i128::from(column) + 1)
            }
            _ => format!("({}, {})", self.row, self.column),
        }
    }

    pub fn small(&self) -> Option<(i64, i64)> {
        match (&self.row, &self.column) {
            (Index::Small(row), Index::Small(column)) => Some((*row, *column)),
            _ => None,
        }
    }

    pub fn how_to_count(size: Size) -> String {
        let (side, last) = (size.side(), size.side() - 1);
        format!("rows and columns count from 0 to {last}; r1c1 to r{side}c{side} count from 1")
    }
}
