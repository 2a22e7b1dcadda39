//! One-line records, loose or in a table.

use super::TextReader;
use crate::formats::text::one_line::{self, Match};
use crate::formats::text::table::{self, Header, Shape, Table};
use crate::formats::text::{Board, Item, Problem, ReadError};
use crate::support::files::text_of;

/// What the first one-line record showed.
pub struct FirstRecord {
    pub shape: Option<Shape>,
    has_answer: bool,
}

impl TextReader {
    /// Reads the line as a one-line record, and says whether it was one.
    pub(super) fn record(&mut self, number: usize, bytes: &[u8]) -> bool {
        let decoded = text_of(bytes);
        let text = decoded.trim_start_matches('\u{feff}');
        let item = if let Some(table) = &self.table {
            self.table_record(table, number, text)
        } else {
            let most = if self.options.pairs || self.first_record.is_none() { 2 } else { 1 };
            let matches = one_line::find_boards(text, most, self.options.symbols);
            let Some(first) = matches.first().filter(|_| !counts_columns(text)) else {
                return false;
            };
            if self.sections.is_inside() && self.first_record.is_none() {
                self.close_rows();
                let boards = matches.into_iter().take(1).filter(|_| !self.sections.is_ignoring());
                self.paragraphs.boards.extend(boards.map(|found| Item::new(number, found.board)));
                self.collect_drawn();
                return true;
            }
            if self.first_record.is_none() {
                self.begin_records(number, text, first, matches.len() > 1);
                self.warn_of_second_puzzle(number, &matches);
            }
            match &self.table {
                _ if self.is_unreadable => return true,
                Some(table) => self.table_record(table, number, text),
                None => Some(self.loose_record(number, text, matches)),
            }
        };
        let Some(item) = item else { return false };
        self.finish();
        self.emit_record(item, bytes);
        true
    }

    fn begin_records(&mut self, line: usize, text: &str, first: &Match, has_answer: bool) {
        let heading = self.heading.as_ref().map(|(_, bytes)| text_of(bytes));
        match Table::detect(heading.as_deref(), text, &self.options) {
            Ok(table) => self.table = table,
            Err(cause) => {
                self.items.push_back(Item::Refused(Problem::new(line, cause)));
                self.is_unreadable = true;
            }
        }
        if let Some(table) = self.table.as_ref().filter(|table| table.has_header) {
            self.header =
                self.heading.take().map(|(_, text)| Header { text, separator: table.separator });
        }
        let shape = self.table.as_ref().map_or_else(|| Shape::of(text, first), Table::shape);
        self.first_record = Some(FirstRecord { shape, has_answer });
    }

    fn warn_of_second_puzzle(&mut self, line: usize, matches: &[Match]) {
        if let [Match { board: Ok(first), .. }, Match { board: Ok(second), .. }] = matches
            && self.table.is_none()
            && !(self.options.pairs || self.is_unreadable)
            && second.grid.values().contains(&0)
            && first
                .grid
                .values()
                .iter()
                .zip(second.grid.values())
                .any(|(&given, &own)| given != 0 && given != own)
        {
            self.items.push_back(Item::Warning(Problem::new(line, ReadError::SecondBoard)));
        }
    }

    /// A record in which the board is whatever looks like one first.
    fn loose_record(&self, number: usize, text: &str, matches: Vec<Match>) -> Item {
        let mut matches = matches.into_iter();
        let Some(first) = matches.next() else {
            return Item::new(number, one_line::read_field(text, None));
        };
        // Where the puzzle is lost, its solution must not be taken for it.
        let has_moved = || {
            let Some(FirstRecord { shape: Some(shape), has_answer: true }) = self.first_record
            else {
                return false;
            };
            Shape::of(text, &first).is_some_and(|own| {
                own.separator == shape.separator && own.fields_before > shape.fields_before
            })
        };
        if first.place.start > 0
            && (has_moved() || follows_lost_puzzle(text, &first))
            && one_line::find_boards(text, 2, None).len() < 2
        {
            return Item::new(number, Err(ReadError::LostPuzzle));
        }
        self.with_answer(Item::new(number, first.board), || matches.next().map(|found| found.board))
    }

    fn table_record(&self, table: &Table, number: usize, text: &str) -> Option<Item> {
        let is_header = self.header.as_ref().is_some_and(|header| text_of(&header.text) == text);
        let (field, answer) = table.pick(text);
        let board = field.ok_or(ReadError::ShortRecord);
        let board = board.and_then(|field| one_line::read_field(field, self.options.symbols));
        if board.is_err() && one_line::find_boards(text, 1, None).is_empty() {
            let filled = table::fields(text, table.separator)
                .filter(|field| !field.trim_matches(['"', ' ']).is_empty());
            if is_header || filled.count() < 2 {
                return None;
            }
        }
        let answer = || answer.map(|field| one_line::read_field(field, self.options.symbols));
        Some(self.with_answer(Item::new(number, board), answer))
    }

    fn with_answer(
        &self,
        item: Item,
        answer: impl FnOnce() -> Option<Result<Board, ReadError>>,
    ) -> Item {
        if !self.options.pairs {
            return item;
        }
        item.answered(answer().unwrap_or(Err(ReadError::NoAnswer)))
    }
}

/// Whether the line is the header of a table with a numbered column for each cell.
fn counts_columns(line: &str) -> bool {
    line.contains("9,10,11,12") && line.contains("77,78,79,80")
}

/// Whether the board is full, and all that stands before it is an empty field or a piece of a board.
fn follows_lost_puzzle(line: &str, found: &Match) -> bool {
    let before = line[..found.place.start].trim_end_matches([' ', '"']);
    let is_full = found.board.as_ref().is_ok_and(|board| !board.grid.values().contains(&0));
    is_full
        && ([",", ";"].contains(&before)
            || one_line::is_mostly_cells(before.trim_end_matches([',', ';'])))
}
