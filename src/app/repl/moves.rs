//! A player's short moves, as the statements that they stand for.

use crate::interpreter::syntax::rc_cell;
use crate::puzzle::grid::Size;

/// A longer line of digits may be a pasted board.
const LONGEST_SLIP: usize = 8;

/// The statements for a text that starts with a move. The error is a part that is nearly one.
pub fn statements(text: &str, size: Size) -> Option<Result<String, &str>> {
    is_meant_as_move(first_part(text).0)
        .then(|| text.lines().map(|line| spelt_out(line, size)).collect::<Result<Vec<_>, _>>())
        .map(|lines| lines.map(|all| all.join("\n")))
}

/// Only the moves that lead the line: what follows may have quotes, and stays as it is.
fn spelt_out(mut line: &str, size: Size) -> Result<String, &str> {
    let mut all = Vec::new();
    while let (part, rest) = first_part(line)
        && is_meant_as_move(part)
    {
        all.push(statement(part, size).ok_or(part)?);
        line = rest.strip_prefix(';').unwrap_or(rest);
    }
    all.extend((!line.trim().is_empty()).then(|| line.to_owned()));
    Ok(all.join("; "))
}

fn first_part(text: &str) -> (&str, &str) {
    let (part, rest) = text.split_at(text.find([';', '#', '\n']).unwrap_or(text.len()));
    (part.trim(), rest)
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
