//! What a layout declares. Each file in `layouts` fills in one [`Layout`].

use std::num::NonZeroU32;

use super::cells::CellWriter;
use super::record::Match;
use super::row::Row;
use super::sections::Section;
use super::table::{Column, Table};
use super::{Board, Expected, Field, ReadError, RecordText, WriteError};
use crate::puzzle::grid::Size;

pub struct Layout {
    /// For `--to` and `--from`. It is an extension too.
    pub name: &'static str,
    pub other_extensions: &'static [&'static str],
    /// Whether a board takes a line for each of its rows.
    pub is_drawn: bool,
    pub holds_rules: bool,
    pub holds_marks: bool,
    pub empty: char,
    pub other_empty: OtherEmpty,

    /// What is written before the first board, between two, and after the last.
    pub opening: &'static str,
    pub separator: &'static str,
    pub closing: &'static str,
    /// Refuses a board that would not read back, for a reason that not all layouts share.
    pub check: fn(&CellWriter, &Board) -> Result<(), WriteError>,
    pub write: fn(&CellWriter, &Board, &mut Vec<u8>),
    /// Writes a board's field together with others.
    pub write_fields: Option<WriteFields>,
    /// Whether its opening names the columns, which all records then have.
    pub has_header: bool,

    // The ways to be recognised and read. Most layouts have one.
    pub find_boards: Option<FindBoards>,
    pub detect_table: Option<DetectTable>,
    /// The row that a line is, or nearly is.
    pub read_row: Option<ReadRow>,
    /// The section that a line is the heading of.
    pub read_heading: Option<fn(&str) -> Option<Section>>,
    /// Whether a line after a drawn board is part of a log of moves.
    pub is_logged_move: Option<LineTest>,
    pub document: Option<Syntax>,
}

impl Layout {
    /// The defaults of a layout with a line for each board.
    pub const ONE_LINE: Layout = Layout {
        name: "",
        other_extensions: &[],
        is_drawn: false,
        holds_rules: true,
        holds_marks: false,
        empty: '.',
        other_empty: OtherEmpty::Visible,
        opening: "",
        separator: "",
        closing: "",
        check: |_, _| Ok(()),
        write: |cells, board, out| cells.between("", &board.grid, "\n", out),
        write_fields: None,
        has_header: false,
        find_boards: None,
        detect_table: None,
        read_row: None,
        read_heading: None,
        is_logged_move: None,
        document: None,
    };

    /// The defaults of a layout with a line for each row.
    pub const DRAWN: Layout = Layout {
        is_drawn: true,
        holds_rules: false,
        separator: "\n",
        write: |cells, board, out| cells.rows(&board.grid, cells.gap(), out),
        ..Layout::ONE_LINE
    };
}

/// What `--empty` may ask for in place of a layout's own mark.
pub enum OtherEmpty {
    Visible,
    VisibleOrSpace,
    /// Nothing, as this program reads no other.
    RefusedBy(&'static str),
    /// Nothing, as the layout has no mark for empty, and symbols of its own.
    Unwritten,
}

type WriteFields = fn(&[Field], &mut Vec<u8>);

pub type LineTest = fn(&str) -> bool;
pub type RowTest<'a> = &'a dyn Fn(&str) -> bool;

/// The first so many boards on a line, readable or not.
type FindBoards = fn(&str, usize, Expected) -> Vec<Match>;

/// With a size, only rows of that side are good; with none, those of 9 and 16 cells.
type ReadRow = fn(&str, Option<Size>) -> Option<Row>;

/// The table that a line of prose and the first record after it begin, if they do.
type DetectTable = fn(Option<&str>, &str, Query<'_>) -> Result<Option<Table>, ReadError>;

/// A layout that is held in memory and searched as a whole.
pub struct Syntax {
    /// A line that starts with one of these may be as long as a document.
    pub first_bytes: &'static [u8],
    /// Whether a trimmed line opens a document. It is handed the test for a good row.
    pub opens: fn(&[u8], RowTest<'_>) -> bool,
    /// Whether a first line shows that each line is a document of its own.
    pub is_whole: LineTest,
    /// Whether a text opens like a document, but is written in a programming language.
    pub is_lookalike: LineTest,
    /// The start of a long text, as a document that `search` finds its first boards in.
    pub shortened: fn(&str) -> String,
    pub search: fn(&str, Query<'_>, &mut Vec<Place>) -> Searched,
    /// Reads the board at the start of the text.
    pub read: fn(&str, Expected) -> Result<Board, ReadError>,
    /// The record at the start of the text.
    pub record: fn(&str) -> Option<RecordText>,
}

/// What the user has said about the boards of a table or a document.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub column: Option<&'a Column>,
    pub pairs: bool,
    pub answer: Option<&'a Column>,
    pub whole_objects: bool,
    pub expected: Expected,
}

/// The error has the offset at which it ended the search.
pub type Searched = Result<(), (usize, ReadError)>;

/// Where a board and its answer begin in a document. It is small, as there may be millions.
#[derive(Clone, Copy)]
pub struct Place {
    board: u32,
    answer: Option<NonZeroU32>,
    /// One past the start of the object or element that is its record.
    record: Option<NonZeroU32>,
}

impl Place {
    /// The limit on a document's size keeps `offset` within 32 bits.
    pub fn new(offset: usize) -> Place {
        Place { board: offset as u32, answer: None, record: None }
    }

    pub fn board(self) -> usize {
        self.board as usize
    }

    pub fn answer(self) -> Option<usize> {
        Some(self.answer?.get() as usize)
    }

    pub fn record(self) -> Option<usize> {
        Some(self.record?.get() as usize - 1)
    }

    /// Makes what starts at `offset` the record of the boards in it that have none yet, unless
    /// they are so many that it is a collection.
    pub fn claim(places: &mut [Place], offset: usize) {
        const MOST_BOARDS: usize = 4;
        if places.len() <= MOST_BOARDS {
            places
                .iter_mut()
                .for_each(|own| own.record = own.record.or(NonZeroU32::new(offset as u32 + 1)));
        }
    }

    /// Forgets its record, if that starts at `offset`.
    pub fn disown(&mut self, offset: usize) {
        self.record = self.record.filter(|_| self.record() != Some(offset));
    }

    pub fn answered_by(self, answer: Place) -> Place {
        Place { answer: NonZeroU32::new(answer.board), ..self }
    }
}
