//! Going through a sequence. Files are read as their items are needed.

use std::io;

use serde_json::json;

use super::{Measure, NamedFile, Sequence, Value};
use crate::formats::text::{BoardReader, Item, Problem, ReadError, ReadOptions, Record, line_of};
use crate::interpreter::syntax::{Fault, Span, Text, limits};
use crate::puzzle::solve::{self, all_solutions};
use crate::support::budget::Budget;
use crate::support::files::{self, Lines};

/// Records of the file's shape are read so many at a time.
const AHEAD: usize = 32;

pub type Items<'a> = Box<dyn Iterator<Item = Result<Value, Fault>> + 'a>;

impl Value {
    /// What `for` goes over.
    pub fn items(&self, budget: &Budget, span: Span) -> Result<Items<'_>, Fault> {
        match self {
            Value::Sequence(sequence) => sequence.items(budget, span),
            Value::List(list) => Ok(Box::new(list.iter().cloned().map(Ok))),
            Value::Map(map) => Ok(Box::new(map.keys().map(Value::from).map(Ok))),
            Value::Text(text) => Ok(Box::new(text.chars().map(Value::from).map(Ok))),
            _ => Err(self
                .mismatch("a sequence", span)
                .help("`0..9` and `lines(PATH)` are sequences")),
        }
    }
}

impl Sequence {
    pub fn items(&self, budget: &Budget, span: Span) -> Result<Items<'_>, Fault> {
        match self {
            Sequence::Range(range) => Ok(Box::new(range.clone().map(Value::Integer).map(Ok))),
            Sequence::Solutions(grid, limit) => {
                let limit = limit.and_then(|own| own.try_into().ok()).unwrap_or(usize::MAX);
                let all = all_solutions(grid, budget.clone()).take(limit);
                Ok(Box::new(all.map(|solution| Ok(solution?.to_line().into()))))
            }
            Sequence::Boards(file) => file.boards(false, budget, span),
            Sequence::Records(file) => file.boards(true, budget, span),
            Sequence::Lines(file) => {
                let unreadable = move |error: io::Error| file.unreadable(span, &error);
                let input = file.open(budget);
                let mut lines = Lines::new(input.map_err(unreadable)?, limits::TEXT_BYTES);
                Ok(Box::new(std::iter::from_fn(move || {
                    let line = lines.next_line().map_err(unreadable).transpose()?;
                    Some(line.and_then(|line| {
                        Text::check_growth(0, line.len(), span)?;
                        Ok(Value::Text(files::text_of(line).into()))
                    }))
                })))
            }
        }
    }

    /// What a list of it would measure at least, as far as that is quick to tell.
    pub fn least_bytes(&self, budget: &Budget) -> Result<usize, Fault> {
        match self {
            Sequence::Range(range) => Ok(range.size_hint().0.saturating_mul(Measure::ITEM)),
            Sequence::Solutions(grid, limit) => {
                let each = Measure::of_scalar(grid.size().cell_count()).bytes;
                let too_many = (limits::COLLECTION_BYTES / each + 1) as u64;
                let limit = limit.map_or(too_many, |own| own.min(too_many));
                Ok(solve::Problem::from(grid).search(limit, budget)?.count as usize * each)
            }
            _ => Ok(0),
        }
    }

    pub fn count(&self, budget: &Budget, span: Span) -> Result<i64, Fault> {
        match self {
            Sequence::Range(range) if range.is_empty() => Ok(0),
            Sequence::Range(range) => (range.end.checked_sub(range.start))
                .ok_or_else(|| Fault::new(span, "the length does not fit in 64 bits")),
            Sequence::Solutions(grid, limit) => Ok(solve::Problem::from(grid)
                .search(limit.unwrap_or(u64::MAX), budget)?
                .count
                .cast_signed()),
            _ => self.items(budget, span)?.try_fold(0, |count, item| item.map(|_| count + 1)),
        }
    }
}

impl NamedFile {
    fn boards(&self, as_records: bool, budget: &Budget, span: Span) -> Result<Items<'_>, Fault> {
        let unreadable = move |error: io::Error| self.unreadable(span, &error);
        let options = ReadOptions { keep_text: as_records, ..ReadOptions::default() };
        let mut reader = BoardReader::new(self.open(budget).map_err(unreadable)?, options);
        reader.may_wait = self.standard_input.is_some() || !self.path.is_file();
        let (mut is_first, mut columns, mut shaped, mut ahead) = (true, None, Vec::new(), 0..0);
        Ok(Box::new(std::iter::from_fn(move || {
            if ahead.is_empty() && !as_records {
                shaped.clear();
                if let Err(error) = reader.take_shaped(AHEAD, &mut shaped) {
                    return Some(Err(unreadable(error)));
                }
                ahead = 0..shaped.len();
            }
            if let Some(Item::Record(record)) = ahead.next().map(|place| &shaped[place]) {
                return Some(Ok(line_of(&record.board.grid).into()));
            }
            let is_first = std::mem::take(&mut is_first);
            Some(match self.next_board(&mut reader) {
                Ok(Some(Ok(Record { line, board, text, .. }))) => match board.certain() {
                    Ok(board) if as_records => {
                        let (board, fields) = (
                            line_of(&board.grid),
                            columns.get_or_insert_with(|| reader.columns()).values(text.as_ref()),
                        );
                        Value::from(json!({"board": board, "line": line, "fields": fields}))
                            .checked(span)
                    }
                    Ok(board) => Ok(line_of(&board.grid).into()),
                    Err(cause) => Err(self.fault_at(line, &cause, span)),
                },
                Ok(Some(Err(problem))) => Err(self.fault_at(problem.line, &problem.cause, span)),
                Ok(None) if is_first => Err(self.has_no_board(span)),
                Ok(None) => return None,
                Err(error) => Err(unreadable(error)),
            })
        })))
    }

    /// It warns only where a board or a rule is left out, and so an answer may be wrong.
    fn next_board(&self, reader: &mut BoardReader) -> io::Result<Option<Result<Record, Problem>>> {
        use ReadError::{Drawings, RecordInQuotes, RuleInField, SecondBoard};
        let next = reader.next_board_warning(|Problem { line, cause, .. }| {
            if matches!(cause, RecordInQuotes(_) | RuleInField { .. } | SecondBoard) {
                self.warn_at(line, &cause);
            }
        })?;
        if let Some(Ok(record)) = &next
            && record.board.has_drawings
        {
            self.warn_at(record.line, &Drawings);
        }
        Ok(next)
    }
}
