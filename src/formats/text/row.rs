//! One row of a board that takes a line for each: packed, spaced, drawn or in a matrix.

use super::ReadError;
use super::marks::{self, Content, Mark, is_cell, is_digit_cell};
use crate::puzzle::grid::Size;

const BARS: [char; 9] = ['|', '#', '!', ':', '¦', '│', '┃', '║', '‖'];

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
    fn new(marks: Result<Vec<Mark>, ReadError>) -> Row {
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

/// The row that the line is or nearly is; `None` if it is nothing like one.
pub fn read_row(line: &str) -> Option<Row> {
    // A forum's quotation marks and code tags.
    let line = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
    let line = line.trim_start_matches("[code]").trim_end_matches("[/code]");
    let unquoted = unwrapped(line);
    let mut row =
        matrix_row(unquoted).or_else(|| barred_row(unquoted)).or_else(|| worded_row(unquoted))?;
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

/// Cells between commas, semicolons or tabs, where an empty field is an empty cell.
fn matrix_row(line: &str) -> Option<Row> {
    let separator =
        [',', ';', '\t'].into_iter().find(|&separator| line.matches(separator).count() >= 6)?;
    let fields: Vec<&str> = line.split(separator).map(str::trim).collect();
    let is_short = |field: &&str| field.trim_matches('"').len() <= 3;
    if fields.iter().filter(|field| !is_short(field)).count() > 1 || line.contains('|') {
        return None;
    }
    let is_empty = |field: &str| field.trim_matches('"').is_empty();
    let used = fields.iter().rposition(|field| !is_empty(field)).map_or(0, |last| last + 1);
    let is_title = used == 1 && Mark::of_field(fields[0], 16).is_none() && fields[0].len() > 2;
    let is_heading = fields
        .iter()
        .all(|field| is_empty(field) || (field.len() > 1 && field.contains(char::is_alphabetic)));
    if is_title || (is_heading && used > 1) || fields.len() > 24 {
        return None;
    }
    // A line may end with its separator.
    let side =
        [9, 16].into_iter().find(|&side| (side..=side + 1).contains(&fields.len()) && used <= side);
    let marks = match side {
        Some(side) => marks::fields(fields[..side].iter().copied(), side),
        None if used == 0 => return None,
        None => Err(ReadError::RowLength(fields.len())),
    };
    Some(Row { fields: Some(fields.len()), ..Row::new(marks) })
}

/// A separator that stands only once in a row is a stray character.
fn recurs(separator: char, line: &str) -> bool {
    line.matches(separator).nth(1).is_some()
}

/// Cells between bars, or blocks between bars, where a space is an empty cell.
fn barred_row(line: &str) -> Option<Row> {
    let parts: Vec<&str> =
        line.trim().split(|bar| BARS.contains(&bar) && recurs(bar, line)).collect();
    let [first, inner @ .., last] = &parts[..] else { return None };
    let is_label =
        |part: &str| part.trim().len() <= 3 && part.trim().chars().all(char::is_alphanumeric);
    let has_note = first.is_empty()
        && last.starts_with(' ')
        && last.contains(|letter: char| letter.is_alphabetic() && !is_cell(letter));
    if !is_label(first) || !(last.is_empty() || last.trim() == first.trim() || has_note) {
        return None;
    }
    let inner: Vec<&str> = inner.iter().copied().filter(|part| !part.is_empty()).collect();
    let marks = match Size::with_side(inner.len()) {
        _ if inner.iter().any(|part| part.len() != inner[0].len()) && is_border(line) => {
            return None;
        }
        Some(size) => marks::fields(inner.iter().copied(), size.side()),
        None if inner.len() > 6 => Err(ReadError::RowLength(inner.len())),
        None if ![3, 4].contains(&inner.len()) => return None,
        None => match positional(&inner) {
            Some(marks) => Ok(marks),
            None => worded_row(&inner.join(" "))?.marks,
        },
    };
    // Without an outer frame, the first part is a block and no label.
    let is_unframed = marks.is_err() && !first.is_empty() && !last.is_empty();
    (!is_unframed).then(|| Row { labelled: !first.is_empty(), ..Row::new(marks) })
}

/// Blocks such as ` 5 3   `, in which each cell has a fixed place.
fn positional(blocks: &[&str]) -> Option<Vec<Mark>> {
    let mut marks = Vec::new();
    for block in blocks.iter().map(|block| block.as_bytes()) {
        let step = match block.len() {
            width if width == blocks.len() => 1,
            width
                if width == 2 * blocks.len() + 1
                    && block.iter().step_by(2).all(|&gap| gap == b' ') =>
            {
                2
            }
            _ => return None,
        };
        for &cell in block.iter().skip(step - 1).step_by(step) {
            marks.push(if cell == b' ' { Mark::BLANK } else { Mark::of_character(cell.into())? });
        }
    }
    Some(marks)
}

/// A word for each cell, or cells packed into words of one width.
fn worded_row(line: &str) -> Option<Row> {
    let is_gap = |character: char| {
        character.is_whitespace()
            || ((BARS.contains(&character) || ",;\"".contains(character))
                && recurs(character, line))
    };
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.len() > 24 {
        return None;
    }
    let marks = match Size::with_side(words.len()) {
        Some(size) => marks::fields(words.iter().copied(), size.side()),
        None => packed_words(&words),
    };
    let is_readable =
        marks.as_ref().is_ok_and(|marks| marks.len() == 16 || !line.contains(is_letter_cell));
    (is_readable || is_nearly_row(&words)).then(|| Row::new(marks))
}

fn is_letter_cell(character: char) -> bool {
    is_cell(character) && !is_digit_cell(character)
}

fn packed_words(words: &[&str]) -> Result<Vec<Mark>, ReadError> {
    let groups: Vec<Vec<Mark>> =
        (words.iter().map(|word| marks::packed(word)).collect::<Result<_, _>>())
            .map_err(ReadError::not_a_cell)?;
    let marks = groups.concat();
    match Size::with_side(marks.len()) {
        Some(_) if groups.iter().all(|group| group.len() == groups[0].len()) => Ok(marks),
        _ if words.len() > 6 => Err(ReadError::RowLength(words.len())),
        Some(_) => Err(ReadError::UnevenSpacing),
        None => Err(ReadError::RowLength(marks.len())),
    }
}

/// Cells, but for one stray character or a few.
fn is_nearly_row(words: &[&str]) -> bool {
    let characters =
        || words.iter().flat_map(|word| word.chars()).filter(|mark| !"<>+u".contains(*mark));
    let count = characters().count();
    let digits = characters().filter(|&character| is_digit_cell(character)).count();
    let cells = characters().filter(|&character| is_cell(character)).count();
    let fits = count <= 20 || words.len() > 6;
    let has_small_words = words.iter().all(|word| word.len() <= 2) || digits > 0;
    fits && count > 0
        && (5 * digits >= 4 * count || (count >= 14 && cells + 1 >= count && has_small_words))
}
