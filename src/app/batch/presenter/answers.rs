//! An answer as text, and as JSON.

use std::borrow::Cow;

use serde_json::{Value as Json, json};

use super::{Presenter, Written};
use crate::app::batch::{Answer, Answered, Class, Facts, Outcome};
use crate::formats::text::{Board, Record};
use crate::interpreter::render::json;
use crate::puzzle::grid::Grid;
use crate::puzzle::solve::Solutions;
use crate::puzzle::techniques::{Difficulty, Rating};
use crate::support::choice::Choice;

impl Presenter {
    /// All that depends on how a board was read.
    pub fn preview(&self, board: &Board, outcome: &Outcome) -> (Class, Vec<u8>) {
        let mut text = Vec::new();
        match outcome {
            Ok(Answer::Twins(_)) => text.extend(board.alphabet.name().bytes()),
            Ok(Answer::Facts(Facts { solutions, is_answer_right, .. })) => {
                text = format!("{solutions:?} {is_answer_right:?}").into()
            }
            Ok(Answer::Scored(score, _)) => text.extend(score.cells_right.to_le_bytes()),
            // A board that cannot be written gets its error later.
            Ok(answer) => drop(self.answer_text(board, answer, b'\t', &mut text)),
            Err(_) => {}
        }
        (Class::of(outcome), text)
    }

    pub(super) fn cells(&self, board: &Board) -> Written<String> {
        let mut cells = Vec::new();
        self.style.write_puzzle(&board.grid, board.alphabet, &mut cells)?;
        Ok(String::from_utf8_lossy(&cells).into_owned())
    }

    /// `gap` stands between the parts of an answer that has several.
    pub(super) fn answer_text(
        &self,
        board: &Board,
        answer: &Answer,
        gap: u8,
        out: &mut Vec<u8>,
    ) -> Written {
        let mut cells = |grid: &Grid| self.style.write_puzzle(grid, board.alphabet, out);
        let text: &str = match answer {
            Answer::Solutions(Solutions::Unique(solution)) => {
                return self.style.write_cells(solution, board.alphabet, out);
            }
            Answer::Replaced(other) => return cells(&other.grid),
            Answer::WithSolution(own) => return self.answer_text(board, &own.0, gap, out),
            Answer::Value(value) => &value.text(),
            Answer::Verdict(reason) => verdict(reason),
            Answer::Solutions(Solutions::None) => "none",
            Answer::Solutions(Solutions::Multiple) => "multiple",
            Answer::Count { count, is_limit: false } => &count.to_string(),
            Answer::Count { count, is_limit: true } => &format!("{count}+"),
            Answer::Rated(own) => &format!("{}{}{}", own.rating, char::from(gap), own.technique),
            Answer::RatedInFull(own) => &format!("{own}{}{}", char::from(gap), own.technique),
            _ => return cells(&board.grid),
        };
        out.extend_from_slice(text.as_bytes());
        Ok(())
    }

    /// Adds the answer's JSON object, with no line end.
    pub(super) fn object(&self, record: &Record, answer: &Answer, to: &mut Answered) -> Written {
        let (board, out) = (&record.board, &mut to.out);
        let text = self.text(board, answer)?;
        if to.json_opening.is_empty() {
            to.json_opening.extend_from_slice(b"{\"file\":");
            write_string(&to.from.name, &mut to.json_opening);
        }
        out.extend_from_slice(&to.json_opening);
        write_member("line", &record.line.into(), out);
        if board.grid.is_classic_nine() {
            // Its cells need no escapes.
            out.extend_from_slice(b",\"board\":\"");
            self.style.write_cells(&board.grid, board.alphabet, out)?;
            out.push(b'"');
        } else {
            write_member("board", &self.cells(board)?.into(), out);
        }
        out.extend_from_slice(b",\"text\":");
        write_string(&text, out);
        self.values(
            board,
            answer,
            &text,
            #[inline(always)]
            |name, value| write_member(name, &value, out),
        )?;
        out.push(b'}');
        Ok(())
    }

    #[inline]
    pub(super) fn text(&self, board: &Board, answer: &Answer) -> Written<Cow<'static, str>> {
        if let Answer::Verdict(reason) = answer {
            return Ok(verdict(reason).into());
        }
        let mut text = Vec::new();
        self.answer_text(board, answer, b'\t', &mut text)?;
        Ok(String::from_utf8(text).unwrap_or_default().into())
    }

    /// Gives the parts of an answer, whose `text` this is, by name.
    #[inline(always)]
    pub(super) fn values(
        &self,
        board: &Board,
        answer: &Answer,
        text: &str,
        mut give: impl FnMut(&str, Json),
    ) -> Written {
        let mut give_rating = |rating: Rating, technique: &str| {
            give("rating", rating.value().into());
            give("level", rating.level().name().into());
            give("technique", technique.into());
        };
        match answer {
            Answer::Verdict(reason) => {
                give("value", reason.is_none().into());
                give("reason", reason.as_deref().into());
            }
            Answer::Value(value) => give("value", json!(value)),
            Answer::Solutions(Solutions::Unique(_)) => give("solution", text.into()),
            Answer::Solutions(_) => self.columns.iter().for_each(|name| give(name, Json::Null)),
            &Answer::Count { count, is_limit } => {
                give("count", count.into());
                give("exact", (!is_limit).into());
            }
            Answer::Rated(Difficulty { rating, technique }) => give_rating(*rating, technique),
            Answer::RatedInFull(own) => {
                give_rating(own.hardest, &own.technique);
                own.parts().into_iter().for_each(|(name, value)| give(name, value.into()));
            }
            Answer::Replaced(_) => give("canonical", text.into()),
            Answer::WithSolution(own) => {
                if let Answer::Replaced(_) = own.0 {
                    give("canonical", text.into());
                }
                give("solution", self.solution(board, &own.1)?.value());
            }
            _ => {}
        }
        Ok(())
    }
}

fn verdict(reason: &Option<String>) -> &'static str {
    if reason.is_none() { "true" } else { "false" }
}

/// After an earlier one. The name needs no escapes.
#[inline(always)]
fn write_member(name: &str, value: &Json, out: &mut Vec<u8>) {
    out.extend_from_slice(b",\"");
    out.extend_from_slice(name.as_bytes());
    out.extend_from_slice(b"\":");
    match value {
        Json::Null => out.extend_from_slice(b"null"),
        Json::Bool(true) => out.extend_from_slice(b"true"),
        Json::Bool(false) => out.extend_from_slice(b"false"),
        Json::String(text) => write_string(text, out),
        Json::Array(_) | Json::Object(_) => out.extend(json::line(value).bytes()),
        // Writing to memory cannot fail.
        Json::Number(number) => _ = serde_json::to_writer(out, number),
    }
}

/// The bytes that need no escape.
static IS_PLAIN: [bool; 256] = {
    let (mut is_plain, mut byte) = ([false; 256], b' ');
    while byte <= b'~' {
        is_plain[byte as usize] = !matches!(byte, b'"' | b'\\');
        byte += 1;
    }
    is_plain
};

#[inline]
fn write_string(text: &str, out: &mut Vec<u8>) {
    if !text.bytes().all(|byte| IS_PLAIN[usize::from(byte)]) {
        return out.extend(json::line(&text.into()).bytes());
    }
    out.push(b'"');
    out.extend_from_slice(text.as_bytes());
    out.push(b'"');
}
