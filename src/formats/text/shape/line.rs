//! One-line records whose board has as many fields before it as in the first.

use super::frame::{FindStop, Frame, LONGEST, line_end};
use crate::formats::text::fields::SEPARATORS;
use crate::formats::text::record::Match;
use crate::formats::text::table::Table;
use crate::formats::text::variants::may_state_rules;

/// What may stand beside a board in a line that is no table's.
const LOOSE_SEPARATORS: &[u8] = b" \t,;:#";
/// Without a header, a longer start could be what is left of a board, and a longer end another.
const LOOSE_START: usize = 20;
const LOOSE_END: usize = 50;

/// The bytes that an id or a number is made of.
static IS_PLAIN: [bool; 256] = {
    let (mut is_plain, mut byte) = ([false; 256], 0u8);
    while byte < 128 {
        is_plain[byte as usize] =
            byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_' | b' ');
        byte += 1;
    }
    is_plain
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineShape {
    pub separator: u8,
    pub fields_before: usize,
    /// Whether the column was settled once for all records, and is not searched for in each.
    pub is_table: bool,
    pub cell_count: usize,
    /// The column of the answers, if they are wanted and may be there.
    pub answer: Option<usize>,
}

impl LineShape {
    pub fn of_table(table: &Table) -> Option<LineShape> {
        let separator = u8::try_from(table.separator).ok().filter(|&own| own != b' ')?;
        let (fields_before, answer) = (table.board?, table.answer);
        let shape = LineShape { separator, fields_before, is_table: true, cell_count: 81, answer };
        (table.board != answer).then_some(shape)
    }

    /// The shape of a 9×9 record that has no header over it.
    pub fn of(record: &str, found: &Match) -> Option<LineShape> {
        let (before, after) = (&record[..found.place.start], &record[found.place.end..]);
        let unquoted = before.strip_suffix('"').zip(after.strip_prefix('"'));
        let (before, after) = unquoted.unwrap_or((before, after));
        let separator = before.bytes().last().or(after.bytes().next()).unwrap_or(b' ');
        let fields_before = before.bytes().filter(|&byte| byte == separator).count();
        let is_known = match unquoted {
            Some(_) => SEPARATORS.contains(&separator.into()),
            None => LOOSE_SEPARATORS.contains(&separator),
        };
        // A line of HoDoKu's library has removed candidates after its board.
        (is_known && !before.starts_with(':')).then_some(LineShape {
            separator,
            fields_before,
            is_table: false,
            cell_count: 81,
            answer: None,
        })
    }

    #[inline(always)]
    pub(super) fn frame<'a>(&self, bytes: &'a [u8], find_stop: impl FindStop) -> Option<Frame<'a>> {
        if self.fields_before == 0
            && let Some((cells, rest)) = bytes.split_at_checked(self.cell_count)
            && let Some(end) = line_end(rest)
        {
            return Some(Frame { cells, answer: None, length: cells.len() + end });
        }
        let (mut cells, mut answer, mut rest) = (&bytes[..0], None, bytes);
        for column in 0..=self.fields_before.max(self.answer.unwrap_or(0)) {
            if column > 0 {
                rest = match rest.split_first()? {
                    (&next, rest) if next == self.separator => rest,
                    _ if column > self.fields_before && !self.is_table => break,
                    _ => return None,
                };
            }
            if column == self.fields_before {
                (cells, rest) = self.cells(rest)?;
            } else if Some(column) != self.answer {
                rest = self.after_field(rest, bytes.len() - rest.len(), find_stop)?;
            } else if let Some((own, after)) = self.cells(rest) {
                (answer, rest) = (Some(own), after);
            } else if self.is_table {
                return None;
            } else {
                rest = &bytes[bytes.len() - rest.len() - 1..];
            }
        }
        let end = if line_end(rest).is_some() { 0 } else { self.end_of_fields(rest, find_stop)? };
        let may_hide_answer = || end > LOOSE_END || rest[..end].contains(&b'+');
        if end > 0
            && !self.is_table
            && self.answer.is_some()
            && answer.is_none()
            && may_hide_answer()
        {
            return None;
        }
        let length = bytes.len() - rest.len() + end + line_end(&rest[end..])?;
        (length < LONGEST).then_some(Frame { cells, answer, length })
    }

    fn has_quotes(&self) -> bool {
        SEPARATORS.contains(&self.separator.into())
    }

    /// A field of just cells, and what follows it.
    #[inline(always)]
    fn cells<'a>(&self, bytes: &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
        let (cells, rest) = match bytes {
            [b'"', inside @ ..] if self.has_quotes() => {
                let (cells, rest) = inside.split_at_checked(self.cell_count)?;
                (cells, rest.strip_prefix(b"\"")?)
            }
            _ => bytes.split_at_checked(self.cell_count)?,
        };
        let has_ended = match *rest.first()? {
            b'\n' | b'\r' => true,
            b';' | b' ' | b'\t' if may_state_rules(rest) => false,
            next => next == self.separator || (!self.is_table && LOOSE_SEPARATORS.contains(&next)),
        };
        has_ended.then_some((cells, rest))
    }

    /// What follows a field that starts at this offset of its line.
    #[inline(always)]
    fn after_field<'a>(
        &self,
        bytes: &'a [u8],
        offset: usize,
        find_stop: impl FindStop,
    ) -> Option<&'a [u8]> {
        let is_plain = |byte: u8| IS_PLAIN[usize::from(byte)];
        let length = match *bytes.first()? {
            b'"' => self.quoted_length(bytes, find_stop)?,
            // A comment, an array and a section's heading start otherwise.
            first if first != self.separator && (first == b' ' || !is_plain(first)) => return None,
            _ => bytes
                .iter()
                .position(|&own| own == self.separator || matches!(own, b'"' | b'\n' | b'\r'))?,
        };
        let is_id = || {
            (1..LOOSE_START).contains(&(offset + length))
                && bytes[..length].iter().all(|&own| is_plain(own) || own == b'"')
        };
        (self.is_table || is_id()).then(|| &bytes[length..])
    }

    /// That of a field in quotes that closes on its line.
    #[inline(always)]
    fn quoted_length(&self, bytes: &[u8], find_stop: impl FindStop) -> Option<usize> {
        let mut length = 0;
        // A doubled quote closes the field and opens it again.
        while self.has_quotes() && bytes.get(length) == Some(&b'"') {
            length += 1 + find_stop(&bytes[length + 1..])? + 1;
            if bytes[length - 1] != b'"' {
                return None;
            }
        }
        let next = *bytes.get(length)?;
        (next == self.separator || matches!(next, b'\n' | b'\r')).then_some(length)
    }

    /// Where the line ends, of which `rest` starts with a separator.
    #[inline(always)]
    fn end_of_fields(&self, rest: &[u8], find_stop: impl FindStop) -> Option<usize> {
        let mut end = find_stop(rest)?;
        while rest[end] == b'"' {
            let starts_field = end > 0 && rest[end - 1] == self.separator;
            end += self.quoted_length(&rest[end..], find_stop).filter(|_| starts_field)?;
            if rest[end] == self.separator {
                end += find_stop(&rest[end..])?;
            }
        }
        (self.is_table || is_remark(&rest[..end])).then_some(end)
    }
}

/// Whether what follows a board in a loose line has no rule in it, and no list of removed candidates.
#[inline]
fn is_remark(rest: &[u8]) -> bool {
    let Some(space) = memchr::memchr(b' ', rest) else { return true };
    !rest.starts_with(b":")
        && !rest[space.saturating_sub(4)..].windows(5).any(|own| own == b"rule ")
}
