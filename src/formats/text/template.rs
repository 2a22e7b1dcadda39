//! A record whose boards can be replaced cell for cell, with all else left as it was written.

use std::borrow::Cow;
use std::ops::Range;

use super::field::members;
use super::fields::raw_fields;
use super::layouts::json;
use super::marks::EMPTY_MARKS;
use super::one_line::find_boards;
use super::plain::read_digits;
use super::table::without_line_end;
use super::{Alphabet, Board, Columns, Expected, RecordText, WriteError};
use crate::puzzle::grid::{Grid, Size};
use crate::support::files::text_of;

pub struct Template<'a> {
    board: &'a Board,
    /// `None` for a board that is written anew.
    record: Option<&'a RecordText>,
    /// Owned if it was Latin-1.
    text: Cow<'a, str>,
    /// In the order of the text.
    boards: Vec<Spelt>,
}

/// A board, and how its cells stand in the text.
struct Spelt {
    grid: Grid,
    alphabet: Alphabet,
    place: Range<usize>,
    /// Within the place. There are none if it has nothing but a byte for each cell.
    cells: Vec<Range<usize>>,
    /// Where one of its empty cells is, or nowhere.
    empty: Range<usize>,
}

impl<'a> Template<'a> {
    /// Finds all boards of the record that have the side of its own `board`.
    pub fn of(
        record: Option<&'a RecordText>,
        board: &'a Board,
        columns: &Columns,
    ) -> Result<Template<'a>, WriteError> {
        let mut search = Search { board, found: Vec::new() };
        let text = match record {
            Some(RecordText::Line(line)) => text_of(line),
            Some(RecordText::Object(object)) => Cow::Borrowed(&**object),
            _ => return Ok(Template { board, record: None, text: "".into(), boards: Vec::new() }),
        };
        if let Some(RecordText::Line(_)) = record {
            search.line(&text, columns)?;
        } else {
            search.json(&text, &text)?;
        }
        let boards = search.found;
        // Marks or entries that stand elsewhere in the record would stay where they are.
        if !boards.iter().any(|own| own.grid.values() == board.grid.values())
            || board.grid.has_marks()
        {
            return Err(WriteError::Notation);
        }
        Ok(Template { board, record, text, boards })
    }

    /// The record's own board and its text, with each board changed.
    pub fn filled(&self, change: impl Fn(&Grid) -> Grid) -> (Board, Option<RecordText>) {
        let board = Board { alphabet: self.board.alphabet, ..change(&self.board.grid).into() };
        let (text, mut copied) = (self.text.as_bytes(), 0);
        let mut out = Vec::with_capacity(text.len());
        for spelt in &self.boards {
            out.extend_from_slice(&text[copied..spelt.place.start]);
            let is_own = spelt.grid == self.board.grid;
            let grid =
                if is_own { Cow::Borrowed(&board.grid) } else { Cow::Owned(change(&spelt.grid)) };
            spelt.write(&grid, &text[spelt.place.clone()], &mut out);
            copied = spelt.place.end;
        }
        out.extend_from_slice(&text[copied..]);
        let text = self.record.map(|record| {
            let RecordText::Line(line) = record else {
                return RecordText::Object(String::from_utf8_lossy(&out).into());
            };
            // The last line of a file may have no end, and its copies need one.
            out.extend(without_line_end(line).1.is_empty().then_some(b'\n'));
            RecordText::Line(match self.text {
                Cow::Borrowed(_) => out.into(),
                Cow::Owned(_) => {
                    encoding_rs::mem::encode_latin1_lossy(&String::from_utf8_lossy(&out)).into()
                }
            })
        });
        (board, text)
    }
}

struct Search<'a> {
    board: &'a Board,
    found: Vec<Spelt>,
}

