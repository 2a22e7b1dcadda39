//! A link on each line that opens the puzzle in a browser: on SudokuWiki if it is a classic 9×9
//! one, and otherwise on f-puzzles. Either is read wherever a board on a line is.

use super::fpuzzles::LAYOUT as F_PUZZLES;
use crate::formats::text::layout::Layout;
use crate::puzzle::grid::{Grid, Size};

pub const LAYOUT: Layout = Layout {
    name: "url",
    empty: '0',
    check: |cells, board| {
        if is_classic(&board.grid) { Ok(()) } else { (F_PUZZLES.check)(cells, board) }
    },
    write: |cells, board, out| match is_classic(&board.grid) {
        true => cells.between("https://www.sudokuwiki.org/sudoku.htm?bd=", &board.grid, "\n", out),
        false => (F_PUZZLES.write)(cells, board, out),
    },
    ..F_PUZZLES
};

fn is_classic(grid: &Grid) -> bool {
    grid.size() == Size::NINE && grid.is_plain()
}
