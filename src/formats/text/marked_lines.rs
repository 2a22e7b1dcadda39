//! The ways in which a 9×9 board on one line has pencil marks.

use super::marks::{Content, Mark, Origin};
use super::{Board, Expected, ReadError, Result};
use crate::puzzle::grid::{Candidate, Cell, Size, Symbol, SymbolSet};
use crate::support::wording::quote;

/// A cell, and its candidates if they are listed.
type Listed = (Mark, Option<SymbolSet>);

fn board_of(cells: impl Iterator<Item = Result<Listed>>, expected: Expected) -> Result<Board> {
    let (marks, lists): (Vec<_>, Vec<_>) = cells.collect::<Result<_>>()?;
    Ok(Board::from_marks(&marks, expected)?.with_candidates(|place| lists[place]))
}

/// Nine places for each cell, each holding its own digit or a mark for empty.
pub fn read_places(places: &[Mark], expected: Expected) -> Result<Board> {
    let cell = |(number, places): (usize, &[Mark])| {
        let filled = || (0..).zip(places).filter(|(_, place)| place.emptiness().is_none());
        if filled().any(|(rank, place)| place.content != Content::Character(b'1' + rank)) {
            return Err(ReadError::MisplacedPencilMark(number + 1));
        }
        let only = filled().next().filter(|_| filled().count() == 1);
        let candidates = filled().map(|(rank, _)| Symbol::new(rank.into())).collect();
        Ok((only.map_or(Mark::BLANK, |(_, place)| *place), Some(candidates)))
    };
    board_of(places.chunks(9).enumerate().map(cell), expected)
}

/// What follows the `S9B` of a link to SudokuWiki.
pub fn sudokuwiki_cells(word: &str) -> Option<&str> {
    word.split_at_checked(3)
        .filter(|(tag, _)| tag.eq_ignore_ascii_case("S9B"))
        .map(|(_, cells)| cells)
}

/// Two digits in base 36 for each cell: a given, 9 more than an entry, or 18 more than a set of
/// candidates.
pub fn read_sudokuwiki(cells: &str, expected: Expected) -> Result<Board> {
    let cell = |pair: &[u8]| {
        let digit = |place: usize| char::from(*pair.get(place)?).to_digit(36);
        let filled =
            |value: u32, origin| Mark { content: Content::Character(b'0' + value as u8), origin };
        match digit(0).zip(digit(1)).map(|(high, low)| 36 * high + low) {
            Some(0) => Ok((Mark::BLANK, None)),
            Some(value @ 1..=9) => Ok((filled(value, Origin::Given), None)),
            Some(value @ 10..=18) => Ok((filled(value - 9, Origin::Entry), None)),
            Some(value @ ..=529) => Ok((Mark::BLANK, Some(SymbolSet::of_bits(value - 18)))),
            _ => Err(ReadError::not_a_cell(String::from_utf8_lossy(pair))),
        }
    };
    board_of(cells.as_bytes().chunks(2).map(cell), expected)
}

/// The board without the candidates that HoDoKu lists after it, as in `:532 733`: each is a
/// digit, a row and a column. The line is `before`, the board's own `cells`, and `after`.
pub fn with_hodoku_list(board: Board, [before, cells, after]: [&str; 3]) -> Result<Board> {
    let Some(rest) = after.strip_prefix(':').filter(|_| board.grid.size() == Size::NINE) else {
        return Ok(board);
    };
    let words = rest.split([':', '#', '\t', ',', ';', '"']).next().unwrap_or_default();
    let candidate = |word: &str| match *word.as_bytes() {
        [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] => {
            let [rank, row, column] = [digit, row, column].map(|own| usize::from(own - b'1'));
            Ok(Candidate { cell: Cell::new(row, column), symbol: Symbol::new(rank) })
        }
        _ => Err(ReadError::NotAnElimination { quoted: quote(word) }),
    };
    // Other programs put a number of solutions there, which may have three digits too.
    let is_library_line = before.trim_start().starts_with(':') && before.matches(':').count() == 3;
    let fitting = words.split_whitespace().filter(|word| candidate(word).is_ok()).count();
    if !is_library_line && fitting + usize::from(cells.contains('+')) < 2 {
        return Ok(board);
    }
    let removed: Vec<_> = words.split_whitespace().map(candidate).collect::<Result<_>>()?;
    Ok(board.eliminating(&removed))
}
