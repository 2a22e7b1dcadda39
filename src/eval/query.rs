//! The functions, which also serve the commands of the same names.

use super::{Argument, CellIndices, Scope, Sequence, Value, board_of};
use crate::lang::table::Query;
use crate::lang::{Fault, Span};
use crate::wording::plural;

impl Scope<'_> {
    /// The parser has checked the number of arguments against the table.
    pub fn query(&self, query: Query, arguments: &[Argument], span: Span) -> Result<Value, Fault> {
        self.check_budget(span)?;
        let grid = self.grid;
        Ok(match query {
            Query::Verify => Value::Boolean(
                board_of(arguments, None)?.is_legal().map_err(|cause| Fault::new(span, cause))?,
            ),
            Query::Legal => Value::Boolean(grid.check().is_ok()),
            Query::Complete => Value::Boolean(grid.is_complete()),
            Query::Conflict => {
                grid.check().err().map(|conflict| conflict.to_string()).unwrap_or_default().into()
            }
            Query::Board => grid.to_line().into(),
            Query::Cell => grid
                .character(CellIndices::cell_of(arguments, grid.size())?, '.')
                .to_string()
                .into(),
            Query::Clues => grid.clue_count().into(),
            Query::Size => grid.size().side().into(),
            Query::Len => self.length(&arguments[0])?,
            Query::Arg => self.script_argument(arguments, span)?,
            Query::Boards => Sequence::Boards(self.file(&arguments[0])?).into(),
            Query::Lines => Sequence::Lines(self.file(&arguments[0])?).into(),
        })
    }

    fn length(&self, argument: &Argument) -> Result<Value, Fault> {
        match &argument.value {
            Value::Text(text) => Ok(text.chars().count().into()),
            Value::Sequence(sequence) => {
                sequence.count(self.budget, argument.span).map(Value::Integer)
            }
            _ => Err(argument.mismatch("text or a sequence")),
        }
    }

    fn script_argument(&self, arguments: &[Argument], span: Span) -> Result<Value, Fault> {
        let number: usize = arguments[0].integer_in(1.., "an argument's number, from 1")?;
        let given = &self.context.arguments;
        let default = || arguments.get(1).map(|default| default.value.clone());
        given.get(number - 1).cloned().map(Value::from).or_else(default).ok_or_else(|| {
            let count = plural(given.len(), "argument");
            Fault::new(span, format!("argument {number} is missing: the script was given {count}"))
                .help(format!("`arg({number}, DEFAULT)` makes it optional"))
        })
    }
}
