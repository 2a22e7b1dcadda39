//! One-line records, loose or in a table.

use super::fields::{SEPARATORS, fields, split};
use super::one_line;
use super::record::Match;
use super::remnant::{BoardColumn, is_remnant};
use super::shape::LineShape;
use super::table::Table;
use super::{Board, Expected, Item, ReadError};
use crate::puzzle::grid::Size;

/// What the first record showed of those to come.
pub struct Records {
    pub table: Option<Table>,
    pub shape: Option<LineShape>,
    pub board_column: Option<BoardColumn>,
    has_answer: bool,
}

impl Records {
    /// `matches` are the boards of the first record, and there is at least one.
    pub fn new(table: Option<Table>, text: &str, matches: &[Match], pairs: bool) -> Records {
        // Where the puzzle is lost, the board that was found stands a column further on.
        let lost = usize::from(follows_lost_puzzle(text, &matches[0]));
        let loose = || {
            let own = LineShape::of(text, &matches[0])?;
            Some(LineShape { fields_before: own.fields_before.saturating_sub(lost), ..own })
        };
        let shape = table.as_ref().map_or_else(loose, LineShape::of_table);
        let is_sixteen =
            matches[0].board.as_ref().is_ok_and(|own| own.grid.size() == Size::SIXTEEN);
        let shape = shape.map(|own| {
            let answer = if own.is_table { own.answer } else { Some(own.fields_before + 1) };
            let cell_count = if is_sixteen { 256 } else { 81 };
            LineShape { cell_count, answer: answer.filter(|_| pairs), ..own }
        });
        let board_column = shape.and_then(|own| {
            let (separator, column) = (char::from(own.separator), own.fields_before);
            let width = SEPARATORS.contains(&separator).then(|| split(text, separator).0.len())?;
            Some(BoardColumn { separator, width, column })
        });
        Records { table, shape, board_column, has_answer: matches.len() + lost > 1 }
    }

    /// The line's record, if it is one. Outside a table, its board is the first of `matches`.
    pub fn read(
        &self,
        line: usize,
        text: &str,
        matches: Vec<Match>,
        expected: Expected,
        pairs: bool,
    ) -> Option<Item> {
        let read = |field: &str| one_line::read_field(field, expected);
        let (board, answer) = if let Some(table) = &self.table {
            let [field, answer] = table.pick(text);
            let board = field.as_deref().map_or(Err(ReadError::ShortRecord), read);
            if board.is_err() && is_no_record(table, text) {
                return None;
            }
            let answer = answer.filter(|_| pairs);
            let answer =
                answer.map(|own| one_line::read_field(&own, Board::expecting(&board, expected)));
            (board, answer)
        } else {
            let mut matches = matches.into_iter();
            let first = matches.next()?;
            let is_lost = self.is_lone_solution(text, &first, expected);
            let board = if is_lost { Err(ReadError::LostPuzzle) } else { first.board };
            (board, matches.next().map(|second| second.board))
        };
        let (item, answer) = (Item::new(line, board), answer.unwrap_or(Err(ReadError::NoAnswer)));
        Some(if pairs { item.answered(answer) } else { item })
    }

    /// Where the puzzle is lost, its solution must not be taken for it.
    fn is_lone_solution(&self, text: &str, first: &Match, expected: Expected) -> bool {
        let has_moved = |shape: LineShape| {
            LineShape::of(text, first).is_some_and(|own| {
                own.separator == shape.separator && own.fields_before > shape.fields_before
            })
        };
        first.place.start > 0
            && ((self.has_answer && self.shape.is_some_and(has_moved))
                || follows_lost_puzzle(text, first))
            && one_line::find_boards(text, 2, expected).len() < 2
    }
}

/// Whether the line holds no board, and is a title or the table's header once more.
fn is_no_record(table: &Table, line: &str) -> bool {
    let all = fields(line, table.separator, table.width);
    let filled = all.iter().filter(|field| !field.trim_matches(['"', ' ']).is_empty());
    !one_line::has_board(line, table.expected)
        && (table.header.as_deref() == Some(line) || filled.count() < 2)
}

/// Whether the second board is a puzzle of its own, and no later state of the first.
pub fn are_two_puzzles(matches: &[Match]) -> bool {
    let [Match { board: Ok(first), .. }, Match { board: Ok(second), .. }, ..] = matches else {
        return false;
    };
    let mut cells = first.grid.values().iter().zip(second.grid.values());
    second.grid.values().contains(&0) && cells.any(|(&given, &own)| given != 0 && given != own)
}

/// Whether the line is the header of a table with a numbered column for each cell.
pub fn counts_columns(line: &str) -> bool {
    line.contains("9,10,11,12") && line.contains("77,78,79,80")
}

/// Whether the board is full, and all that stands before it is an empty field or a piece of a board.
fn follows_lost_puzzle(line: &str, found: &Match) -> bool {
    let before = line[..found.place.start].trim_end_matches([' ', '"']);
    let is_full = found.board.as_ref().is_ok_and(|board| !board.grid.values().contains(&0));
    let piece = before.trim_end_matches([',', ';']);
    let field = piece.rsplit([',', ';']).next().unwrap_or(piece).trim_matches([' ', '"']);
    // A number that fits in 64 bits may be an id.
    let is_piece =
        || one_line::is_mostly_cells(piece) || (is_remnant(field) && field.parse::<u64>().is_err());
    is_full && ([",", ";"].contains(&before) || is_piece())
}
