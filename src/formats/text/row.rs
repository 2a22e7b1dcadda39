//! One row of a board that takes a line for each: packed, spaced, drawn or in a matrix.

use super::ReadError;
use super::marks::{Content, Mark};

pub const BARS: [char; 9] = ['|', '#', '!', ':', '¦', '│', '┃', '║', '‖'];

#[derive(Debug)]
pub struct Row {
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
        Row { marks, fields: None, labelled: false, may_be_header: false, may_be_filler: None }
    }

    pub fn side(&self) -> Option<usize> {
        self.marks.as_ref().ok().map(Vec::len)
    }
}

/// A line that only frames a grid. Ask `read_row` first: `---------` may be nine empty cells.
pub fn is_border(line: &str) -> bool {
    let line =
        line.trim_start_matches('>').trim_start_matches("[code]").trim_end_matches("[/code]");
    let is_stroke =
        |character: char| "-=_~*#–—".contains(character) || ('─'..='╿').contains(&character);
    let is_frame = |character: char| {
        is_stroke(character) || character.is_whitespace() || "+|.':!,;\"/\\".contains(character)
    };
    let strokes = line.chars().filter(|&character| is_stroke(character)).count();
    strokes >= 3 && strokes > line.matches('.').count() && line.chars().all(is_frame)
}

/// The row that `read` finds in the line, once what may stand around any row is taken off.
pub fn read_with(read: impl Fn(&str) -> Option<Row>, line: &str) -> Option<Row> {
    // A forum's quotation marks and code tags.
    let line = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
    let line = line.trim_start_matches("[code]").trim_end_matches("[/code]");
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
    marks
        .windows(2)
        .all(|pair| value(&pair[0]).is_some_and(|left| Some(left + 1) == value(&pair[1])))
}

/// A separator that stands only once in a row is a stray character.
pub fn recurs(separator: char, line: &str) -> bool {
    line.matches(separator).nth(1).is_some()
}
