//! What a file's first record has shown of those to come, so that they are read with no guessing.
//!
//! A shape takes only what the general reader would read alike, and leaves all else to that.

mod frame;
mod line;
mod object;
mod rows;
#[cfg(test)]
mod tests;

use bytes::Bytes;

use super::{RecordText, without_line_end};
use crate::support::files::text_of;
use frame::{FindStop, Frame};
pub use frame::{Gathered, find_stop};
pub use line::LineShape;
pub use object::ObjectShape;
pub use rows::RowsShape;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Line(LineShape),
    Object(ObjectShape),
    Rows(RowsShape),
}

impl Shape {
    /// That of the record at the start of the bytes, if it has this shape and is all there.
    #[inline(always)]
    pub fn frame<'a>(
        &self,
        bytes: &'a [u8],
        room: &'a mut Gathered,
        find_stop: impl FindStop,
    ) -> Option<Frame<'a>> {
        match self {
            Shape::Line(own) => own.frame(bytes, find_stop),
            Shape::Object(own) => own.frame(bytes),
            Shape::Rows(own) => own.frame(bytes, room),
        }
    }

    /// What is kept of a record that takes up these bytes. Only a table's keeps its own line end.
    #[inline(always)]
    pub(super) fn text_of(&self, record: Bytes, is_table: bool) -> Option<RecordText> {
        let line = || without_line_end(&record).0;
        match self {
            Shape::Line(_)
                if is_table || record.len() == line().len() + 1 && record.ends_with(b"\n") =>
            {
                Some(RecordText::Line(record))
            }
            Shape::Line(_) => Some(RecordText::Line([line(), b"\n"].concat().into())),
            Shape::Object(_) => Some(RecordText::Object(text_of(line().trim_ascii()).into())),
            Shape::Rows(_) => None,
        }
    }

    /// How many lines a record takes.
    pub fn lines(&self) -> usize {
        if matches!(self, Shape::Rows(_)) { rows::LINES } else { 1 }
    }

    pub fn cell_count(&self) -> usize {
        match self {
            Shape::Line(own) => own.cell_count,
            Shape::Object(own) => own.cell_count,
            Shape::Rows(_) => size_of::<Gathered>(),
        }
    }
}
