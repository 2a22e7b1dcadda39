//! SadMan's saved game: the givens under `[Puzzle]`, and all filled cells under `[State]`.
//! Our own sections are `[Removed]`, for the pencil marks of the grid above it, and `[Rules]`.

use crate::formats::text::sections::Section;
use crate::formats::text::{Board, cells::CellWriter, layout::Layout, removals};
use crate::puzzle::grid::Grid;

pub const LAYOUT: Layout = Layout {
    name: "sdk",
    check: |cells, board| board.givens.as_ref().map_or(Ok(()), |givens| cells.check(givens)),
    holds_rules: true,
    holds_marks: true,
    write,
    read_heading: Some(read_heading),
    ..Layout::DRAWN
};

fn write(cells: &CellWriter, board: &Board, out: &mut Vec<u8>) {
    out.extend(b"[Puzzle]\n");
    if let Some(givens) = &board.givens {
        write_grid(cells, givens, out);
        out.extend(b"[State]\n");
    }
    write_grid(cells, &board.grid, out);
    // With the word `rule` before them, the file would be a script.
    for (number, rule) in board.grid.stated_rules().iter().enumerate() {
        let heading = if number == 0 { "[Rules]\n" } else { "" };
        out.extend(format!("{heading}{}\n", rule.saved(board.grid.size())).bytes());
    }
}

fn write_grid(cells: &CellWriter, grid: &Grid, out: &mut Vec<u8>) {
    cells.rows(grid, cells.gap(), out);
    if grid.has_marks() {
        out.extend(format!("[Removed]\n{}\n", removals::by_row(grid).join("\n")).bytes());
    }
}

fn read_heading(line: &str) -> Option<Section> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    let is_name = name.len() >= 3 && name.chars().all(|own| own.is_alphabetic() || own == ' ');
    is_name.then(|| match name.to_ascii_lowercase().as_str() {
        "puzzle" => Section::Puzzle,
        "state" => Section::State,
        "rules" => Section::Rules,
        "removed" => Section::Removed,
        "pencilmarks" => Section::Notes,
        _ => Section::Other,
    })
}
