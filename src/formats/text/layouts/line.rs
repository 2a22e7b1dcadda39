//! A board on each line, perhaps among ids, ratings and comments.

use crate::formats::text::layout::{Layout, OtherEmpty};
use crate::formats::text::one_line;

pub const LAYOUT: Layout = Layout {
    name: "line",
    other_extensions: &["sdm", "txt"],
    other_empty: OtherEmpty::VisibleOrSpace,
    find_boards: Some(one_line::find_boards),
    ..Layout::ONE_LINE
};
