//! `open`, `next` and `previous`.

use std::path::Path;

use super::execute::Stop;
use super::{Invocation, Reply, Run};
use crate::formats::text::{
    Alphabet, BoardReader, Column, Format, Item, LINE_BYTES, Problem, ReadOptions, Record,
};
use crate::interpreter::syntax::{Fault, Span, first_word, table};
use crate::interpreter::values::NamedFile;
use crate::support::budget::Budget;
use crate::support::files::{self, Input, Lines};
use crate::support::wording::plural;

/// The records kept on each side of the one asked for. Past them the file is read again.
const REACH: usize = 10_000;

pub struct OpenFile {
    file: NamedFile,
    options: ReadOptions,
    count: usize,
    /// The number of the current board, from 1.
    current: usize,
    /// The number of the first of `nearby`.
    first_nearby: usize,
    nearby: Vec<Result<Record, Problem>>,
}

impl OpenFile {
    /// Reads the records around the current one. With `warnings`, it goes on to count them all.
    fn read(
        &mut self,
        budget: &Budget,
        span: Span,
        mut warnings: Option<&mut Vec<String>>,
    ) -> Result<(), Fault> {
        let unreadable = |error| self.file.unreadable(span, &error);
        let mut reader =
            BoardReader::open(&self.file.path, self.options.clone(), budget).map_err(unreadable)?;
        let wanted = self.current.saturating_sub(REACH).max(1)..self.current.saturating_add(REACH);
        let (mut count, mut nearby, mut damaged, mut first_damage) = (0, Vec::new(), 0, None);
        while (warnings.is_some() || count < wanted.end)
            && let Some(item) = reader.next_item().map_err(unreadable)?
        {
            let record = match item {
                Item::Record(record) => Ok(record),
                Item::Unreadable(problem) => Err(problem),
                Item::Refused(problem) => {
                    return Err(self.file.fault_at(problem.line, &problem.cause, span));
                }
                Item::Warning(Problem { line, cause, .. }) => {
                    warnings
                        .iter_mut()
                        .for_each(|all| all.push(format!("{}:{line}: {cause}", self.file.name)));
                    continue;
                }
            };
            count += 1;
            if let (Err(problem), true) = (&record, count != self.current) {
                damaged += 1;
                first_damage
                    .get_or_insert_with(|| format!("line {}: {}", problem.line, problem.cause));
            }
            nearby.extend(wanted.contains(&count).then_some(record));
        }
        if let Some(warnings) = warnings {
            self.count = count;
            let (name, damaged) = (&self.file.name, plural(damaged, "other record"));
            warnings.extend(
                first_damage.map(|first| format!("{damaged} of {name} cannot be read; {first}")),
            );
        }
        (self.first_nearby, self.nearby) = (wanted.start, nearby);
        Ok(())
    }

    fn record(&self) -> Option<&Result<Record, Problem>> {
        self.nearby.get(self.current.checked_sub(self.first_nearby)?)
    }
}

impl Run<'_> {
    pub(super) fn open(&mut self, call: &Invocation) -> Result<(), Stop> {
        let file = self.scope().file(&call.arguments[0])?;
        let number =
            call.arguments.get(1).map(|number| number.integer_in(1.., "a board's number, from 1"));
        let options = ReadOptions {
            from: call.choice::<Format>("from")?,
            symbols: call.choice::<Alphabet>("from-symbols")?,
            column: call.parsed("column", str::parse::<Column>)?,
            givens: call.has("givens"),
            ..ReadOptions::default()
        };
        let current = number.transpose()?.unwrap_or(1);
        let mut open =
            OpenFile { file, options, count: 0, current, first_nearby: 1, nearby: Vec::new() };
        let (span, mut warnings) = (call.arguments[0].span, Vec::new());
        open.read(self.budget, span, Some(&mut warnings))?;
        if open.count == 0 {
            return Err(open.file.has_no_board(span).into());
        }
        if current > open.count {
            let message = format!("{} has only {}", open.file.name, plural(open.count, "board"));
            return Err(Fault::new(call.span, message).into());
        }
        warnings.iter().try_for_each(|warning| self.reply(Reply::Warning(warning)))?;
        self.enter(open, span)
    }

    pub(super) fn step_through_file(&mut self, step: isize, span: Span) -> Result<(), Stop> {
        let no_file = || Fault::new(span, "no file is open").help("`open FILE` opens one");
        let open = self.session.open_file.as_ref().ok_or_else(no_file)?;
        let wanted = open.current.saturating_add_signed(step);
        if !(1..=open.count).contains(&wanted) {
            let end = if step > 0 { "last" } else { "first" };
            return Err(
                Fault::new(span, format!("this is the {end} board of {}", open.file.name)).into()
            );
        }
        let open = self.session.open_file.take().ok_or_else(no_file)?;
        self.enter(OpenFile { current: wanted, ..open }, span)
    }

    /// Makes `open` the open file even if its current record is unreadable, so that `next` can pass it.
    fn enter(&mut self, open: OpenFile, span: Span) -> Result<(), Stop> {
        let open = self.session.open_file.insert(open);
        if open.record().is_none() {
            open.read(self.budget, span, None)?;
        }
        let board = match open.record() {
            Some(Ok(record)) => record
                .board
                .clone()
                .certain()
                .map_err(|cause| open.file.fault_at(record.line, &cause, span)),
            Some(Err(problem)) => Err(open.file.fault_at(problem.line, &problem.cause, span)),
            None => Err(Fault::new(span, format!("{} has become shorter", open.file.name))),
        };
        let message = format!("Board {} of {} in {}.", open.current, open.count, open.file.name);
        self.take_board(board?)?;
        self.reply(Reply::Message(&message))
    }
}

/// Whether a line of the file begins with a command or keyword.
pub(super) fn has_statements(path: &Path, budget: &Budget) -> bool {
    let Ok(input) = Input::open(path, budget).and_then(files::decoded) else { return false };
    let mut lines = Lines::new(input, LINE_BYTES);
    while let Ok(Some(line)) = lines.next_line() {
        let start = files::text_of(line.trim_ascii_start().get(..20).unwrap_or(line));
        if table::find(first_word(&start)).is_some() {
            return true;
        }
    }
    false
}

/// `.sdk` is also the extension of puzzle files, which hold a board and no statement.
pub fn is_puzzle_file(path: &Path, budget: &Budget) -> bool {
    let holds_board = || {
        let reader = BoardReader::open(path, ReadOptions::default(), budget);
        reader.and_then(|mut reader| reader.next_board()).is_ok_and(|first| first.is_some())
    };
    // A pipe could not be read a second time.
    path.is_file() && !has_statements(path, budget) && holds_board()
}
