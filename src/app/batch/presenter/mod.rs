//! Answers to output lines.

mod answers;
mod boards;
mod records;

use std::mem::replace;

use serde_json::{Value as Json, json};

use super::{Answer, Answered, Class, Outcome};
use crate::formats::text::{
    Item, Problem, ReadError, Record, RecordText, Style, WriteError, line_of, write_field,
};
use crate::interpreter::render::json;
use crate::interpreter::syntax::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// A line for each board.
    Answers,
    /// Each record with its answer after it.
    Appended,
    /// Only the failures, with their places and reasons.
    Explained,
    /// Boards in the style's format; nothing stands for one that cannot be read.
    Boards,
    /// The same boards, kept for a booklet.
    Pages { has_marks: bool },
    /// The records that passed, as they were written.
    Records,
    /// Nothing for each board, and a report at the end.
    Report,
}

pub struct Presenter {
    pub listing: Listing,
    pub json: bool,
    pub style: Style,
    /// The names of the columns that `Appended` and `Boards` add.
    pub columns: Vec<String>,
    /// Whether a JSON object is written whole, and a board in a format with its record's fields.
    pub keeps_fields: bool,
    /// Whether a run is done though some records have errors.
    pub skips_errors: bool,
    /// Whether to show the totals, unless that depends on there being a terminal.
    pub stats: Option<bool>,
}

type Written<T = ()> = Result<T, WriteError>;

impl Presenter {
    /// Whether boards are written inside a format's opening and closing, with joints between.
    pub fn writes_format(&self) -> bool {
        self.listing == Listing::Boards && !self.json
    }

    /// Whether records are written as they were read.
    pub fn writes_records(&self) -> bool {
        matches!(self.listing, Listing::Appended | Listing::Records) && !self.json
    }

    pub fn problem(&self, item: &Item, to: &mut Answered) {
        match item {
            Item::Unreadable(Problem { line, cause, text }) => {
                let is_object = self.keeps_fields && to.from.columns.are_keys;
                let blank = if is_object {
                    RecordText::Object("{}".into())
                } else {
                    RecordText::Line("\n".into())
                };
                self.failure(*line, self.whole(text).unwrap_or(&blank), Fault::of_call(cause), to)
            }
            Item::Refused(Problem { line, cause, .. }) => {
                to.has_refusal = true;
                to.complain_of(*line, cause);
            }
            Item::Warning(own) => to.complain_of(own.line, format!("warning: {}", own.cause)),
            Item::Record(_) => {}
        }
    }

    /// An outcome is large, so it is taken only if it is to be held.
    #[inline]
    pub fn record(&self, record: &Record, outcome: &mut Outcome, to: &mut Answered) {
        if record.board.has_drawings {
            to.complain_of(record.line, format!("warning: {}", ReadError::Drawings));
        }
        if record.board.has_notes || record.board.grid.has_marks() {
            self.warn_of_marks(record, outcome, to);
        }
        let (class, start) = (Class::of(outcome), to.out.len());
        let fault = match outcome {
            Ok(answer) => match (self.write(record, answer, to), &mut to.held) {
                (Ok(()), Some(held)) => {
                    return held.push((start..to.out.len(), replace(answer, Answer::Board)));
                }
                (Ok(()), None) => return to.tally.add(class, 1),
                (Err(cause), _) => Fault::of_call(cause),
            },
            Err(fault) => fault.clone(),
        };
        to.out.truncate(start);
        let line = RecordText::Line((line_of(&record.board.grid) + "\n").into());
        self.failure(record.line, self.whole(&record.text).unwrap_or(&line), fault, to);
    }

    /// Says what a board loses that is written anew.
    #[cold]
    fn warn_of_marks(&self, record: &Record, outcome: &Outcome, to: &mut Answered) {
        let keeps_marks = match (self.listing, outcome) {
            (Listing::Answers | Listing::Explained | Listing::Report, _)
            | (_, Err(_) | Ok(Answer::Passed(false))) => return,
            (Listing::Appended | Listing::Records, _)
                if self.whole(&record.text).is_some() || self.json =>
            {
                return;
            }
            (Listing::Pages { has_marks }, Ok(Answer::Board)) => has_marks,
            (_, Ok(Answer::Board)) => self.writes_format() && self.style.format.holds_marks(),
            _ => false,
        };
        if record.board.has_notes {
            to.complain_of(record.line, format!("warning: {}", ReadError::Notes));
        }
        if !keeps_marks && record.board.grid.shows_marks() {
            to.complain_of(record.line, format!("warning: {}", WriteError::MarksLeftOut));
        }
    }

    fn failure(&self, line: usize, text: &RecordText, fault: Fault, to: &mut Answered) {
        let (cause, class) = (fault.to_string(), Class::of(&Err(fault)));
        to.tally.add(class, 1);
        to.complain_of(line, &cause);
        match self.listing {
            Listing::Answers | Listing::Appended if self.json => {
                let object = json!({"file": &*to.from.name, "line": line, "board": null, "text": class.word(), "error": cause});
                to.out.extend(json::line(&object).bytes());
            }
            Listing::Answers => to.out.extend(class.word().bytes()),
            Listing::Appended => {
                let word = |_: u8, out: &mut Vec<u8>| {
                    out.extend(class.word().bytes());
                    Ok(())
                };
                let value = || Ok(Json::from_iter([(&*self.columns[0], class.word())]));
                return drop(self.append(text, word, value, 1, to));
            }
            _ => return,
        }
        to.out.push(b'\n');
    }

    fn write(&self, record: &Record, answer: &Answer, to: &mut Answered) -> Written {
        let (own, solutions) = match answer {
            Answer::WithSolution(both) => (&both.0, Some(&both.1)),
            _ => (answer, None),
        };
        let board = if let Answer::Replaced(board) = own { board } else { &record.board };
        match (self.listing, answer) {
            (Listing::Report, _)
            | (_, Answer::Passed(false))
            | (Listing::Explained, Answer::Verdict(None)) => {
                return Ok(());
            }
            (_, Answer::Twins(all)) => return self.twins(record, all, to),
            _ if self.json => self.object(record, answer, to)?,
            (Listing::Boards | Listing::Pages { .. }, _) => {
                return self.board(board, solutions, Some(record), to);
            }
            (Listing::Explained, Answer::Verdict(Some(reason))) => {
                to.out.extend(format!("{}:{}: {reason}", to.from.name, record.line).bytes());
            }
            (Listing::Records, _) => {
                return self.text_of(record).map(|text| text.write(&mut to.out));
            }
            (Listing::Appended, _) => {
                let parts =
                    if matches!(answer, Answer::Solutions(_)) { 1 } else { self.columns.len() };
                let text = |gap: u8, out: &mut Vec<u8>| match answer {
                    Answer::Value(value) => {
                        write_field(&value.text(), &[gap.into()], out);
                        Ok(())
                    }
                    _ => self.answer_text(board, answer, gap, out),
                };
                let values = || {
                    let (mut values, text) = (json!({}), self.text(board, answer)?);
                    self.values(board, answer, &text, |name, own| values[name] = own)?;
                    Ok(values)
                };
                return self.append(&*self.text_of(record)?, text, values, parts, to);
            }
            _ => self.answer_text(board, answer, b'\t', &mut to.out)?,
        }
        to.out.push(b'\n');
        Ok(())
    }
}
