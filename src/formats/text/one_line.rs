//! Boards that stand on one line, among ids, ratings, comments and the parts of a URL.

use std::ops::Range;

use super::fields::SEPARATORS;
use super::marked_lines::{read_places, read_sudokuwiki, sudokuwiki_cells, with_hodoku_list};
use super::marks::{self, Mark, is_cell, is_digit_cell, is_spreadsheet_error};
use super::offset::place_in;
use super::plain::{read_digits, spaces_are_cells};
use super::record::Match;
use super::row::is_border;
use super::{Board, Expected, LINE_BYTES, ReadError, Result, variants};
use crate::support::wording::quote;

/// From this many cells on, a text is taken to be meant as a board. A SHA-256 hash in
/// hexadecimal has 64 characters, but only about 40 digits.
const NEARLY_A_BOARD: usize = 56;
/// So many cells are too many for a date or a count.
pub const PIECE_OF_BOARD: usize = 12;

fn nearly_a_board(expected: Expected) -> usize {
    expected.size.map_or(NEARLY_A_BOARD, |size| NEARLY_A_BOARD.min(7 * size.cell_count() / 8))
}

/// Words end at these. Any other character next to a board is a stray one.
fn is_separator(character: char) -> bool {
    // Cells are nearly all of a line, and are ruled out first.
    let is_usual = character.is_ascii_alphanumeric() || character == '.';
    !is_usual && (character.is_whitespace() || ",;:=&#\"'`/|()[]{}".contains(character))
}

pub fn words(line: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    line.split(is_separator)
        .filter(|word| !word.is_empty())
        .map(move |word| (place_in(line, word), word))
}

fn digit_cells(text: &str) -> usize {
    text.chars().filter(|&character| is_digit_cell(character)).count()
}

/// A line of a frame, such as `.-----.-----.`, which is no pattern of clues.
fn is_rule(word: &str) -> bool {
    let is_drawn = word.bytes().all(|own| b"-_*+.".contains(&own));
    is_drawn
        && (!word.contains('.')
            || (word.contains("---") && is_border(word) && word.matches('.').count() <= 17))
}

fn is_meant_as_board(word: &str, expected: Expected) -> bool {
    if word.len() < nearly_a_board(expected) {
        return is_mangled_by_spreadsheet(word);
    }
    if is_rule(word) {
        // Unless it is an empty board, in one mark.
        let is_plain = word.bytes().all(|own| own == word.as_bytes()[0]);
        return is_plain && expected.with_cells(word.len()).is_some();
    }
    if sudokuwiki_cells(word).is_some() {
        return true;
    }
    if let Some(size) = expected.other_size() {
        let (side, is_large) = (size.side(), size.side() > 9);
        let fits = |&own: &char| {
            is_digit_cell(own) || is_large && Mark::of_character_on(own, side).is_some()
        };
        let cells = word.chars().filter(fits).count();
        if cells >= (7 * size.cell_count() / 8).min(NEARLY_A_BOARD) && 10 * cells >= 9 * word.len()
        {
            return true;
        }
    }
    let cells = word.chars().filter(|&character| is_cell(character)).count();
    digit_cells(word) >= NEARLY_A_BOARD
        || (cells >= 2 * NEARLY_A_BOARD && 10 * cells >= 9 * word.len())
}

/// Whether the text is meant as a board, and holds hardly anything but cells.
pub fn is_board_alone(text: &str, expected: Expected) -> bool {
    let is_cell = |own: char| Mark::of_character_on(own, expected.widest()).is_some();
    let strays = || text.chars().filter(|&own| !is_cell(own) && !is_separator(own));
    (nearly_a_board(expected)..=LINE_BYTES).contains(&text.len())
        && strays().nth(1).is_none()
        && has_board(text, expected)
}

/// Such as `4.3E+78`, of which a decimal comma leaves `3E+78`.
pub fn is_mangled_by_spreadsheet(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        let exponent = exponent.strip_prefix('+').and_then(|digits| digits.parse::<u8>().ok());
        exponent.is_some_and(|exponent| (40..=80).contains(&exponent))
            && mantissa.parse::<f64>().is_ok()
    })
}

/// Whether the text has a board in it, readable or not.
pub fn has_board(text: &str, expected: Expected) -> bool {
    !find_boards(text, 1, expected).is_empty()
}

/// The first `most` boards of the line, readable or not.
pub fn find_boards(line: &str, most: usize, expected: Expected) -> Vec<Match> {
    // After a board, a link or an ID is a remark.
    let is_first = |found: &Match| find_plain(&line[..found.place.start], 1, expected).is_empty();
    let Some(variant) = variants::find(line, expected).filter(is_first) else {
        return find_plain(line, most, expected);
    };
    let end = variant.place.end;
    let expected = Board::expecting(&variant.board, expected);
    let moved = |own: Match| Match { place: end + own.place.start..end + own.place.end, ..own };
    let later = find_plain(&line[end..], most - 1, expected).into_iter().map(moved);
    std::iter::once(variant).chain(later).collect()
}

