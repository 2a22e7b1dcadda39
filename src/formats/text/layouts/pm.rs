//! The grid of pencil marks that forums use. `<5>` is a given and `+5` an entry.

use crate::formats::text::layout::{Layout, OtherEmpty};
use crate::formats::text::marks::{self, Content, Mark, Origin};
use crate::formats::text::row::{Row, size_of};
use crate::formats::text::{Board, ReadError, cells::CellWriter};
use crate::puzzle::grid::{Cell, Size, Symbol, SymbolSet};

pub const LAYOUT: Layout = Layout {
    name: "pm",
    holds_marks: true,
    other_empty: OtherEmpty::Unwritten,
    write,
    read_row: Some(read_row),
    ..Layout::DRAWN
};

const BARS: [char; 5] = ['|', '¦', '│', '┃', '║'];

/// What a post puts before, after or among a cell's candidates to show a step, beside letters.
const MARKERS: &str = "*-+#@^%&$~='\"()[]{}";

fn write(_: &CellWriter, board: &Board, out: &mut Vec<u8>) {
    let game = board.clone().into_game();
    let (grid, size) = (&game.grid, game.grid.size());
    let candidates = |cell: Cell| grid.unblocked(cell) - grid.removed(cell);
    // Only then does a symbol by itself read back as a candidate.
    let may_be_bare = size.cells().any(|cell| game.is_given(cell))
        && size.cells().any(|cell| candidates(cell).has_several());
    let text = |cell: Cell| {
        let listed = String::from_iter(candidates(cell).map(|own| own.to_char(size)));
        match grid.character(cell, ' ') {
            ' ' if listed.len() > usize::from(!may_be_bare) => listed,
            ' ' => format!("({listed})"),
            given if game.is_given(cell) => format!("<{given}>"),
            entry => format!("+{entry}"),
        }
    };
    let (texts, side) = (Vec::from_iter(size.cells().map(text)), size.side());
    let widest = |column| texts[column..].iter().step_by(side).map(String::len).fold(0, usize::max);
    let (widths, (band, block)) = (Vec::from_iter((0..side).map(widest)), grid.straight_borders());
    let stroke = |widths: &[usize]| "-".repeat(widths.iter().sum::<usize>() + block + 1) + "+";
    let rule = format!("+{}\n", String::from_iter(widths.chunks(block).map(stroke)));
    for (row, texts) in texts.chunks(side).enumerate() {
        out.extend(if row % band == 0 { &rule } else { "" }.bytes());
        for (column, (text, width)) in texts.iter().zip(&widths).enumerate() {
            let bar = if column % block == 0 { "| " } else { "" };
            out.extend(format!("{bar}{text:width$} ").bytes());
        }
        out.extend(b"|\n");
    }
    out.extend(rule.bytes());
}

/// A word for each cell, of which some are more than a symbol.
fn read_row(line: &str, wanted: Option<Size>) -> Option<Row> {
    // Every row of every file comes here first, and most have no gap or no longer word.
    memchr::memchr3(b' ', b'\t', b'|', line.as_bytes())?;
    line.as_bytes().windows(2).find(|pair| pair.iter().all(|&own| own > b' '))?;
    let (label, cells) = match line.split_once(BARS).map(|(label, rest)| (label.trim(), rest)) {
        Some((label, rest)) if label.len() <= 3 && label.chars().all(char::is_alphanumeric) => {
            (label, rest.rsplit_once(BARS)?.0)
        }
        _ => ("", line),
    };
    let is_gap = |own: char| own.is_whitespace() || BARS.contains(&own);
    let words = || cells.split(is_gap).filter(|word| !word.is_empty());
    let size = size_of(words().any(|word| word.len() > 1).then(|| words().count())?, wanted)?;
    let marks = words().map(|word| read_cell(word, size).ok_or(word));
    let has_list = |own: &Result<Mark, &str>| {
        own.is_ok_and(|mark| matches!(mark.content, Content::Candidates(_)))
    };
    let is_damaged = marks.clone().filter(Result::is_err).count() == 1
        && marks.clone().filter(has_list).count() > 1;
    let marks = match marks.collect() {
        Ok(marks) => Ok(marks),
        Err(word) if is_damaged => Err(ReadError::not_a_cell(word)),
        Err(_) => return None,
    };
    Some(Row { labelled: !label.is_empty(), ..Row::new(marks) })
}

fn read_cell(word: &str, size: Size) -> Option<Mark> {
    let filled = |own: u8, origin| {
        Symbol::from_char(own.into(), size)
            .map(|_| Mark { content: Content::Character(own), origin })
    };
    let listed = match *word.as_bytes() {
        [b'<', own, b'>'] => return filled(own, Origin::Given),
        [b'+' | b'u', own] | [b'*', own, b'*'] => return filled(own, Origin::Entry),
        [own] | [b'*', own] => return filled(own, Origin::Unmarked),
        [b'(', b')'] | [b'(', _, b')'] => marks::candidates(&word[1..word.len() - 1], size)?,
        _ => among_markers(word, size)?,
    };
    Some(Content::Candidates(listed).mark())
}

/// Several candidates, as in `*56`, `a56` or `12-35`. Those after a `-` are still there: the grid
/// shows the position before its step.
fn among_markers(word: &str, size: Size) -> Option<SymbolSet> {
    let is_letter = |own: char| own.is_ascii_alphabetic() && size.side() <= 9;
    let (mut all, is_marker) = (SymbolSet::EMPTY, |own| MARKERS.contains(own) || is_letter(own));
    // Inside a list, a letter is a slip of the finger. `X` marks an empty cell.
    let inner = word.trim_matches(is_marker);
    if inner.contains(is_letter) || word.contains(['x', 'X']) && size.side() <= 9 {
        return None;
    }
    for run in inner.split(is_marker) {
        all = all | marks::candidates(run, size).filter(|&own| (own & all).is_empty())?;
    }
    all.has_several().then_some(all)
}