impl Search<'_> {
    fn line(&mut self, text: &str, columns: &Columns) -> Result<(), WriteError> {
        let line = &text[..without_line_end(text.as_bytes()).0.len()];
        let Some(separator) = columns.separator else { return self.words(text, line) };
        raw_fields(line, separator).try_for_each(|field| self.words(text, field))?;
        // Each cell may have a column of its own, perhaps after an index.
        for cells in [line, line.split_once(separator).map_or("", |(_, rest)| rest)] {
            if self.found.is_empty() {
                self.words(text, cells)?;
            }
        }
        Ok(())
    }

    /// Adds the boards in a part of the text.
    fn words(&mut self, text: &str, part: &str) -> Result<(), WriteError> {
        let size = self.board.grid.size();
        if part.len() < size.cell_count() {
            return Ok(());
        }
        if let Some(grid) = read_digits(part.as_bytes()) {
            return self.add(text, part, &grid.into());
        }
        for found in find_boards(part, usize::MAX, Expected::default().of(size)) {
            found.board.map_or(Ok(()), |board| self.add(text, &part[found.place], &board))?;
        }
        Ok(())
    }

    fn json(&mut self, text: &str, value: &str) -> Result<(), WriteError> {
        if value.starts_with('{') {
            return members(value).iter().try_for_each(|(_, own)| self.json(text, own));
        }
        let size = self.board.grid.size();
        let is_list = value.starts_with('[') || value.contains('\\');
        match is_list.then(|| json::read(value, Expected::default().of(size))) {
            Some(Ok(board)) => self.add(text, value, &board),
            _ => self.words(text, value),
        }
    }

    fn add(&mut self, text: &str, part: &str, board: &Board) -> Result<(), WriteError> {
        let board = board.reading(self.board.alphabet).unwrap_or(board);
        if board.grid.size().side() == self.board.grid.size().side() {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            self.found.push(Spelt::of(board, part, start).ok_or(WriteError::Notation)?);
        }
        Ok(())
    }
}

impl Spelt {
    /// `None` unless the text has just the board's cells in their order, among punctuation.
    fn of(board: &Board, text: &str, start: usize) -> Option<Spelt> {
        let (grid, size) = (board.grid.clone(), board.grid.size());
        let (alphabet, place) = (board.alphabet, start..start + text.len());
        let first_empty = memchr::memchr(0, grid.values());
        if board.givens.is_some() || board.has_notes || grid.has_marks() {
            return None;
        }
        if text.len() == size.cell_count() && text.is_ascii() {
            let empty = first_empty.map_or(0..0, |own| own..own + 1);
            return Some(Spelt { grid, alphabet, place, cells: Vec::new(), empty });
        }
        let spells = |cells: &Vec<Range<usize>>| {
            let is_right = |(cell, &value): (&Range<usize>, &u8)| {
                value == 0
                    || text[cell.clone()].eq_ignore_ascii_case(&symbol(value, alphabet, size))
            };
            cells.len() == size.cell_count() && cells.iter().zip(grid.values()).all(is_right)
        };
        let cells =
            [false, true].into_iter().map(|by_word| cells_in(text, by_word)).find(spells)?;
        let empty = first_empty.map_or(0..0, |own| cells[own].clone());
        Some(Spelt { grid, alphabet, place, cells, empty })
    }

    /// Writes its `text` with the cells of another grid.
    fn write(&self, grid: &Grid, text: &[u8], out: &mut Vec<u8>) {
        let (empty, size) = (&text[self.empty.clone()], grid.size());
        if self.cells.is_empty() {
            let mut spellings = [empty.first().copied().unwrap_or(b'.'); Size::MAX_SIDE + 1];
            spellings[1..=size.side()].copy_from_slice(self.alphabet.characters(size));
            return out.extend(grid.values().iter().map(|&value| spellings[usize::from(value)]));
        }
        let mut copied = 0;
        for (cell, &value) in self.cells.iter().zip(grid.values()) {
            out.extend_from_slice(&text[copied..cell.start]);
            match value {
                0 => out.extend_from_slice(empty),
                _ => out.extend(symbol(value, self.alphabet, size).bytes()),
            }
            copied = cell.end;
        }
        out.extend_from_slice(&text[copied..]);
    }
}

fn symbol(value: u8, alphabet: Alphabet, size: Size) -> String {
    match alphabet {
        Alphabet::Numbers => value.to_string(),
        _ => char::from(alphabet.characters(size)[usize::from(value) - 1]).into(),
    }
}

/// The places of what may be cells: single characters, or else whole words such as `12` and `null`.
fn cells_in(text: &str, by_word: bool) -> Vec<Range<usize>> {
    let mut cells: Vec<Range<usize>> = Vec::new();
    for (at, character) in text.char_indices() {
        let is_escaped = text[..at].ends_with('\\');
        if is_escaped || !(character.is_ascii_alphanumeric() || EMPTY_MARKS.contains(&character)) {
            continue;
        }
        match cells.last_mut().filter(|last| by_word && last.end == at) {
            Some(last) => last.end += 1,
            None => cells.push(at..at + 1),
        }
    }
    cells
}
