//! A link to f-puzzles on each line. It is read wherever a board on a line is.

use crate::formats::text::layout::{Layout, OtherEmpty};
use crate::formats::text::variants::fpuzzles;

pub const LAYOUT: Layout = Layout {
    name: "fpuzzles",
    other_empty: OtherEmpty::Unwritten,
    check: |_, board| fpuzzles::write(&board.grid).map(drop),
    write: |_, board, out| {
        out.extend(fpuzzles::write(&board.grid).unwrap_or_default().bytes().chain(*b"\n"))
    },
    ..Layout::ONE_LINE
};
