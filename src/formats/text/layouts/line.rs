//! A board on each line, perhaps among ids, ratings and comments.

use crate::formats::text::field::write_line;
use crate::formats::text::layout::{Layout, OtherEmpty};
use crate::formats::text::one_line;

pub const LAYOUT: Layout = Layout {
    name: "line",
    other_extensions: &["sdm", "txt"],
    other_empty: OtherEmpty::VisibleOrSpace,
    write_fields: Some(|fields, out| write_line(fields, b'\t', &['\t'], out)),
    find_boards: Some(one_line::find_boards),
    ..Layout::ONE_LINE
};
