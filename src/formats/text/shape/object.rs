//! JSON Lines that differ from the first only in their values, which are no lists or objects.

use super::frame::{Frame, LONGEST, line_end};
use crate::formats::text::Expected;
use crate::formats::text::field::members;
use crate::formats::text::layout::{Place, Query};
use crate::formats::text::layouts::json::{first_value, may_be_board};
use crate::formats::text::offset::offset_in;
use crate::formats::text::siblings::hints_at_answer;
use crate::formats::text::table::is_puzzle_key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ObjectShape {
    /// Each with the text that stands before its value.
    members: Vec<(Box<str>, Role)>,
    closing: Box<str>,
    pub cell_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Board,
    Answer,
    /// It makes no difference what it holds.
    Field,
    /// A board in it would be a record of its own.
    NoBoard,
}

impl ObjectShape {
    /// That of a line whose one record is at this place.
    pub fn of(line: &str, place: Place, query: Query<'_>) -> Option<ObjectShape> {
        let offset = |value: &str| offset_in(line, value);
        let all = members(line);
        let (key, board) = all.iter().find(|(_, value)| offset(value) == place.board())?;
        let answer = all.iter().find(|(_, value)| Some(offset(value)) == place.answer());
        // One that is known only by solving the puzzle has to be looked at each time.
        let is_chosen = query.answer.is_some();
        if answer.is_some_and(|(key, _)| !is_chosen && !hints_at_answer(key))
            || (is_chosen && answer.is_none())
        {
            return None;
        }
        let is_named = is_puzzle_key(key);
        let takes_one = is_chosen || (query.whole_objects && (is_named || answer.is_some()));
        let last_needed = match place.answer() {
            Some(start) if !is_chosen => start.max(place.board()),
            None if query.pairs => line.len(),
            _ => place.board(),
        };
        let mut copied = 0;
        let member = |(key, value): &(String, &str)| {
            let start = offset(value);
            let is_puzzle = is_puzzle_key(key);
            let role = match start {
                _ if start == place.board() => Role::Board,
                _ if Some(start) == place.answer() && query.pairs => Role::Answer,
                _ if Some(start) == place.answer() => Role::Field,
                _ if takes_one && start > last_needed && !is_puzzle => Role::Field,
                _ => Role::NoBoard,
            };
            (line[std::mem::replace(&mut copied, start + value.len())..start].into(), role)
        };
        let members = all.iter().map(member).collect();
        let cell_count = board.len().checked_sub(2).filter(|count| [81, 256].contains(count))?;
        Some(ObjectShape { members, closing: line[copied..].into(), cell_count })
    }

    pub(super) fn frame<'a>(&self, bytes: &'a [u8]) -> Option<Frame<'a>> {
        let end = memchr::memchr2(b'\n', b'\r', bytes).filter(|&end| end < LONGEST)?;
        let (mut cells, mut answer, mut rest) =
            (&bytes[..0], None, str::from_utf8(&bytes[..end]).ok()?);
        for (before, role) in &self.members {
            rest = rest.strip_prefix(&**before)?;
            let value = plain_value(rest)
                .or_else(|| first_value(rest))
                .filter(|own| own.as_ptr() == rest.as_ptr())?;
            let inside = || {
                value
                    .as_bytes()
                    .strip_prefix(b"\"")?
                    .strip_suffix(b"\"")
                    .filter(|own| own.len() == self.cell_count)
            };
            match role {
                _ if value.starts_with(['[', '{']) => return None,
                Role::Board => cells = inside()?,
                Role::Answer => answer = Some(inside()?),
                Role::NoBoard if may_be_board(value, Expected::default()) => return None,
                Role::NoBoard | Role::Field => {}
            }
            rest = &rest[value.len()..];
        }
        let length = end + line_end(&bytes[end..])?;
        // A full board may turn out to be the solution of another beside it.
        let is_puzzle = memchr::memchr2(b'.', b'0', cells).is_some();
        let is_alone = || self.members.iter().all(|(_, role)| *role != Role::Field);
        (*rest == *self.closing && (is_puzzle || is_alone())).then_some(Frame {
            cells,
            answer,
            length,
        })
    }
}

/// The string at the start of the text, if it has nothing that needs a parser.
#[inline]
fn plain_value(text: &str) -> Option<&str> {
    let inside = text.as_bytes().strip_prefix(b"\"")?;
    let length = memchr::memchr2(b'"', b'\\', inside).filter(|&end| inside[end] == b'"')?;
    let lowest = inside[..length].iter().fold(u8::MAX, |lowest, &own| lowest.min(own));
    (lowest >= b' ').then(|| &text[..length + 2])
}
