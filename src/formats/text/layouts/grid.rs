//! A drawn grid. It is written as the exercise draws it, and read in any frame.

use super::rows::worded_row;

use crate::formats::text::marks::{self, Mark, is_cell};
use crate::formats::text::row::{BARS, Row, is_border, recurs, size_of};
use crate::formats::text::{Board, ReadError, cells::CellWriter, layout::Layout};
use crate::puzzle::grid::Size;
use crate::puzzle::grid::drawing::{self, Segment};

pub const LAYOUT: Layout =
    Layout { name: "grid", empty: ' ', write, read_row: Some(barred_row), ..Layout::DRAWN };

fn write(cells: &CellWriter, Board { grid, .. }: &Board, out: &mut Vec<u8>) {
    for (_, segments) in drawing::lines(grid.geometry()) {
        for segment in segments {
            match segment {
                Segment::Frame(text) => out.extend(text.bytes()),
                Segment::Cell(cell) => {
                    out.extend((!cells.is_numbers()).then_some(b' '));
                    cells.cell(grid, cell, out);
                    out.push(b' ');
                }
            }
        }
        out.push(b'\n');
    }
}

/// Cells between bars, or blocks between bars, where a space is an empty cell.
fn barred_row(line: &str, wanted: Option<Size>) -> Option<Row> {
    let line = line.trim();
    let parts: Vec<&str> = line.split(|bar| BARS.contains(&bar) && recurs(bar, line)).collect();
    let [first, inner @ .., last] = &parts[..] else { return None };
    // With nothing between two bars for an empty cell, as in Markdown, and in LaTeX with a last `.`.
    if first.is_empty()
        && ["", "."].contains(last)
        && line.contains(|own| own != '#')
        && let Some(size) = size_of(inner.len(), wanted)
        && inner.iter().all(|part| part.trim().len() <= 2)
        && let Ok(marks) = marks::fields(inner.iter().copied(), size.side())
    {
        return Some(Row::new(Ok(marks)));
    }
    let is_label = first.trim().len() <= 3 && first.trim().chars().all(char::is_alphanumeric);
    let has_note = first.is_empty()
        && last.starts_with(' ')
        && last.contains(|letter: char| letter.is_alphabetic() && !is_cell(letter));
    if !is_label || !(last.is_empty() || last.trim() == first.trim() || has_note) {
        return None;
    }
    let inner: Vec<&str> = inner.iter().copied().filter(|part| !part.is_empty()).collect();
    let is_ragged = inner.iter().any(|part| part.len() != inner[0].len());
    let marks = match size_of(inner.len(), wanted) {
        _ if is_ragged && is_border(line) => return None,
        Some(size) => marks::fields(inner.iter().copied(), size.side()),
        None if inner.len() > 6 => Err(ReadError::RowLength(inner.len())),
        None => {
            let has_blocks = |size: &Size| size.side() == inner.len() * size.block_columns();
            let size = wanted.or_else(|| size_of(inner.len().pow(2), None)).filter(has_blocks)?;
            let worded = || Some(worded_row(&inner.join(" "), wanted)?.marks);
            positional(&inner, size).map(Ok).or_else(worded)?
        }
    };
    // Without an outer frame, the first part is a block and no label.
    let is_unframed = marks.is_err() && !first.is_empty() && !last.is_empty();
    (!is_unframed).then(|| Row { labelled: !first.is_empty(), ..Row::new(marks) })
}

/// Blocks such as ` 5 3   `, in which each cell has a fixed place.
fn positional(blocks: &[&str], size: Size) -> Option<Vec<Mark>> {
    let (count, mut marks) = (size.block_columns(), Vec::new());
    let is_regular = blocks.iter().all(|block| block.len() == blocks[0].len());
    for block in blocks {
        // The cells are packed, or evenly spaced with a space at either end.
        let spaced =
            |step: &usize| block.len() == step * (count - 1) + 3 && (*step == 2 || is_regular);
        let (margin, step) = if block.len() == count { (0, 1) } else { (1, (2..=4).find(spaced)?) };
        for (place, cell) in block.chars().enumerate() {
            match (place % step == margin, cell) {
                (true, ' ') => marks.push(Mark::BLANK),
                (true, _) => marks.push(Mark::of_character_on(cell, size.side())?),
                (false, ' ') => {}
                (false, _) => return None,
            }
        }
    }
    Some(marks)
}
