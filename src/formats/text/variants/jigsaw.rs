//! A jigsaw on a line: its cells, and then a label for each cell's region.

use super::parts::regions;
use super::ruled::read_cells;
use crate::formats::text::Expected;
use crate::formats::text::offset::place_in;
use crate::formats::text::record::Match;
use crate::puzzle::grid::Size;

/// Whether the bytes after a 9×9 board are a space, and then perhaps labels.
#[inline]
pub fn follows(after: &[u8]) -> bool {
    let [b' ', rest @ ..] = after else { return false };
    let labels = rest.trim_ascii_start().first_chunk::<79>();
    labels.is_some_and(|own| repeats(own) >= 16 && memchr::memchr2(b'\n', b'\r', own).is_none())
}

pub fn find(line: &str, expected: Expected) -> Option<Match> {
    let (cells, labels, place) = two_words(line).or_else(|| in_halves(line))?;
    let board = read_cells(&cells, expected.symbols).and_then(|board| {
        let regions = regions(labels.bytes().map(usize::from).collect(), board.grid.size())?;
        board.with_rules(vec![regions])
    });
    Some(Match { place: place_in(line, place), board })
}

/// The cells, the labels, and the text that they stand in.
type Parts<'a> = Option<(String, String, &'a str)>;

fn two_words(line: &str) -> Parts<'_> {
    let is_end = |own: char| !own.is_ascii_alphanumeric() && !".-_*".contains(own);
    let spaces =
        memchr::memchr2_iter(b' ', 0xa0, line.as_bytes()).filter(|at| line.len() - at > 14);
    spaces.filter_map(|at| line.split_at_checked(at + 1)).find_map(|(before, after)| {
        let length = memchr::memchr3(b' ', b'\t', b'"', after.as_bytes()).unwrap_or(after.len());
        // This spares a solution or a remark the closer look.
        let word = after.get(..length).filter(|own| length > 13 && repeats(own.as_bytes()) > 3)?;
        let labels = word.split([',', ';']).next()?;
        let cells =
            Some(before).filter(|_| are_labels(labels))?.trim_end().rsplit(is_end).next()?;
        let text = &line[place_in(line, cells).start..place_in(line, labels).end];
        (cells.len().abs_diff(labels.len()) <= 2).then(|| (cells.into(), labels.into(), text))
    })
}

/// With no space between the two, or with spaces anywhere.
fn in_halves(line: &str) -> Parts<'_> {
    let spaces = memchr::memchr_iter(b' ', line.as_bytes()).count();
    let count = line.len() - spaces;
    Size::with_cell_count(count / 2).filter(|_| count.is_multiple_of(2) && line.is_ascii())?;
    let mut cells = line.replace(' ', "");
    let labels = cells.split_off(count / 2);
    are_labels(&labels).then_some((cells, labels, line))
}

/// How many bytes are the same as the next.
#[inline]
fn repeats(bytes: &[u8]) -> usize {
    bytes
        .iter()
        .zip(&bytes[1..])
        .map(|(one, next)| u16::from(one == next))
        .fold(0, u16::wrapping_add)
        .into()
}

/// Whether they are labels, but for a slip or two. A solution has each symbol as often too, but
/// never side by side; and rows, which make no jigsaw, are likelier a wrong answer.
fn are_labels(text: &str) -> bool {
    let (bytes, side) = (text.as_bytes(), (text.len() + 2).isqrt());
    let count = |label: &u8| bytes.iter().filter(|&own| own == label).count();
    Size::SIDES.contains(&side)
        && bytes.len().abs_diff(side * side) <= 2
        && (bytes.len() / 4..side * (side - 1)).contains(&repeats(bytes))
        && bytes.iter().all(u8::is_ascii_alphanumeric)
        && bytes.iter().filter(|&label| count(label).abs_diff(side) > 1).count() <= 2
}
