//! Rows to boards. Rows are held until their number is known to come out even, because after a
//! lost row every later board of the same run would be read askew.

use std::collections::BTreeSet;

use super::labels::Labels;
use super::marks::{Content, Mark};
use super::row::Row;
use super::{Board, Expected, Item, ReadError};
use crate::puzzle::grid::Size;

/// A longer run is cut about here, to keep the memory small.
const LONGEST_RUN: usize = 9 * 16 * 200;
/// Fewer lines than this that only look like rows are a date, a count or a title.
const FEWEST_DAMAGED: usize = 3;

#[derive(Default)]
pub struct Paragraphs {
    /// Rows with no empty line between them.
    current: Vec<Row>,
    /// Earlier paragraphs of a board that has empty lines between its bands.
    partial: Vec<Row>,
    /// The latest lines of just a row's width in spaces, which may be a board's first rows.
    spaces: Vec<Row>,
    labels: Labels,
    pub boards: Vec<Item>,
    /// Lines that turned out to be no rows after all.
    pub passed_over: Vec<usize>,
    pub expected: Expected,
}

impl Paragraphs {
    pub fn is_open(&self) -> bool {
        !self.current.is_empty() || !self.partial.is_empty()
    }

    /// Whether the next rows would be read as if they were the first.
    pub fn is_at_rest(&self) -> bool {
        !self.is_open() && !self.labels.are_promised
    }

    pub fn has_good_row(&self) -> bool {
        self.current.last().is_some_and(|held| held.marks.is_ok())
    }

    /// Whether the rows so far are whole boards, which need not wait for more.
    pub fn is_even(&self) -> bool {
        let rows = || self.partial.iter().chain(&self.current).filter(|held| held.is_solid());
        let count = rows().filter(|held| held.marks.is_ok()).count();
        let side = rows().find_map(Row::side);
        let is_doubtful =
            |first: &Row| first.fields.is_some() && (first.may_be_title || first.may_be_header);
        side.is_some_and(|side| count % side == 0)
            && !self.may_lack_row()
            && !rows().next().is_some_and(is_doubtful)
    }

    /// Whether the rows are as many as a board has, but the first may be a table's header.
    pub fn may_lack_row(&self) -> bool {
        let mut rows = self.current.iter().filter(|held| held.is_solid());
        let (Some(first), Some(second)) = (rows.next(), rows.next()) else { return false };
        heads_table(first, second) && first.side() == Some(rows.count() + 2)
    }

    pub fn push(&mut self, line: usize, row: Row) {
        let Some(row) = self.labels.strip(row, self.current.last()) else { return };
        if row.labelled {
            self.current.pop_if(|held| held.may_be_header);
        }
        if row.may_be_filler == Some(b'-')
            && let Some(above) = self.current.last_mut()
        {
            above.is_underlined = true;
        }
        let sides = self.expected.other_size().map_or(1, Size::side) * 9 * 16;
        if self.current.len() >= LONGEST_RUN && self.current.len().is_multiple_of(sides) {
            self.end_run();
        }
        let mut spaces = std::mem::take(&mut self.spaces);
        if row.may_be_title
            && spaces.last().is_some_and(|last| last.line + 1 == line && last.side() == row.side())
        {
            self.current.append(&mut spaces);
        }
        self.current.push(Row { line, ..row });
        // One row of another length is damage; several are a board of another size.
        if let Some([before, later @ ..]) = self.current.last_chunk::<{ FEWEST_DAMAGED + 1 }>()
            && let Some(side) = before.side()
            && later.iter().all(|held| held.side().is_some_and(|own| own != side))
        {
            let later = self.current.split_off(self.current.len() - FEWEST_DAMAGED);
            self.end_run();
            self.current = later;
        }
    }

    /// A line of so many spaces. It is an empty row only beside rows that have spaces for cells.
    pub fn spaces(&mut self, line: usize, side: usize) {
        let row = Row {
            line,
            may_be_filler: Some(b' '),
            may_be_title: true,
            ..Row::new(Ok(vec![Mark::BLANK; side]))
        };
        let is_inside = !(self.partial.len() + self.current.len()).is_multiple_of(side);
        let is_alike = |held: &Row| {
            held.may_be_title
                && held
                    .marks
                    .as_ref()
                    .is_ok_and(|marks| marks.len() == side && marks.contains(&Mark::BLANK))
        };
        if is_inside && self.current.last().is_some_and(is_alike) {
            return self.current.push(row);
        }
        self.gap();
        if self.spaces.len() == side || self.spaces.last().is_some_and(|last| last.line + 1 < line)
        {
            self.spaces.clear();
        }
        self.spaces.push(row);
    }

