//! One row of a board that takes a line for each: packed, spaced, drawn or in a matrix.

use super::fields::SEPARATORS;
use super::marks::{Content, Mark};
use super::{ReadError, enclosure};
use crate::puzzle::grid::Size;

pub const BARS: [char; 9] = ['|', '#', '!', ':', '¦', '│', '┃', '║', '‖'];

#[derive(Debug)]
pub struct Row {
    /// Set once it is in a paragraph.
    pub line: usize,
    /// One for each cell, or what is wrong with a line that is nearly a row.
    pub marks: Result<Vec<Mark>, ReadError>,
    /// How many fields a matrix's line has. All rows of a grid agree, or a cell was lost.
    pub fields: Option<usize>,
    /// Whether its number or letter stood before it.
    pub labelled: bool,
    /// Whether it could also be a line of column numbers.
    pub may_be_header: bool,
    /// The mark that fills it, if it could also be a border or a spreadsheet's empty row.
    pub may_be_filler: Option<u8>,
    /// Whether it could also be a title: spaces are its empty cells, or words stand before it.
    pub may_be_title: bool,
    /// Whether it is blank or counts up, as a Markdown table's header does.
    pub may_head_table: bool,
    /// Whether a rule follows it.
    pub is_underlined: bool,
    /// What it is if its first field is no cell.
    pub after_label: Option<Box<Labelled>>,
}

#[derive(Debug)]
pub struct Labelled {
    pub label: String,
    pub row: Row,
}

impl Row {
    pub fn new(marks: Result<Vec<Mark>, ReadError>) -> Row {
        Row {
            line: 0,
            marks,
            fields: None,
            labelled: false,
            may_be_header: false,
            may_be_filler: None,
            may_be_title: false,
            may_head_table: false,
            is_underlined: false,
            after_label: None,
        }
    }

    pub fn is_solid(&self) -> bool {
        self.may_be_filler.is_none()
    }

    /// Whether it could be a table's record: it is no good row, nor a matrix's line of full width.
    pub fn may_be_record(&self) -> bool {
        self.marks
            .as_ref()
            .is_err_and(|cause| self.fields.is_none() || matches!(cause, ReadError::RowLength(_)))
    }

    pub fn side(&self) -> Option<usize> {
        self.marks.as_ref().ok().map(Vec::len)
    }
}

/// The size whose rows have so many cells: the `wanted` one, or else 9×9 or 16×16.
pub fn size_of(cells: usize, wanted: Option<Size>) -> Option<Size> {
    wanted
        .map_or([Size::NINE, Size::SIXTEEN], |size| [size; 2])
        .into_iter()
        .find(|own| own.side() == cells)
}

/// More parts than this are no row that has lost or gained a few.
pub fn most_parts(wanted: Option<Size>) -> usize {
    wanted.map_or(16, |size| size.side().max(16)) + 8
}

/// A line that only frames a grid. Ask `read_row` first: `---------` may be nine empty cells.
pub fn is_border(line: &str) -> bool {
    let line = enclosure::unquoted(line);
    let is_dash =
        |own: char| matches!(own, '-' | '‐'..='―' | '−' | '⎯' | '⸺' | '⸻' | '﹘' | '﹣' | '－');
    let is_stroke = |own| is_dash(own) || "=_~*#¯‾".contains(own) || ('─'..='╿').contains(&own);
    let is_joint = |own: char| BARS.contains(&own) || "+.',;\"/\\".contains(own);
    if !line.chars().all(|own| is_stroke(own) || is_joint(own) || own.is_whitespace()) {
        return false;
    }
    // Between the rows of a band, some frames draw only the corners.
    let strokes = line.matches(is_stroke).count().max(line.matches('+').count());
    strokes >= 3 && strokes > line.matches('.').count()
}

/// The row that `read` finds in the line, once what may stand around any row is taken off.
pub fn read_with(read: impl Fn(&str) -> Option<Row>, line: &str) -> Option<Row> {
    if has_packed_board(line) {
        return None;
    }
    let line = enclosure::unquoted(line);
    let (inside, follows_words) = enclosure::inside(line);
    let mut row = described(read(inside)?, line);
    if row.marks.is_err() && is_border(line) {
        return None;
    }
    row.may_be_title |= follows_words;
    if row.marks.is_err() || row.fields > row.side() {
        row.after_label = after_label(read, inside).map(Box::new);
    }
    Some(row)
}

/// A quick test that spares most one-line records the search for a row.
fn has_packed_board(line: &str) -> bool {
    let is_break =
        |own: &u8| !own.is_ascii_alphanumeric() && !matches!(own, b'.' | b'_' | b'-' | b'*');
    line.len() >= 81 && line.as_bytes().split(is_break).any(|run| run.len() >= 81)
}

fn described(mut row: Row, line: &str) -> Row {
    if let Ok(marks) = &row.marks {
        let is_filled_with = |mark: u8| marks.iter().all(|own| own.emptiness() == Some(mark));
        let has_frame = line.contains(BARS);
        let fillers: &[u8] = if has_frame { b"-_*" } else { b"-_* " };
        row.may_be_filler = fillers.iter().copied().find(|&mark| is_filled_with(mark));
        row.may_be_header =
            counts_up(marks) && (!has_frame || (marks.len() == 9 && line.contains(['a', 'A'])));
        row.may_head_table = has_frame && (is_filled_with(b' ') || counts_up(marks));
    }
    row
}

fn after_label(read: impl Fn(&str) -> Option<Row>, line: &str) -> Option<Labelled> {
    let line = line.trim_start_matches(' ');
    let (label, rest) = line.split_once(SEPARATORS).or_else(|| line.split_once(' '))?;
    let label = label.trim_matches(['"', ' ']).trim_end_matches(".0");
    let is_label = label.len() <= 3 && label.chars().all(char::is_alphanumeric);
    let row = described(is_label.then(|| read(rest))??, rest);
    Some(Labelled { label: label.to_owned(), row })
}

fn counts_up(marks: &[Mark]) -> bool {
    let value = |mark: &Mark| match mark.content {
        Content::Character(digit @ b'0'..=b'9') => Some(digit - b'0'),
        Content::Character(letter) => Some(letter - b'A' + 10),
        Content::Number(number) => Some(number),
        _ => None,
    };
    marks.is_sorted_by(|left, right| value(left).is_some_and(|own| Some(own + 1) == value(right)))
}

/// A separator that stands only once in a row is a stray character.
pub fn recurs(separator: char, line: &str) -> bool {
    line.matches(separator).nth(1).is_some()
}