/// Those that are nothing but cells.
fn find_plain(line: &str, most: usize, expected: Expected) -> Vec<Match> {
    let mark = |cell: char| if cell == ' ' { Some(Mark::BLANK) } else { Mark::of_character(cell) };
    if line.contains(' ')
        && spaces_are_cells(line)
        && let Some(marks) = line.chars().map(mark).collect::<Option<Vec<_>>>()
        && let board @ Ok(_) = Board::from_marks(&marks, expected)
    {
        return vec![Match { place: 0..line.len(), board }];
    }
    let meant = words(line).filter(|(_, word)| is_meant_as_board(word, expected)).take(most);
    let read = |(place, word): (Range<usize>, &str)| {
        let parts = [&line[..place.start], word, &line[place.end..]];
        let board = read_word(word, expected).and_then(|board| with_hodoku_list(board, parts));
        Match { place, board }
    };
    let mut matches: Vec<Match> = meant.map(read).collect();
    // What comes before the first may be a board too: spaced out, or broken by a separator.
    let before = &line[..matches.first().map_or(line.len(), |found| found.place.start)];
    let before = without_comment(before);
    if before.len() >= nearly_a_board(expected) {
        matches.splice(0..0, spaced_boards(before, expected));
        matches.truncate(most);
    }
    matches
}

/// A `#` in the middle of a word is a stray character, and starts no comment.
fn without_comment(text: &str) -> &str {
    let is_comment = |&(at, _): &(usize, &str)| {
        text[..at].ends_with(char::is_whitespace) && !is_mostly_cells(&text[at + 1..])
    };
    text.match_indices('#').find(is_comment).map_or(text, |(at, _)| &text[..at])
}

/// Whether the text is too many cells to be a number or a date, with one stray character at most.
pub fn is_mostly_cells(text: &str) -> bool {
    let visible = text.chars().filter(|character| !character.is_whitespace());
    let (count, cells) = (visible.count(), digit_cells(text));
    let has_digit = text.contains(|digit| matches!(digit, '1'..='9'));
    cells >= 20 && cells + 1 >= count && has_digit && !is_date(text)
}

fn is_date(text: &str) -> bool {
    matches!(text.trim().as_bytes(), [b'1' | b'2', b'0' | b'9', _, _, b'-' | b'/', b'0' | b'1', _, b'-' | b'/', b'0'..=b'3', _, rest @ ..]
        if rest.len() < 25 && rest.first().is_none_or(|next| b" T".contains(next)))
}

/// A field that should hold one board and nothing else.
pub fn read_field(field: &str, expected: Expected) -> Result<Board> {
    if field.len() > LINE_BYTES {
        return Err(ReadError::TooLong);
    }
    let quoted = field.trim().strip_prefix('"').and_then(|inside| inside.strip_suffix('"'));
    let field = quoted.unwrap_or(field);
    if let Some(grid) = read_digits(field.as_bytes()) {
        return Ok(grid.into());
    }
    let trimmed = field.trim();
    match find_boards(field, 1, expected).pop() {
        Some(found) => found.board,
        None if trimmed.is_empty() => Err(ReadError::EmptyField),
        None if trimmed.chars().all(is_digit_cell) => Err(ReadError::CellCount(trimmed.len())),
        None => Err(ReadError::NotABoard { quoted: quote(trimmed) }),
    }
}

fn read_word(word: &str, expected: Expected) -> Result<Board> {
    if let Some(grid) = read_digits(word.as_bytes()) {
        return Ok(grid.into());
    }
    if is_mangled_by_spreadsheet(word) {
        return Err(ReadError::SpreadsheetNumber { quoted: quote(word) });
    }
    if let Some(cells) = sudokuwiki_cells(word) {
        return read_sudokuwiki(cells, expected);
    }
    let joined = without_row_ends(word, expected);
    let word = joined.as_deref().unwrap_or(word);
    let side = expected.with_cells(word.len()).map_or(expected.widest(), |size| size.side());
    let marks = marks::packed(word, side).map_err(|stray| {
        let place = word.chars().position(|character| character == stray).unwrap_or(0) + 1;
        ReadError::StrayCharacter(place, stray)
    })?;
    if marks.len() == 729 {
        read_places(&marks, expected)
    } else {
        Board::from_marks(&marks, expected)
    }
}

/// The cells of a word in which a character that is no cell of it stands between all the rows.
fn without_row_ends(word: &str, expected: Expected) -> Option<String> {
    let side = expected
        .sizes()
        .map(|size| size.side())
        .find(|side| (side * (side + 1)).wrapping_sub(word.len()) <= 1)?;
    let end = word.chars().nth(side).filter(char::is_ascii_punctuation)?;
    let rows = || word.strip_suffix(end).unwrap_or(word).split(end);
    rows().all(|row| row.len() == side).then(|| rows().collect())
}

