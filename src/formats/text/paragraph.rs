//! Rows to boards. Rows are held until their number is known to come out even, because after a
//! lost row every later board of the same run would be read askew.

use super::marks::{Content, Mark};
use super::row::Row;
use super::{Alphabet, Board, Item, ReadError};

/// A longer run is cut here, to keep the memory small. Both sides divide it.
const LONGEST_RUN: usize = 9 * 16 * 200;
/// Fewer lines than this that only look like rows are a date, a count or a title.
const FEWEST_DAMAGED: usize = 3;

#[derive(Default)]
pub struct Paragraphs {
    /// Rows with no empty line between them.
    current: Vec<Row>,
    /// Earlier paragraphs of a board that has empty lines between its bands.
    partial: Vec<Row>,
    pub boards: Vec<Item>,
    /// Lines that turned out to be no rows after all.
    pub passed_over: Vec<usize>,
    pub symbols: Option<Alphabet>,
}

impl Paragraphs {
    pub fn is_open(&self) -> bool {
        !self.current.is_empty() || !self.partial.is_empty()
    }

    /// Whether the rows so far are whole boards, which need not wait for more.
    pub fn is_even(&self) -> bool {
        let rows = || self.partial.iter().chain(&self.current).filter(|held| held.is_solid());
        let side = rows().find_map(|held| held.side());
        side.is_some_and(|side| rows().filter(|held| held.marks.is_ok()).count() % side == 0)
    }

    pub fn push(&mut self, line: usize, row: Row) {
        let other_side =
            |held: &Row| held.side().zip(row.side()).is_some_and(|(one, other)| one != other);
        if row.labelled {
            self.current.pop_if(|held| held.may_be_header);
        }
        if self.current.len() >= LONGEST_RUN
            || (self.current.last().is_some_and(other_side) && self.is_even())
        {
            self.gap();
        }
        self.current.push(Row { line, ..row });
    }

    pub fn border(&mut self) {
        let rows_before = (self.partial.len() + self.current.len()).saturating_sub(1);
        let begins_board = |side| rows_before.is_multiple_of(side);
        self.current.pop_if(|held| held.may_be_header && held.side().is_some_and(begins_board));
    }

    /// An empty line, which ends a board or one of its bands.
    pub fn gap(&mut self) {
        let mut rows = std::mem::take(&mut self.current);
        let Some(side) = side_of(&rows).or_else(|| side_of(&self.partial)) else {
            if rows.len() < FEWEST_DAMAGED {
                return self.passed_over.extend(rows.iter().map(|held| held.line));
            }
            return self.assemble(&rows, 9);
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
        self.gap();
        self.give_up_partial();
    }

    fn give_up_partial(&mut self) {
        let rows = std::mem::take(&mut self.partial);
        if let Some(side) = side_of(&rows) {
            self.assemble(&rows, side);
        }
    }

    fn assemble(&mut self, rows: &[Row], side: usize) {
        if rows.len().is_multiple_of(side) {
            let symbols = self.symbols;
            return self.boards.extend(rows.chunks(side).map(|rows| board_of(rows, side, symbols)));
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
    let count = |side: usize| rows.iter().filter(|held| held.side() == Some(side)).count();
    [16, 9].into_iter().filter(|&side| count(side) > 0).max_by_key(|&side| count(side))
}

/// Takes out the lines that are borders or spacers, and not rows of empty cells.
fn drop_fillers(rows: &mut Vec<Row>, side: usize, inside_board: bool) {
    if rows.iter().all(|held| held.is_solid()) {
        return;
    }
    let solid = rows.iter().filter(|held| held.is_solid());
    let marks = solid.flat_map(|held| held.marks.iter().flatten());
    let in_use: Vec<u8> = marks.filter_map(|mark| mark.emptiness()).collect();
    if !in_use.is_empty() {
        rows.retain(|held| held.may_be_filler.is_none_or(|mark| in_use.contains(&mark)));
    }
    // Those left look just like empty rows, but are not if they only stand between whole bands
    // and the other rows make whole boards.
    let stretches = || rows.split(|held| !held.is_solid()).map(<[Row]>::len);
    let solid_rows: usize = stretches().sum();
    let only_between = stretches().all(|length| length.is_multiple_of(side.isqrt()));
    let are_rows = solid_rows == 0 && (inside_board || rows.len().is_multiple_of(side));
    if only_between && solid_rows.is_multiple_of(side) && !are_rows {
        rows.retain(|held| held.is_solid());
    }
}

/// Takes out a matrix's line of column numbers, if one stands over each board.
fn drop_headers(rows: &mut Vec<Row>, side: usize) {
    let is_lettered = |marks: &Vec<Mark>| side == 9 && marks[0].content == Content::Character(b'A');
    let is_header = |row: &Row| {
        row.may_be_header && (row.fields.is_some() || row.marks.as_ref().is_ok_and(is_lettered))
    };
    let is_headed = |board: &[Row]| board.len() == side + 1 && is_header(&board[0]);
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

fn board_of(rows: &[Row], side: usize, symbols: Option<Alphabet>) -> Item {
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
    Item::new(rows[0].line, Board::from_marks(&marks, symbols))
}
