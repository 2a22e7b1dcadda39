//! A player's short moves, as the statements that they stand for.

use crate::interpreter::syntax::rc_cell;
use crate::puzzle::grid::Size;

/// A longer line of digits may be a pasted board.
const LONGEST_SLIP: usize = 8;

/// The statements for a line that starts with a move. The error is a part that is nearly one.
pub fn statements(line: &str, size: Size) -> Option<Result<String, &str>> {
    let lines = line.lines().map(|own| own.split(" #").next().unwrap_or_default());
    let mut parts = lines.flat_map(|own| own.split(';')).map(str::trim).peekable();
    is_meant_as_move(parts.peek()?).then(|| {
        let each = parts.map(|part| match is_meant_as_move(part) {
            true => statement(part, size).ok_or(part),
            false => Ok(part.to_owned()),
        });
        each.collect::<Result<Vec<_>, _>>().map(|all| all.join(";"))
    })
}

fn is_meant_as_move(text: &str) -> bool {
    match text.as_bytes() {
        [b'r' | b'R', b'0'..=b'9', ..] => true,
        [b'0'..=b'9', ..] => text.len() <= LONGEST_SLIP,
        _ => false,
    }
}

fn statement(text: &str, size: Size) -> Option<String> {
    let text = text.to_ascii_uppercase();
    let (cell, rest) = if text.starts_with('R') {
        let (cell, rest) =
            text.split_at(text.find(|own: char| !own.is_alphanumeric()).unwrap_or(text.len()));
        rc_cell(cell).map(|(row, column)| (format!("r{row}c{column}"), rest.replace(' ', "")))?
    } else {
        let packed = text.replace([' ', ','], "");
        let mut characters = packed.chars();
        let (row, column) =
            characters.next().zip(characters.next().filter(char::is_ascii_digit))?;
        // Two digits alone are more likely a move that has lost one, than a wish to clear a cell.
        let rest = Some(characters.as_str()).filter(|rest| !rest.is_empty() && size.side() <= 9)?;
        (format!("r{row}c{column}"), rest.to_owned())
    };
    let after = |sign: &str| {
        let are_symbols =
            |own: &&str| !own.is_empty() && own.chars().all(|own| own.is_ascii_alphanumeric());
        rest.strip_prefix(sign).filter(are_symbols)
    };
    Some(if ["", "0", "."].contains(&&*rest) {
        format!("clear {cell}")
    } else if let Some(symbols) = after("-").or(after("<>")) {
        format!("eliminate {cell} {symbols}")
    } else if let Some(symbols) = after("+") {
        format!("restore {cell} {symbols}")
    } else {
        format!("set {cell} {}", after("").or(after("=")).filter(|own| own.len() == 1)?)
    })
}
