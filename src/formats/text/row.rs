//! One row of a board that takes a line for each: packed, spaced, drawn or in a matrix.

use super::ReadError;
use super::marks::{Content, Mark};

pub const BARS: [char; 9] = ['|', '#', '!', ':', '¦', '│', '┃', '║', '‖'];

#[derive(Debug)]
pub struct Row {
    /// Set once it is in a paragraph.
    pub line: usize,
    /// Nine or sixteen, or what is wrong with a line that is nearly a row.
    pub marks: Result<Vec<Mark>, ReadError>,
    /// How many fields a matrix's line has. All rows of a grid agree, or a cell was lost.
    pub fields: Option<usize>,
    /// Whether its number or letter stood before it.
    pub labelled: bool,
    /// Whether it could also be a line of column numbers.
    pub may_be_header: bool,
    /// The mark that fills it, if it could also be a border or a spreadsheet's empty row.
    pub may_be_filler: Option<u8>,
}

impl Row {
    pub fn new(marks: Result<Vec<Mark>, ReadError>) -> Row {
        let (labelled, may_be_header) = (false, false);
        Row { line: 0, marks, fields: None, labelled, may_be_header, may_be_filler: None }
    }

    pub fn is_solid(&self) -> bool {
        self.may_be_filler.is_none()
    }

    pub fn side(&self) -> Option<usize> {
        self.marks.as_ref().ok().map(Vec::len)
    }
}

/// A line that only frames a grid. Ask `read_row` first: `---------` may be nine empty cells.
pub fn is_border(line: &str) -> bool {
    let line = untagged(line.trim_start_matches('>'));
    let is_stroke = |own: char| "-=_~*#–—".contains(own) || ('─'..='╿').contains(&own);
    let is_frame = |own| is_stroke(own) || own.is_whitespace() || "+|.':!,;\"/\\".contains(own);
    let strokes = line.matches(is_stroke).count();
    strokes >= 3 && strokes > line.matches('.').count() && line.chars().all(is_frame)
}

/// The row that `read` finds in the line, once what may stand around any row is taken off.
pub fn read_with(read: impl Fn(&str) -> Option<Row>, line: &str) -> Option<Row> {
    // A forum's quotation marks.
    let line = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
    let line = untagged(line);
    let mut row = read(unwrapped(line))?;
    if let Ok(marks) = &row.marks {
        let is_filled_with = |mark: u8| marks.iter().all(|own| own.emptiness() == Some(mark));
        let has_frame = line.contains(BARS);
        let fillers: &[u8] = if has_frame { b"-_*" } else { b"-_* " };
        row.may_be_filler = fillers.iter().copied().find(|&mark| is_filled_with(mark));
        row.may_be_header =
            counts_up(marks) && (!has_frame || (marks.len() == 9 && line.contains(['a', 'A'])));
    } else if is_border(line) {
        return None;
    }
    Some(row)
}

/// The line without a forum's code tags.
fn untagged(line: &str) -> &str {
    line.trim_start_matches("[code]").trim_end_matches("[/code]")
}

/// The line without the brackets of a program's array, or the quotes of a spreadsheet's cell.
fn unwrapped(line: &str) -> &str {
    let trimmed = line.trim();
    if trimmed.starts_with(['[', '{', '(']) {
        let inside = trimmed.trim_start_matches(['[', '{', '(', ' ']);
        return inside.trim_end_matches([']', '}', ')', ',', ';', ' ']);
    }
    let quoted =
        trimmed.trim_end_matches(',').strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|inside| !inside.contains('"')).unwrap_or(line)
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