    pub fn border(&mut self) {
        if let Some(above) = self.current.last_mut() {
            above.is_underlined = true;
        }
        let rows_before = (self.partial.len() + self.current.len()).saturating_sub(1);
        let begins_board = |side| rows_before.is_multiple_of(side);
        self.current.pop_if(|held| held.may_be_header && held.side().is_some_and(begins_board));
    }

    /// An empty line, which ends a board or one of its bands.
    pub fn gap(&mut self) {
        let has_rows = !self.current.is_empty();
        self.end_run();
        self.labels.are_promised &= !has_rows || !self.partial.is_empty();
    }

    fn end_run(&mut self) {
        let mut rows = std::mem::take(&mut self.current);
        if self.partial.is_empty() {
            self.passed_over.extend(take_titles(&mut rows));
        }
        let Some(side) = side_of(&rows).or_else(|| side_of(&self.partial)) else {
            if rows.len() < FEWEST_DAMAGED {
                return self.passed_over.extend(rows.iter().map(|held| held.line));
            }
            return self.assemble(&rows, self.expected.other_size().map_or(9, Size::side));
        };
        drop_fillers(&mut rows, side, !self.partial.is_empty());
        drop_headers(&mut rows, side);
        drop_spacers(&mut rows, side);
        let titles = rows.iter().take_while(|held| held.marks.is_err()).count();
        let is_whole = self.partial.is_empty() && (rows.len() - titles).is_multiple_of(side);
        if is_whole && titles < FEWEST_DAMAGED {
            self.passed_over.extend(rows.drain(..titles).map(|held| held.line));
        }
        if self.partial.len() + rows.len() > side {
            self.give_up_partial();
        }
        self.partial.append(&mut rows);
        if self.partial.len() >= side {
            let rows = std::mem::take(&mut self.partial);
            self.assemble(&rows, side);
        }
    }

    /// Something other than a row, or the end of the file.
    pub fn close(&mut self) {
        self.end_run();
        self.give_up_partial();
        self.labels.are_promised = false;
    }

    fn give_up_partial(&mut self) {
        let rows = std::mem::take(&mut self.partial);
        if let Some(side) = side_of(&rows) {
            self.assemble(&rows, side);
        }
    }

    fn assemble(&mut self, rows: &[Row], side: usize) {
        if rows.len().is_multiple_of(side) {
            let expected = self.expected;
            return self
                .boards
                .extend(rows.chunks(side).map(|rows| board_of(rows, side, expected)));
        }
        let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
        let uneven = ReadError::RowCount { side, first, last, count: rows.len() };
        let damaged = rows.iter().find_map(|held| Some((held.line, held.marks.as_ref().err()?)));
        let (line, cause) = damaged.filter(|_| rows.len() < 2 * side).unwrap_or((first, &uneven));
        // As many as there were meant to be boards, so that later answers keep their places.
        for number in 0..((rows.len() + side / 2) / side).max(1) {
            let line = if number == 0 { line } else { rows[number * side].line };
            self.boards.push(Item::new(line, Err(cause.clone())));
        }
    }
}

/// The side that most of the good rows have.
fn side_of(rows: &[Row]) -> Option<usize> {
    let mut counts = [0; Size::MAX_SIDE + 1];
    rows.iter().filter_map(Row::side).for_each(|side| counts[side] += 1);
    Size::SIDES.rev().filter(|&side| counts[side] > 0).max_by_key(|&side| counts[side])
}

/// Takes out the doubtful rows, if they stand alone or between whole boards, and gives their lines.
fn take_titles(rows: &mut Vec<Row>) -> Vec<usize> {
    let is_in_place = |run: &[Row]| match run[0].may_be_title {
        true => run.len() < FEWEST_DAMAGED,
        false => side_of(run).is_none_or(|side| run.len().is_multiple_of(side)),
    };
    if !rows.chunk_by(|one, next| one.may_be_title == next.may_be_title).all(is_in_place) {
        return Vec::new();
    }
    rows.extract_if(.., |held| held.may_be_title).map(|held| held.line).collect()
}

