//! The line-based layouts. Lines are pushed in one at a time, and a file may mix all of them.

mod comments;
mod table_lines;
mod warnings;

use std::collections::VecDeque;

use super::fields::{OpenRecord, SEPARATORS};
use super::layout::Query;
use super::one_line;
use super::paragraph::Paragraphs;
use super::plain::read_digits;
use super::preamble::Preamble;
use super::record::Match;
use super::records::{self, Records};
use super::remnant::BoardColumn;
use super::row::is_border;
use super::sections::Sections;
use super::shape::{RowsShape, Shape};
use super::table::{Header, Table, without_line_end};
use super::variants::ruled;
use super::{
    Columns, Expected, Item, LINE_BYTES, Problem, ReadError, ReadOptions, RecordText, detect,
};
use crate::puzzle::grid::Size;
use crate::support::files::text_of;
use comments::is_comment;

/// No row is longer, pencil marks and frame included.
const LONGEST_ROW: usize = 720;

#[derive(Default)]
pub struct TextReader {
    pub(super) options: ReadOptions,
    pub(super) expected: Expected,
    /// The number of the line pushed last.
    pub line: usize,
    pub items: VecDeque<Item>,
    /// The titles, comments and lines of prose that were passed over.
    pub passed_over: usize,
    pub header: Option<Header>,
    /// Whether the file cannot be read any further.
    pub is_unreadable: bool,
    paragraphs: Paragraphs,
    sections: Sections,
    /// The latest line of prose, while it may still be a table's header, with its line end.
    heading: Option<(usize, Vec<u8>)>,
    /// The lines under it that have its columns, and no board.
    rows_without_board: Vec<(usize, Vec<u8>)>,
    /// Set by the first one-line record.
    records: Option<Records>,
    pub(super) shape: Option<Shape>,
    #[cfg(test)]
    pub(super) refuses_shapes: bool,
    open_record: Option<OpenRecord>,
    /// What ended the line pushed last.
    line_end: &'static [u8],
    /// With `--pairs`, a drawn puzzle whose answer comes next.
    unanswered: Option<Item>,
    preamble: Preamble,
    /// The records so far, readable or not.
    pub(super) boards: usize,
    has_boards: bool,
    has_readable_board: bool,
    has_warned_of_log: bool,
    has_warned_of_guess: bool,
    has_warned_of_rule: bool,
    /// Set while the next record is to be searched for a rule in a field of its own.
    rule_search: Option<Columns>,
}

impl TextReader {
    pub fn new(options: ReadOptions) -> TextReader {
        let mut reader = TextReader { options, ..TextReader::default() };
        reader.expect(reader.options.size);
        reader
    }

    pub(super) fn expect(&mut self, size: Option<Size>) {
        self.expected = Expected { symbols: self.options.symbols, size };
        self.paragraphs.expected = self.expected;
    }

