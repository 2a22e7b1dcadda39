//! The file that `open`, `next` and `previous` move through.

use std::path::Path;
use std::rc::Rc;

use crate::formats::text::{Board, BoardReader, Item, LINE_BYTES, Problem, ReadOptions, Record};
use crate::interpreter::syntax::{Catalog, Fault, Span, first_word};
use crate::interpreter::values::NamedFile;
use crate::puzzle::grid::{Notation, Size};
use crate::support::budget::Budget;
use crate::support::files::{self, Input, Lines};
use crate::support::wording::plural;

/// The records kept on each side of the one asked for. Past them the file is read again.
const REACH: usize = 10_000;

#[derive(Clone)]
pub struct OpenFile {
    file: NamedFile,
    options: ReadOptions,
    count: usize,
    /// The number of the current board, from 1.
    current: usize,
    /// The number of the first of `nearby`.
    first_nearby: usize,
    nearby: Rc<[Result<Record, Problem>]>,
}

impl OpenFile {
    /// Opens the file at the board with this number, and gives its warnings too.
    pub fn new(
        file: NamedFile,
        options: ReadOptions,
        current: usize,
        budget: &Budget,
        span: Span,
    ) -> Result<(OpenFile, Vec<String>), Fault> {
        let mut open =
            OpenFile { file, options, count: 0, current, first_nearby: 1, nearby: Rc::default() };
        let mut warnings = Vec::new();
        open.read(budget, span, Some(&mut warnings))?;
        if open.count == 0 {
            return Err(open.file.has_no_board(span));
        }
        if current > open.count {
            let count = plural(open.count, "board");
            return Err(Fault::of_call(format!("{} has only {count}", open.file.name)));
        }
        Ok((open, warnings))
    }

    /// Moves by `step` boards, even to one that is unreadable, so that `next` can pass it.
    pub fn step(&mut self, step: isize) -> Result<(), Fault> {
        let wanted = self.current.saturating_add_signed(step);
        if !(1..=self.count).contains(&wanted) {
            let end = if step > 0 { "last" } else { "first" };
            return Err(Fault::of_call(format!("this is the {end} board of {}", self.file.name)));
        }
        self.current = wanted;
        Ok(())
    }

    /// The current board, and a sentence that says which it is.
    pub fn board(
        &mut self,
        notation: Notation,
        budget: &Budget,
        span: Span,
    ) -> Result<(Board, String), Fault> {
        if self.record().is_none() {
            self.read(budget, span, None)?;
        }
        let file = &self.file;
        let board = match self.record() {
            Some(Ok(Record { line, board, .. })) => {
                board.clone().certain().map_err(|cause| file.fault_at(*line, &cause, span))
            }
            Some(Err(problem)) => {
                Err(file.fault_at(problem.line, &problem.cause.in_notation(notation), span))
            }
            None => Err(Fault::new(span, format!("{} has become shorter", file.name))),
        };
        Ok((board?, format!("Board {} of {} in {}.", self.current, self.count, file.name)))
    }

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
                    let cause = cause.in_notation(self.options.notation);
                    warnings
                        .iter_mut()
                        .for_each(|all| all.push(format!("{}:{line}: {cause}", self.file.name)));
                    continue;
                }
            };
            count += 1;
            if let (Err(problem), true) = (&record, count != self.current) {
                damaged += 1;
                first_damage.get_or_insert_with(|| {
                    format!(
                        "line {}: {}",
                        problem.line,
                        problem.cause.in_notation(self.options.notation)
                    )
                });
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
        (self.first_nearby, self.nearby) = (wanted.start, nearby.into());
        Ok(())
    }

    fn record(&self) -> Option<&Result<Record, Problem>> {
        self.nearby.get(self.current.checked_sub(self.first_nearby)?)
    }
}

/// Whether one of the first `most` lines of the file begins with a command or keyword.
pub fn has_statements(path: &Path, most: usize, catalog: &Catalog, budget: &Budget) -> bool {
    let Ok(input) = Input::open(path, budget).and_then(files::decoded) else { return false };
    let mut lines = Lines::new(input, LINE_BYTES);
    for _ in 0..most {
        let Ok(Some(line)) = lines.next_line() else { break };
        if is_statement(&files::text_of(line), catalog) {
            return true;
        }
    }
    false
}

/// A title or a table's header may start with the name of a command too. A script that holds a
/// board has some line that is neither.
fn is_statement(line: &str, catalog: &Catalog) -> bool {
    let (line, word) = (line.trim(), first_word(line));
    let Some(signature) = catalog.find(word).filter(|own| own.starts_statement()) else {
        return false;
    };
    let is_title = word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
    let has_stray_words = signature.positional().next().is_none()
        && line[word.len()..].trim_start().starts_with(char::is_alphanumeric);
    let may_hold_board = line.len() > Size::NINE.cell_count() || line.contains('"');
    may_hold_board || !(is_title || has_stray_words)
}

/// `.sdk` is also the extension of puzzle files, which hold a board and no statement.
pub fn is_puzzle_file(path: &Path, catalog: &Catalog, budget: &Budget) -> bool {
    let holds_board = || {
        let reader = BoardReader::open(path, ReadOptions::default(), budget);
        reader.and_then(|mut reader| reader.next_board()).is_ok_and(|first| first.is_some())
    };
    // A pipe could not be read a second time.
    path.is_file() && !has_statements(path, usize::MAX, catalog, budget) && holds_board()
}
