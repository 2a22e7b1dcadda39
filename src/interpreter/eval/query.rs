//! The functions, which also serve the commands of the same names.

use super::Scope;
use crate::interpreter::syntax::table::Query;
use crate::interpreter::syntax::{Fault, Span};
use crate::interpreter::values::{Argument, CellIndices, Sequence, Value, board_of};
use crate::puzzle::canonical::{ONLY_NINE, canonical};
use crate::puzzle::grid::Grid;
use crate::puzzle::solve::{self, Question, Solutions};
use crate::puzzle::techniques::{self, Path, Position};
use crate::support::choice::Choice;
use crate::support::random::{Purpose, Rng, SeedState};
use crate::support::wording::plural;

/// The limit that `count` was given.
pub fn count_limit(arguments: &[Argument]) -> Result<u64, Fault> {
    arguments.first().map_or(Ok(solve::DEFAULT_COUNT_LIMIT), |limit| {
        limit.integer_in(1.., "a limit of 1 or more")
    })
}

impl Scope<'_> {
    /// The parser has checked the number of arguments against the table.
    pub fn query(&self, query: Query, arguments: &[Argument], span: Span) -> Result<Value, Fault> {
        self.check_budget(span)?;
        let (grid, gave_up) = (self.grid, |reason| Fault::gave_up(span, reason));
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
            Query::Count => {
                let found = Question::from(grid).search(count_limit(arguments)?, self.budget);
                Value::Integer(found.map_err(gave_up)?.count.cast_signed())
            }
            Query::Solvable => {
                Value::Boolean(solve::is_solvable(grid, self.budget).map_err(gave_up)?)
            }
            Query::Unique => Value::Boolean(matches!(
                solve::solutions(grid, self.budget).map_err(gave_up)?,
                Solutions::Unique(_)
            )),
            Query::Minimal => {
                Value::Boolean(solve::is_minimal(grid, self.budget).map_err(gave_up)?)
            }
            Query::Solution => self.solution(span)?.to_line().into(),
            Query::Rating => {
                self.solution(span)?;
                Value::Decimal(techniques::rate(grid, self.budget).map_err(gave_up)?.rating.value())
            }
            Query::Level => {
                self.solution(span)?;
                techniques::level(grid, self.budget).map_err(gave_up)?.name().to_owned().into()
            }
            Query::Needs => {
                let technique = arguments[0].technique()?;
                self.solution(span)?;
                Value::Boolean(
                    Path::new(Position::new(grid, self.removed))
                        .needs(technique, self.budget)
                        .map_err(gave_up)?,
                )
            }
            Query::Canonical => {
                canonical(grid).ok_or_else(|| Fault::new(span, ONLY_NINE))?.to_line().into()
            }
            Query::Random => {
                self.random(arguments[0].integer_in(1.., "a number of choices, from 1")?)
            }
            Query::Len => self.length(&arguments[0])?,
            Query::Arg => self.script_argument(arguments, span)?,
            Query::Boards => Sequence::Boards(self.file(&arguments[0])?).into(),
            Query::Lines => Sequence::Lines(self.file(&arguments[0])?).into(),
        })
    }

    /// The grid's solution. It is an error unless there is exactly one.
    pub fn solution(&self, span: Span) -> Result<Grid, Fault> {
        let message = match solve::solutions(self.grid, self.budget)
            .map_err(|reason| Fault::gave_up(span, reason))?
        {
            Solutions::Unique(solution) => return Ok(solution),
            Solutions::None => "the grid has no solution",
            Solutions::Multiple => "the grid has multiple solutions",
        };
        Err(Fault::new(span, message).help("`why` explains, and `unique` asks without failing"))
    }

    fn random(&self, choices: u64) -> Value {
        let seed_state = self.context.seed_state.get();
        self.context.seed_state.set(SeedState { numbers: seed_state.numbers + 1, ..seed_state });
        Value::Integer(
            Rng::new(seed_state.seed, Purpose::Number, seed_state.numbers)
                .number_below(choices)
                .cast_signed(),
        )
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
