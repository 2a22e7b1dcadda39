//! Nine rows of nine cells, and a line that parts them from the next board.

use super::frame::{Frame, Gathered, line_end};

pub const LINES: usize = 10;

/// That line is empty, or a heading such as `Grid 02`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowsShape {
    /// The heading without its number.
    words: Box<[u8]>,
}

impl RowsShape {
    /// The shape that this line suggests, which has just ended a board.
    pub fn before(line: &str) -> Option<RowsShape> {
        let words = line.trim_end_matches(|own: char| own.is_ascii_digit());
        let word = words.trim_end_matches([' ', '#']);
        let is_heading =
            word.len() > 1 && word != words && word.bytes().all(|own| own.is_ascii_alphabetic());
        (is_heading || line.is_empty()).then(|| RowsShape { words: words.as_bytes().into() })
    }

    pub fn has_heading(&self) -> bool {
        !self.words.is_empty()
    }

    #[inline]
    pub(super) fn frame<'a>(&self, bytes: &[u8], room: &'a mut Gathered) -> Option<Frame<'a>> {
        let mut rest = bytes;
        for row in room.as_chunks_mut::<9>().0 {
            let (cells, after) = rest.split_first_chunk()?;
            (*row, rest) = (*cells, &after[line_end(after)?..]);
        }
        if self.has_heading() {
            rest = rest.strip_prefix(&*self.words)?;
            let digits = rest.iter().take(9).take_while(|own| own.is_ascii_digit()).count();
            rest = rest.get(digits..).filter(|_| digits > 0)?;
        }
        Some(Frame {
            cells: room,
            answer: None,
            length: bytes.len() - rest.len() + line_end(rest)?,
        })
    }
}