/// Whether the first row looks like a Markdown table's header: only it has a rule under it.
fn heads_table(first: &Row, second: &Row) -> bool {
    first.may_head_table && first.is_underlined && !second.is_underlined
}

/// Takes out the lines that are borders or spacers, and not rows of empty cells.
fn drop_fillers(rows: &mut Vec<Row>, side: usize, inside_board: bool) {
    if rows.iter().all(|held| held.is_solid()) {
        return;
    }
    let solid = rows.iter().filter(|held| held.is_solid());
    let marks = solid.flat_map(|held| held.marks.iter().flatten());
    let in_use: BTreeSet<u8> = marks.filter_map(|mark| mark.emptiness()).collect();
    if !in_use.is_empty() {
        rows.retain(|held| held.may_be_filler.is_none_or(|mark| in_use.contains(&mark)));
    }
    // Those left look just like empty rows, but are not if they only stand between whole bands
    // and the other rows make whole boards.
    let stretches = || rows.split(|held| !held.is_solid()).map(<[Row]>::len);
    let solid_rows: usize = stretches().sum();
    let band = Size::with_side(side).map_or(side, Size::block_rows);
    let only_between = stretches().all(|length| length.is_multiple_of(band));
    // A spreadsheet saves any number of empty rows.
    let is_blank = rows.iter().all(|held| held.may_be_filler == Some(b' '));
    let are_boards = if is_blank { rows.len() == side } else { rows.len().is_multiple_of(side) };
    let are_rows = solid_rows == 0 && (inside_board || are_boards);
    if only_between && solid_rows.is_multiple_of(side) && !are_rows {
        rows.retain(|held| held.is_solid());
    }
}

/// Takes out a line of column numbers or a table's header, if one stands over each board.
fn drop_headers(rows: &mut Vec<Row>, side: usize) {
    let is_lettered = |marks: &Vec<Mark>| side <= 9 && marks[0].content == Content::Character(b'A');
    let is_header = |row: &Row| {
        row.may_be_header && (row.fields.is_some() || row.marks.as_ref().is_ok_and(is_lettered))
    };
    let is_headed = |board: &[Row]| {
        board.len() == side + 1 && (is_header(&board[0]) || heads_table(&board[0], &board[1]))
    };
    if rows.chunks(side + 1).all(is_headed) {
        let mut places = 0..;
        rows.retain(|_| places.next().is_some_and(|place: usize| !place.is_multiple_of(side + 1)));
    }
}

/// Takes out an empty row or two after each board, where boards have empty rows of their own too.
fn drop_spacers(rows: &mut Vec<Row>, side: usize) {
    let is_filler = |held: &Row| !held.is_solid();
    let fits = |pitch: &usize| {
        rows.chunks(*pitch)
            .all(|board| board.get(side..).is_some_and(|spacers| spacers.iter().all(is_filler)))
    };
    // After an empty first row, it could as well be that one that is the spacer.
    if !rows.len().is_multiple_of(side)
        && !rows.first().is_some_and(is_filler)
        && let Some(pitch) = (side + 1..=side + 2).find(fits)
    {
        let mut places = 0..;
        rows.retain(|_| places.next().is_some_and(|place: usize| place % pitch < side));
    }
}

fn board_of(rows: &[Row], side: usize, expected: Expected) -> Item {
    let mut marks: Vec<Mark> = Vec::with_capacity(side * side);
    let most_fields = rows.iter().filter_map(|row| row.side().and(row.fields)).max();
    for row in rows {
        let cause = match (&row.marks, row.fields, most_fields) {
            (Err(cause), ..) => cause.clone(),
            (Ok(own), ..) if own.len() != side => ReadError::UnequalRows(own.len(), side),
            (_, Some(own), Some(most)) if own != most => ReadError::UnequalFields(own, most),
            (Ok(own), ..) => {
                marks.extend(own);
                continue;
            }
        };
        return Item::new(row.line, Err(cause));
    }
    // A single space in a full board is as likely a lost symbol.
    let mut blanks = (0..).zip(&marks).filter(|(_, mark)| **mark == Mark::BLANK);
    if let (Some((place, _)), None) = (blanks.next(), blanks.next())
        && let row = &rows[place / side]
        && row.may_be_title
        && row.fields.is_none()
    {
        return Item::new(row.line, Err(ReadError::RowLength(side - 1)));
    }
    Item::new(rows[0].line, Board::from_marks(&marks, expected))
}
