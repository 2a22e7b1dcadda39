//! A game ID for Simon Tatham's Solo on each line. It is read wherever a board on a line is.

use crate::formats::text::layout::{Layout, OtherEmpty};
use crate::formats::text::variants::solo;

pub const LAYOUT: Layout = Layout {
    name: "solo",
    other_empty: OtherEmpty::Unwritten,
    check: |_, board| solo::write(&board.grid).map(drop),
    write: |_, board, out| {
        out.extend(solo::write(&board.grid).unwrap_or_default().bytes().chain(*b"\n"))
    },
    ..Layout::ONE_LINE
};