/// Boards whose cells, or groups of cells, stand apart.
fn spaced_boards(text: &str, expected: Expected) -> Vec<Match> {
    for separator in SEPARATORS {
        if let Some(size) = expected.with_cells(text.matches(separator).count() + 1)
            && let Ok(marks) = marks::fields(text.split(separator), size.side())
        {
            return vec![Match {
                place: 0..text.len(),
                board: Board::from_marks(&marks, expected),
            }];
        }
    }
    let mut matches = Vec::new();
    for run in
        runs(text, expected).into_iter().filter(|run| run.marks.len() >= nearly_a_board(expected))
    {
        // An id or a rating that is as wide as a cell cannot be told from one: only pairs split.
        let count = if expected.sizes().any(|size| 2 * size.cell_count() == run.marks.len()) {
            2
        } else {
            1
        };
        let parts = run.marks.chunks(run.marks.len() / count);
        let boards = parts.map(|marks| Board::from_marks(marks, expected));
        matches.extend(boards.map(|board| Match { place: run.place.clone(), board }));
    }
    let lost = &text[..matches.first().map_or(text.len(), |found| found.place.start)];
    if let Some(cause) = broken_board(lost, expected) {
        matches.insert(0, Match { place: 0..lost.len(), board: Err(cause) });
    }
    matches
}

/// Words of the same width, one after another, and the cells in them.
struct Run {
    place: Range<usize>,
    width: usize,
    marks: Vec<Mark>,
}

fn runs(text: &str, expected: Expected) -> Vec<Run> {
    let (mut runs, mut is_open): (Vec<Run>, bool) = (Vec::new(), false);
    let large = expected.other_size().filter(|size| size.side() > 9);
    let has_numbers =
        words(text).nth(large.map_or(200, |size| 3 * size.cell_count() / 4)).is_some();
    let is_group = |width: usize| {
        [1, 3, 4, 9, 16].contains(&width)
            || expected
                .size
                .is_some_and(|size| [size.block_columns(), size.side()].contains(&width))
    };
    let side = expected.widest();
    for (place, word) in words(text) {
        let number = Mark::of_field(word, side).filter(|_| has_numbers).map(|mark| vec![mark]);
        let marks = number.or_else(|| marks::packed(word, side).ok());
        let Some(marks) = marks.filter(|marks| is_group(marks.len())) else {
            is_open = false;
            continue;
        };
        let continued = runs.last_mut().filter(|run| {
            let between = &text[run.place.end..place.start];
            // A quoted array is one field of a table.
            let new_field = between.contains("]\"") || between.contains("\"[");
            is_open && run.width == marks.len() && !new_field
        });
        match continued {
            Some(run) => {
                run.place.end = place.end;
                run.marks.extend(marks);
            }
            None => runs.push(Run { place, width: marks.len(), marks }),
        }
        is_open = true;
    }
    runs
}

/// What is wrong with a text that has about a board's cells, but in no regular order.
fn broken_board(text: &str, expected: Expected) -> Option<ReadError> {
    let visible = || text.chars().filter(|&character| !is_separator(character));
    let cells = visible().filter(|&character| is_cell(character)).count();
    let count = visible().count();
    let is_rule = visible().all(|character| "-_*+.".contains(character));
    let enough =
        cells >= 4 * NEARLY_A_BOARD || 10 * digit_cells(text) >= 9 * count.max(NEARLY_A_BOARD + 20);
    if is_rule || !enough || 10 * cells < 9 * count {
        return None;
    }
    let is_stray = |&own: &char| own == '#' || !(is_cell(own) || is_separator(own));
    Some(match text.chars().find(is_stray) {
        Some(stray) => ReadError::not_a_cell(stray),
        None if expected.with_cells(cells).is_some() => ReadError::BrokenBoard,
        None => ReadError::CellCount(cells),
    })
}

/// Whether a line with no board in it, among lines that have, is what is left of one:
/// it has cells, and no word of prose.
pub fn is_fragment(line: &str) -> bool {
    let is_prose = |word: &str| {
        word.len() >= 2 && word.chars().all(char::is_alphabetic) && !word.chars().all(is_digit_cell)
    };
    let line = without_comment(line);
    let starts_as_board = words(line).next().is_some_and(|(_, first)| {
        first.len() >= PIECE_OF_BOARD && first.chars().all(is_cell) && first.contains(is_digit_cell)
    });
    let has_cells = line.contains(|character: char| character.is_ascii_digit() || character == '.');
    starts_as_board
        || is_spreadsheet_error(line.trim())
        || (has_cells && !is_date(line) && !words(line).any(|(_, word)| is_prose(word)))
}

/// The cause to give for a fragment.
pub fn fragment_cause(line: &str) -> ReadError {
    if is_spreadsheet_error(line.trim()) {
        return ReadError::NotABoard { quoted: quote(line.trim()) };
    }
    let line = without_comment(line);
    let longest = words(line).map(|(_, word)| word).max_by_key(|word| word.len()).unwrap_or(line);
    let is_spaced = line.trim().contains(' ') && longest.len() < 12;
    let cells = if is_spaced { line } else { longest };
    match cells.chars().find(|&character| !is_cell(character) && character != ' ') {
        Some(stray) => ReadError::not_a_cell(stray),
        None if cells.len() == 81 => ReadError::LettersInNine,
        None => ReadError::CellCount(cells.len()),
    }
}
