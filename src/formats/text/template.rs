//! A record whose boards can be replaced cell for cell, with all else left as it was written.

use std::borrow::Cow;
use std::ops::Range;

use super::field::members;
use super::fields::raw_fields;
use super::layouts::json;
use super::marks::EMPTY_MARKS;
use super::offset::offset_in;
use super::one_line::find_boards;
use super::plain::read_digits;
use super::table::without_line_end;
use super::{Alphabet, Board, Columns, Expected, RecordText, WriteError};
use crate::puzzle::grid::{Grid, Size};
use crate::puzzle::transform::Transform;
use crate::support::files::text_of;

pub struct Template<'a> {
    /// Without its line end. It is owned if it was Latin-1.
    text: Cow<'a, str>,
    line_end: &'a [u8],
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
        record: &'a RecordText,
        board: &Board,
        columns: &Columns,
    ) -> Result<Template<'a>, WriteError> {
        let mut search = Search { board, found: Vec::new() };
        let (text, line_end) = match record {
            RecordText::Line(line) => {
                let (line, end) = without_line_end(line);
                let text = text_of(line);
                search.line(&text, columns).map(|()| (text, end))?
            }
            RecordText::Object(own) | RecordText::About(own) => {
                search.json(own, own).map(|()| (Cow::Borrowed(&**own), &b""[..]))?
            }
        };
        // Marks or entries that stand elsewhere in the record would stay where they are.
        let has_own = search.found.iter().any(|own| own.grid.values() == board.grid.values());
        if !has_own || board.grid.has_marks() {
            return Err(WriteError::Notation);
        }
        // The last line of a file may have no end, and its copies need one.
        let line_end = if line_end.is_empty() { b"\n" } else { line_end };
        Ok(Template { text, line_end, boards: search.found })
    }

    /// Adds the record with each of its boards changed.
    pub fn write(&self, transform: &Transform, out: &mut Vec<u8>) {
        let (text, start, mut copied) = (self.text.as_bytes(), out.len(), 0);
        for spelt in &self.boards {
            out.extend_from_slice(&text[copied..spelt.place.start]);
            spelt.write(transform, &text[spelt.place.clone()], out);
            copied = spelt.place.end;
        }
        out.extend_from_slice(&text[copied..]);
        if let Cow::Owned(_) = self.text {
            let written = out.split_off(start);
            out.extend(&*encoding_rs::mem::encode_latin1_lossy(&String::from_utf8_lossy(&written)));
        }
        out.extend_from_slice(self.line_end);
    }
}

struct Search<'a> {
    board: &'a Board,
    found: Vec<Spelt>,
}

impl Search<'_> {
    fn line(&mut self, text: &str, columns: &Columns) -> Result<(), WriteError> {
        let Some(separator) = columns.separator else { return self.words(text, text) };
        raw_fields(text, separator).try_for_each(|field| self.words(text, field))?;
        // Each cell may have a column of its own, perhaps after an index.
        for cells in [text, text.split_once(separator).map_or("", |(_, rest)| rest)] {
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
        let inside = part.strip_prefix('"').and_then(|own| own.strip_suffix('"')).unwrap_or(part);
        if let Some(grid) = read_digits(inside.as_bytes()).filter(|_| size.side() == 9) {
            self.found.push(Spelt::bare(grid, Alphabet::Letters, offset_in(text, inside)));
            return Ok(());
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
            self.found
                .push(Spelt::of(board, part, offset_in(text, part)).ok_or(WriteError::Notation)?);
        }
        Ok(())
    }
}

impl Spelt {
    /// A board with nothing but a byte for each cell.
    #[inline(always)]
    fn bare(grid: Grid, alphabet: Alphabet, start: usize) -> Spelt {
        let empty = memchr::memchr(0, grid.values()).map_or(0..0, |own| own..own + 1);
        let place = start..start + grid.values().len();
        Spelt { grid, alphabet, place, cells: Vec::new(), empty }
    }

    /// `None` unless the text has just the board's cells in their order, among punctuation.
    fn of(board: &Board, text: &str, start: usize) -> Option<Spelt> {
        let (grid, size) = (board.grid.clone(), board.grid.size());
        let (alphabet, place) = (board.alphabet, start..start + text.len());
        if board.givens.is_some() || board.has_notes || grid.has_marks() {
            return None;
        }
        if text.len() == size.cell_count() && text.is_ascii() {
            return Some(Spelt::bare(grid, alphabet, start));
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
        let empty = memchr::memchr(0, grid.values()).map_or(0..0, |own| cells[own].clone());
        Some(Spelt { grid, alphabet, place, cells, empty })
    }

    /// Writes its `text` with the cells of a twin.
    fn write(&self, transform: &Transform, text: &[u8], out: &mut Vec<u8>) {
        let (empty, size) = (&text[self.empty.clone()], self.grid.size());
        if self.cells.is_empty() {
            let (start, empty) = (out.len(), empty.first().copied().unwrap_or(b'.'));
            out.resize(start + size.cell_count(), 0);
            return transform.spell(
                &self.grid,
                empty,
                self.alphabet.characters(size),
                &mut out[start..],
            );
        }
        let mut copied = 0;
        for (cell, &value) in self.cells.iter().zip(transform.grid(&self.grid).values()) {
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
