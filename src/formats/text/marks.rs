//! What stands in a cell's place in a file, before the board's symbols are known.

use super::{ReadError, Result};
use crate::puzzle::grid::{Size, Symbol, SymbolSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// A digit or a capital. A `0` may yet turn out to be empty.
    Character(u8),
    /// A number from 10 up.
    Number(u8),
    /// A mark for empty, such as `.`.
    Empty(u8),
    /// An empty field, or a space.
    Blank,
    /// The pencil marks of an empty cell.
    Candidates(SymbolSet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Unmarked,
    Given,
    Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub content: Content,
    pub origin: Origin,
}

pub const EMPTY_MARKS: [char; 7] = ['.', '0', '_', '-', '*', 'X', 'x'];

/// Is empty only on a board that has no other mark, as it also stands for a garbled character.
pub const UNKNOWN: char = '?';

/// Whether the character can be a cell of a 9×9 board.
pub fn is_digit_cell(character: char) -> bool {
    character.is_ascii_digit() || EMPTY_MARKS.contains(&character) || character == UNKNOWN
}

/// Whether the character can be a cell of any board.
pub fn is_cell(character: char) -> bool {
    is_digit_cell(character) || matches!(character, 'A'..='P' | 'a'..='p')
}

/// A programming language's word for nothing.
pub fn is_null(field: &str) -> bool {
    ["null", "none", "nil"].iter().any(|own| own.eq_ignore_ascii_case(field))
}

/// Such as `#DIV/0!`, which a spreadsheet saves in place of a value.
pub fn is_spreadsheet_error(field: &str) -> bool {
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains([' ', '#']);
    field.strip_prefix('#').is_some_and(|name| {
        name == "N/A"
            || (name.ends_with(['!', '?']) && is_name(name) && !name.contains(char::is_lowercase))
    })
}

impl Content {
    pub const fn mark(self) -> Mark {
        Mark { content: self, origin: Origin::Unmarked }
    }
}

impl Mark {
    pub const BLANK: Mark = Content::Blank.mark();

    /// On a board with this many cells a side. Past 16, later letters are symbols, and so is `X`.
    #[inline]
    pub fn of_character_on(character: char, side: usize) -> Option<Mark> {
        let capital = character.to_ascii_uppercase();
        if side > 16 && ('Q'..char::from(b'A' + side as u8)).contains(&capital) {
            return Some(Content::Character(capital as u8).mark());
        }
        Mark::of_character(character)
    }

    pub fn of_character(character: char) -> Option<Mark> {
        let byte = is_cell(character).then_some(character.to_ascii_uppercase() as u8)?;
        let is_empty = !character.is_ascii_digit() && is_digit_cell(character);
        Some(if is_empty { Content::Empty(byte) } else { Content::Character(byte) }.mark())
    }

    /// One cell that has a field or a word to itself, on a board with this many cells a side.
    pub fn of_field(field: &str, side: usize) -> Option<Mark> {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        // A table with gaps in it is often saved with its numbers as decimals.
        let whole = field.strip_suffix(".0").filter(|whole| whole.parse::<u8>().is_ok());
        let field = whole.unwrap_or(field);
        match *field.as_bytes() {
            [] => Some(Mark::BLANK),
            [single] => Mark::of_character_on(single.into(), side),
            [b'1' | b'2', b'0'..=b'9'] if side > 9 => {
                let number = field.parse().ok().filter(|&own| usize::from(own) <= side)?;
                Some(Content::Number(number).mark())
            }
            [b'0', ones @ b'0'..=b'9'] if side > 9 => Mark::of_character(ones.into()),
            [b'.', b'.'] | [b'-', b'-'] | [b'_', b'_'] if side > 9 => Mark::of_character('.'),
            [b'<', symbol, b'>'] => Mark::of_symbol(symbol, Origin::Given),
            [b'u' | b'U' | b'+', own] | [b'*', own, b'*'] => Mark::of_symbol(own, Origin::Entry),
            _ if is_null(field) => Mark::of_character('.'),
            _ if side == 9 => Some(Content::Candidates(candidates(field, Size::NINE)?).mark()),
            _ => None,
        }
    }

    fn of_symbol(symbol: u8, origin: Origin) -> Option<Mark> {
        let content = Mark::of_character(symbol.into())?.content;
        (matches!(content, Content::Character(_)) && symbol != b'0')
            .then_some(Mark { content, origin })
    }

    /// The way that this cell is left empty, if it is or may be.
    pub fn emptiness(self) -> Option<u8> {
        match self.content {
            Content::Empty(mark) | Content::Character(mark @ b'0') => Some(mark),
            Content::Blank => Some(b' '),
            _ => None,
        }
    }
}

/// Symbols from the smallest up. In any other order, they are cells that have lost their spaces.
pub fn candidates(text: &str, size: Size) -> Option<SymbolSet> {
    let symbols = text.chars().map(|own| Symbol::from_char(own, size));
    text.as_bytes().is_sorted_by(|one, next| one < next).then(|| symbols.collect())?
}

/// Cells with nothing between them, where `+5` is an entry. The error is the stray character.
#[inline]
pub fn packed(text: &str, side: usize) -> Result<Vec<Mark>, char> {
    let (mut marks, mut characters) = (Vec::with_capacity(text.len()), text.chars());
    let entry = |symbol: char| Mark::of_symbol(symbol.try_into().ok()?, Origin::Entry);
    while let Some(character) = characters.next() {
        let mark = match character {
            '+' => characters.next().and_then(entry),
            _ => Mark::of_character_on(character, side),
        };
        marks.push(mark.ok_or(character)?);
    }
    Ok(marks)
}

/// A cell for each field.
pub fn fields<'a>(fields: impl Iterator<Item = &'a str>, side: usize) -> Result<Vec<Mark>> {
    let read = |own| Mark::of_field(own, side).ok_or_else(|| ReadError::not_a_cell(own.trim()));
    fields.map(read).collect()
}