    pub(super) fn query(&self) -> Query<'_> {
        let ReadOptions { ref column, pairs, ref answer, whole_objects, .. } = self.options;
        let (column, answer) = (column.as_ref(), answer.as_ref());
        Query { column, pairs, answer, whole_objects, expected: self.expected }
    }

    /// Whether 81 digits are a record with no more ado.
    fn takes_digits(&self) -> bool {
        (!self.options.pairs || self.options.any_answer)
            && self.options.size.is_none_or(|size| size == Size::NINE)
    }

    /// Whether nothing but titles and comments has come so far.
    pub fn is_at_start(&self) -> bool {
        !self.has_boards && !self.is_open() && !self.sections.is_inside()
    }

    /// Whether rows or a quote are waiting for more lines.
    pub fn is_open(&self) -> bool {
        self.paragraphs.is_open() || self.open_record.is_some()
    }

    pub(super) fn is_in_section(&self) -> bool {
        self.sections.is_inside()
    }

    pub(super) fn may_lack_row(&self) -> bool {
        self.paragraphs.may_lack_row()
    }

    /// The shape of the records to come, if nothing is open. A caller may read those itself, and
    /// only `skip_records`.
    #[inline]
    pub fn shape(&self) -> Option<&Shape> {
        let is_busy = !self.paragraphs.is_at_rest()
            || self.open_record.is_some()
            || self.sections.is_inside()
            || self.heading.is_some()
            || self.unanswered.is_some()
            || self.needs_fields();
        self.shape.as_ref().filter(|_| !is_busy && !self.is_unreadable)
    }

    /// Takes it up, unless the options rule it out.
    pub(super) fn settle(&mut self, shape: Option<Shape>) {
        let ReadOptions { size, strict, pairs, any_answer, .. } = self.options;
        let suits = |shape: &Shape| {
            let is_wanted =
                |size: Size| size.has_usual_blocks() && size.cell_count() == shape.cell_count();
            let has_pairs = !matches!(shape, Shape::Rows(_)) || (!strict && (!pairs || any_answer));
            size.is_none_or(is_wanted) && self.expected.other_size().is_none() && has_pairs
        };
        #[cfg(test)]
        let shape = shape.filter(|_| !self.refuses_shapes);
        self.shape = shape.filter(suits);
    }

    /// Whether the records are lines that start with their boards.
    pub fn has_boards_first(&self) -> bool {
        let shape = self.records.as_ref().and_then(|own| own.shape);
        shape.is_some_and(|own| own.fields_before == 0) && !self.is_unreadable
    }

    /// What stands between the columns of the one-line records, if they are a table.
    pub fn separator(&self) -> Option<char> {
        let of_shape = || Some(char::from(self.records.as_ref()?.shape?.separator));
        let separator = self.table().map(|table| table.separator).or_else(of_shape);
        separator.filter(|separator| SEPARATORS.contains(separator))
    }

    fn board_column(&self) -> Option<BoardColumn> {
        self.records.as_ref()?.board_column
    }

    fn table(&self) -> Option<&Table> {
        self.records.as_ref()?.table.as_ref()
    }

    pub fn skip_records(&mut self, count: usize) {
        let Some(shape) = &self.shape else { return };
        self.line += count * shape.lines();
        self.boards += count;
        if let (Shape::Rows(rows), 1..) = (shape, count) {
            self.passed_over += if rows.has_heading() { count } else { 0 };
            self.preamble.clear();
        }
    }

    /// Whether a line of just a board is a whole record.
    fn takes_bare_records(&self) -> bool {
        self.records.is_some()
            && self.table().is_none_or(|table| table.board == Some(0))
            && self.takes_digits()
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.push_with_end(bytes, b"\n");
    }

    pub(super) fn push_with_end(&mut self, bytes: &[u8], end: &'static [u8]) {
        (self.line, self.line_end) = (self.line + 1, end);
        if let Some(open) = self.open_record.take() {
            return self.continue_record(open, bytes);
        }
        if self.takes_bare_records()
            && let Some(grid) = read_digits(bytes)
        {
            self.finish();
            return self.emit_record(Item::new(self.line, Ok(grid.into())), bytes);
        }
        if bytes.len() > LINE_BYTES {
            self.finish();
            return self.emit(Item::new(self.line, Err(ReadError::TooLong)));
        }
        match self.separator_before_open_quote(bytes) {
            Some(separator) => self.begin_open_record(bytes, separator),
            None => self.classify(self.line, bytes),
        }
    }

    /// Gives out the boards that are whole, as the input is about to keep us waiting.
    pub fn pause(&mut self) {
        if self.paragraphs.is_even() {
            self.paragraphs.gap();
            self.collect_drawn();
        }
    }

    /// The end of the input.
    pub fn end(&mut self) {
        self.finish();
        self.items.extend(self.preamble.check_count(self.boards));
    }

    /// Ends whatever is open.
    pub fn finish(&mut self) {
        while let Some(open) = self.open_record.take() {
            self.reread(open);
        }
        self.close_rows();
        if self.sections.is_inside() {
            self.sections.close().into_iter().for_each(|item| self.emit_unpaired(item));
        }
        if let Some(puzzle) = self.unanswered.take() {
            self.emit(puzzle.answered(Err(ReadError::NoAnswer)));
        }
        self.forget_heading();
    }

    fn classify(&mut self, number: usize, bytes: &[u8]) {
        let decoded = text_of(bytes);
        // Files that were joined have a byte-order mark where each began.
        let text = decoded.trim_start_matches('\u{feff}');
        let trimmed = text.trim();
        let named = self.options.from.map(|format| format.layout());
        if named.is_some_and(|layout| layout.find_boards.is_some()) {
            if !self.record(number, bytes) {
                self.emit(Item::new(number, one_line::read_field(text, self.expected)));
            }
            return;
        }
        if let Some(section) = detect::heading(trimmed).filter(|&own| self.sections.admits(own)) {
            self.close_rows();
            let stateless = self.sections.enter(number, section);
            return stateless.into_iter().for_each(|item| self.emit_unpaired(item));
        }
        if !is_comment(trimmed) && self.sections.take_line(number, trimmed) {
            return;
        }
        let may_be_row =
            text.len() <= LONGEST_ROW && self.table().is_none() && !self.sections.is_ignoring();
        let row = may_be_row.then(|| detect::row(text, self.expected)).flatten();
        let is_comment = is_comment(trimmed) && !self.is_part_of_table(text);
        let is_good_row = row.as_ref().is_some_and(|row| row.marks.is_ok());
        // A line of spaces and digits can be a whole board or a row of pencil marks.
        let is_among_rows = self.paragraphs.is_open() || text.contains('|');
        let is_rule = row.is_none() && self.paragraphs.has_good_row() && is_border(trimmed);
        let is_surely_row = is_rule || (is_good_row && is_among_rows && !has_open_quote(bytes));
        let is_drawn_only = named.is_some_and(|layout| layout.is_drawn);
        if !is_comment && !is_surely_row && !is_drawn_only && self.record(number, bytes) {
            return;
        }
        if self.sections.is_ignoring() {
            return;
        }
        let may_be_text = !is_good_row || row.as_ref().is_some_and(|row| row.may_be_title);
        if self.records.is_none() && !is_comment && may_be_text {
            self.preamble.note(number, text);
        }
        let among_records = self.records.is_some() && !self.paragraphs.is_open();
        let is_drawn = (!is_comment || trimmed.ends_with('#') || trimmed.contains(" | "))
            && (is_good_row || !among_records);
        let is_after_rows =
            self.records.is_none() && (self.has_boards || self.paragraphs.is_open());
        let boards = self.boards;
        match row {
            _ if is_after_rows && detect::is_logged_move(trimmed) => self.pass_over_log(number),
            _ if ruled::is_statement(trimmed) => {
                self.close_rows();
                self.items.push_back(Item::Refused(Problem::new(number, ReadError::StrayRule)));
            }
            Some(row)
                if row.may_be_record() && !self.is_open() && self.is_row_under_heading(text) =>
            {
                self.prose(number, text, bytes)
            }
            Some(row) if is_drawn => self.paragraphs.push(number, row),
            _ if trimmed.chars().all(|character| ",;\t\" ".contains(character)) => {
                match text.len() {
                    side @ (9 | 16) if text.bytes().all(|own| own == b' ') => {
                        self.paragraphs.spaces(number, side)
                    }
                    _ => self.paragraphs.gap(),
                }
                self.collect_drawn();
            }
            _ if is_border(trimmed) => self.paragraphs.border(),
            _ if is_comment => self.pass_over(number),
            _ => self.prose(number, text, bytes),
        }
        if self.boards > boards && self.records.is_none() && self.shape.is_none() {
            self.settle(RowsShape::before(text).map(Shape::Rows));
        }
    }

    /// Reads the line as a one-line record, and says whether it was one.
    fn record(&mut self, number: usize, bytes: &[u8]) -> bool {
        let decoded = text_of(bytes);
        let (text, mut matches) = (decoded.trim_start_matches('\u{feff}'), Vec::new());
        if self.table().is_none() {
            let most = if self.records.is_none() { 3 } else { 1 + usize::from(self.options.pairs) };
            matches = detect::boards(text, most, self.expected);
            if matches.is_empty() || records::counts_columns(text) {
                return false;
            }
        }
        if self.records.is_none() && self.sections.is_inside() {
            self.close_rows();
            let boards = matches.into_iter().take(1).filter(|_| !self.sections.is_ignoring());
            self.paragraphs.boards.extend(boards.map(|found| Item::new(number, found.board)));
            self.collect_drawn();
            return true;
        }
        let is_first = self.records.is_none();
        let records =
            self.records.take().unwrap_or_else(|| self.begin_records(number, text, &matches));
        let item = self.records.insert(records).read(
            number,
            text,
            matches,
            self.expected,
            self.options.pairs,
        );
        let Some(item) = item.filter(|_| !self.is_unreadable) else { return self.is_unreadable };
        let rows_before = if self.header.is_some() {
            std::mem::take(&mut self.rows_without_board)
        } else {
            Vec::new()
        };
        self.finish();
        if is_first {
            for (error, fields) in self.preamble.cut_boards(text, self.board_column()) {
                self.passed_over -= 1;
                match fields {
                    Some(fields) => self.emit_record(error, fields.as_bytes()),
                    None => self.emit(error),
                }
            }
        }
        for (line, row) in rows_before {
            if !self.record(line, &row) {
                self.has_boards = true;
                self.prose(line, &text_of(&row), &row);
            }
        }
        self.emit_record(item, bytes);
        true
    }

    fn begin_records(&mut self, line: usize, text: &str, matches: &[Match]) -> Records {
        let heading = self.heading.as_ref().map(|(_, bytes)| text_of(without_line_end(bytes).0));
        let table = detect::table(heading.as_deref(), text, self.query());
        match &table {
            &Ok(Some(Table { header: Some(_), separator, .. })) => {
                self.preamble.header_line = self.heading.as_ref().map_or(0, |&(line, _)| line);
                self.header = self.heading.take().map(|(_, text)| Header { text, separator });
            }
            Ok(None) if !self.options.pairs && records::are_two_puzzles(matches) => {
                self.items.push_back(Item::Warning(Problem::new(line, ReadError::SecondBoard)));
            }
            Ok(_) => {}
            Err(cause) => {
                self.items.push_back(Item::Refused(Problem::new(line, cause.clone())));
                self.is_unreadable = true;
            }
        }
        let table = table.unwrap_or_default();
        let guessed = match &table {
            Some(table) => table.guessed_answer.clone(),
            None => {
                (matches.len() > 2 && !self.is_unreadable).then(|| "the second board".to_owned())
            }
        };
        self.warn_of_guess(line, guessed.map(ReadError::GuessedAnswer));
        let records = Records::new(table, text, matches, self.options.pairs);
        self.settle(records.shape.map(Shape::Line));
        records
    }

    fn prose(&mut self, number: usize, text: &str, bytes: &[u8]) {
        self.close_rows();
        if !self.has_boards && self.is_row_under_heading(text) {
            return self.rows_without_board.push((number, bytes.to_vec()));
        }
        if let Some(cause) =
            self.board_column().and_then(|own| own.damage(text, self.has_readable_board))
        {
            self.finish();
            return self.emit_record(Item::new(number, Err(cause)), bytes);
        }
        let is_wide = text.len() >= 70 && text.chars().all(|own| matches!(own, ' ' | '0'..='9'));
        let may_be_record = self.records.is_some() || is_wide || one_line::is_mostly_cells(text);
        if may_be_record && one_line::is_fragment(text) {
            self.finish();
            return self.emit(Item::new(number, Err(one_line::fragment_cause(text))));
        }
        if self.has_boards {
            return self.pass_over(number);
        }
        self.forget_heading();
        self.heading = Some((number, [bytes, self.line_end].concat()));
    }

    fn forget_heading(&mut self) {
        if let Some((line, _)) = self.heading.take() {
            self.pass_over(line);
        }
        for (line, _) in std::mem::take(&mut self.rows_without_board) {
            self.pass_over(line);
        }
    }

    fn pass_over(&mut self, line: usize) {
        self.passed_over += 1;
        self.preamble.pass_over(line);
        if self.options.strict {
            self.items.push_back(Item::Refused(Problem::new(line, ReadError::NoPartOfBoard)));
        }
    }

    fn close_rows(&mut self) {
        if self.paragraphs.is_open() {
            self.paragraphs.close();
            self.collect_drawn();
        }
    }

    fn collect_drawn(&mut self) {
        for line in std::mem::take(&mut self.paragraphs.passed_over) {
            self.pass_over(line);
        }
        let mut complete = Vec::new();
        for item in self.paragraphs.boards.drain(..) {
            self.sections.add(item, &mut complete);
        }
        complete.into_iter().for_each(|item| self.emit_unpaired(item));
    }

    /// Gives out a board that has no answer beside it. With `--pairs`, the next one is its answer.
    pub(super) fn emit_unpaired(&mut self, item: Item) {
        self.forget_heading();
        if matches!(item, Item::Record(_)) {
            self.preamble.clear();
        }
        self.has_boards = true;
        if !self.options.pairs || !item.counts_as_board() {
            return self.emit(item);
        }
        if self.options.answer.is_some() || self.options.any_answer {
            return self.emit(item.answered(Err(ReadError::NoAnswer)));
        }
        match (self.unanswered.take(), item) {
            (None, item) => self.unanswered = Some(item),
            (Some(puzzle), Item::Record(answer)) => self.emit(puzzle.answered(Ok(answer.board))),
            (Some(_), unreadable) => self.emit(unreadable),
        }
    }

    pub(super) fn keeps_text(&self) -> bool {
        self.options.keep_text || self.needs_fields()
    }

    fn emit_record(&mut self, mut item: Item, bytes: &[u8]) {
        if self.keeps_text() {
            let end = if self.separator().is_some() { self.line_end } else { b"\n" };
            item.keep_text(RecordText::Line([bytes, end].concat().into()));
        }
        self.emit(item);
    }

    pub(super) fn emit(&mut self, mut item: Item) {
        self.has_boards = true;
        self.boards += usize::from(item.counts_as_board());
        item.check_answer(self.options.any_answer);
        if let Item::Record(record) = &item
            && self.needs_fields()
        {
            self.warn_of_rule(record);
            self.has_readable_board = true;
        }
        if let Some(size) = self.expected.size {
            item = item.held_to(size, self.options.size.is_some());
        }
        if let (true, Item::Record(record)) = (self.options.givens, &mut item) {
            record.board.drop_entries();
        }
        self.items.push_back(item);
    }
}

fn has_open_quote(bytes: &[u8]) -> bool {
    memchr::memchr_iter(b'"', bytes).count() % 2 == 1
}
