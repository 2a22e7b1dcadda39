//! Our own line: the cells, and then `; rule diagonal; rule cage 10 r1c1 r1c2`, or `; size 6`,
//! or `; removed r3c2<>57`.

use crate::formats::text::record::Match;
use crate::formats::text::{Alphabet, Board, Expected, ReadError, Result, marks, removals};
use crate::puzzle::grid::{Grid, Size};
use crate::puzzle::rules::{Kind, MOST_RULES, Place, Rule, counted_from_one};
use crate::support::choice::Choice;
use crate::support::wording::quote;

/// What follows a grid's cells. Any rule shows that they are whole, and so states the size.
pub fn suffix(grid: &Grid, states_size: bool) -> String {
    match &grid.stated_rules()[..] {
        [] if states_size => format!("; size {}", grid.size().side()),
        rules => rules.iter().map(|rule| format!("; rule {}", rule.saved(grid.size()))).collect(),
    }
}

/// Whether rules or marks follow a board that these bytes come after.
#[inline]
pub fn follows(after: &[u8]) -> bool {
    match after_spaces(after) {
        [b';', rest @ ..] => {
            let rest = after_spaces(rest);
            rest.get(..4).is_some_and(|word| word.eq_ignore_ascii_case(b"rule"))
                || rest.starts_with(b"removed r") && rest.iter().take(16).any(|&own| own == b'<')
        }
        rest => rest.starts_with(b"rule "),
    }
}

/// A web page's spaces are not ASCII.
#[inline]
fn after_spaces(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|own| own.is_ascii_whitespace() || !own.is_ascii()).count()..]
}

/// Whether the line is a rule as the prompt takes it, or as `print` lists it.
pub fn is_statement(line: &str) -> bool {
    let is_before = |own: char| own.is_ascii_digit() || own.is_whitespace() || ".;".contains(own);
    let mut words = line.trim_start_matches(is_before).split_whitespace();
    words.next() == Some("rule") && words.next().and_then(Kind::named).is_some()
}

/// Whether the text is a rule, or the name of one that needs no cells.
pub fn names_rule(text: &str) -> bool {
    let is_whole = |kind: Kind| kind.definition().place == Place::Everywhere;
    is_statement(text) || Kind::named(text.trim()).is_some_and(is_whole)
}

pub fn find(line: &str, expected: Expected) -> Option<Match> {
    let is_size = |rest: &str| {
        let digits =
            rest.strip_prefix("; size ").and_then(|own| own.split(['\t', '"', ' ']).next());
        digits.and_then(|own| own.parse().ok()).is_some_and(|side: u8| side != 9 && side != 16)
    };
    let middle = memchr::memchr_iter(b';', line.as_bytes())
        .find(|&at| follows(&line.as_bytes()[at..]) || is_size(&line[at..]))?;
    let field = line[..middle].trim_end().rsplit(['\t', ',', ';', '"']).next()?.trim_start();
    // An id may stand before packed cells.
    let cells = field.rsplit(char::is_whitespace).next().filter(|own| own.len() >= 16);
    let cells = cells.unwrap_or(field);
    let start = line[..middle].trim_end().len() - cells.len();
    let end = middle + length_of_rules(&line[middle..]);
    let board =
        read_cells(cells, expected.symbols).and_then(|own| read(own, &line[middle + 1..end]));
    Some(Match { place: start..end, board })
}

/// A board and a rule with no `;` between them. The rule must not pass for a remark.
pub fn find_unjoined(line: &str) -> Option<Match> {
    let at = memchr::memmem::find(line.as_bytes(), b"rule ")?;
    let cells = line[..at].split_whitespace().next_back()?;
    (is_statement(&line[at..]) && read_cells(cells, None).is_ok())
        .then_some(Match { place: 0..line.len(), board: Err(ReadError::StrayRule) })
}

/// They end with their field, or at a comment. A comma with more of a rule after it ends nothing.
fn length_of_rules(text: &str) -> usize {
    let is_cell = |word: &str| counted_from_one(word).is_some();
    let goes_on = |after: &str| {
        let next = after.split([',', ';']).next().unwrap_or_default();
        match Vec::from_iter(next.split_whitespace().take(2))[..] {
            [] => false,
            [only] => is_cell(only),
            [first, ..] => is_cell(first) || first.parse::<u8>().is_ok() || is_statement(next),
        }
    };
    let (field, mut length) = (text.split(['\t', '"', '#']).next().unwrap_or_default(), 0);
    for word in field.split_inclusive(' ') {
        // A function's pairs, as in `rising:12,13`, have commas of their own.
        if let Some(comma) = word.find(',').filter(|&at| !word[..at].contains(':'))
            && !goes_on(&field[length + comma + 1..])
        {
            return length + comma;
        }
        length += word.len();
    }
    length
}

/// A board of any size: packed, in groups, or with a word for each cell.
pub fn read_cells(text: &str, symbols: Option<Alphabet>) -> Result<Board> {
    let words = || text.split_whitespace();
    let marks = if words().all(|word| word.len() <= 2) {
        marks::fields(words(), words().count().isqrt().min(Size::MAX_SIDE))?
    } else {
        let cells = String::from_iter(words());
        let side = cells.len().isqrt().min(Size::MAX_SIDE);
        marks::packed(&cells, side).map_err(ReadError::not_a_cell)?
    };
    let size = Size::with_cell_count(marks.len()).ok_or(ReadError::NoSquare(marks.len()))?;
    Board::of_size(&marks, size, symbols)
}

fn read(mut board: Board, statements: &str) -> Result<Board> {
    let (size, mut rules) = (board.grid.size(), Vec::new());
    for statement in statements.split(';').map(str::trim).filter(|own| !own.is_empty()) {
        let quoted = || quote(statement);
        match statement.split_once(char::is_whitespace) {
            Some((verb, rule)) if verb.eq_ignore_ascii_case("rule") => rules.push(rule),
            Some(("removed", all)) => board = board.eliminating(&removals::read(all, size)?),
            Some(("size", side)) if side.parse() == Ok(size.side()) => {}
            Some(("size", _)) => return Err(ReadError::MisstatedSize { size, quoted: quoted() }),
            _ => return Err(ReadError::NotARule { quoted: quoted() }),
        }
    }
    with_rules(board, rules)
}

/// Each rule is the words after `rule`.
pub fn with_rules(board: Board, rules: Vec<impl AsRef<str>>) -> Result<Board> {
    let read = |(number, rule): (usize, &str)| {
        Rule::from_words(&Vec::from_iter(rule.split_whitespace()), board.grid.size())
            .map_err(|reason| ReadError::rule(format!("rule {number}"), reason))
    };
    let rules = (1..).zip(rules.iter().map(AsRef::as_ref)).take(MOST_RULES + 1);
    let rules = rules.map(read).collect::<Result<_>>()?;
    board.with_rules(rules)
}
