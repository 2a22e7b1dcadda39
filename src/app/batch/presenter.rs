//! Answers to output lines.

use std::error::Error;

use serde_json::{Value as Json, json};

use super::answered::Answered;
use super::inputs::Provenance;
use super::{Answer, Class, Failure, Outcome};
use crate::formats::text::{Board, Header, Item, Problem, Record, Style};
use crate::interpreter::render::json;
use crate::puzzle::solve::Solutions;
use crate::puzzle::techniques::Difficulty;
use crate::support::choice::Choice;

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
    Pages,
    /// The records that passed, as they were written.
    Records,
}

pub struct Presenter {
    pub listing: Listing,
    pub json: bool,
    pub style: Style,
    /// The names of the columns that `Appended` adds.
    pub columns: &'static [&'static str],
}

impl Presenter {
    /// Whether boards are written inside a format's opening and closing, with joints between.
    pub fn writes_format(&self) -> bool {
        self.listing == Listing::Boards && !self.json
    }

    /// The line that stands over a table's records, in the layouts that keep them.
    pub fn header(&self, header: &Header) -> Option<Vec<u8>> {
        let mut line = header.text.clone();
        match self.listing {
            Listing::Appended if !self.json => {
                self.columns.iter().for_each(|name| {
                    line.extend([header.separator as u8].iter().chain(name.as_bytes()))
                });
            }
            Listing::Records if !self.json => {}
            _ => return None,
        }
        line.push(b'\n');
        Some(line)
    }

    /// All that depends on how a board was read.
    pub fn preview(&self, board: &Board, outcome: &Outcome) -> (Class, Vec<u8>) {
        let mut text = Vec::new();
        if let Ok(answer) = outcome {
            // A board that cannot be written gets its error later.
            let _ = self.answer_text(board, answer, b'\t', &mut text);
        }
        (Class::of(outcome), text)
    }

    pub fn problem(&self, item: &Item, from: &Provenance, answered: &mut Answered) {
        match item {
            Item::Unreadable(Problem { line, cause, text }) => self.failure(
                *line,
                text.as_deref(),
                Class::Error,
                &cause.to_string(),
                from,
                answered,
            ),
            Item::Refused(Problem { line, cause, .. }) => {
                answered.has_refusal = true;
                answered.complain(format!("{}:{line}: {cause}", from.name));
            }
            Item::Warning(Problem { line, cause, .. }) => {
                answered.complain(format!("{}:{line}: warning: {cause}", from.name))
            }
            Item::Record(_) => {}
        }
    }

    pub fn record(
        &self,
        record: &Record,
        outcome: Outcome,
        from: &Provenance,
        answered: &mut Answered,
    ) {
        let (class, start) = (Class::of(&outcome), answered.out.len());
        let family = if let Ok(Answer::Member(family)) = outcome { Some(family) } else { None };
        let written = outcome.and_then(|answer| {
            self.write(record, &answer, from, answered)
                .map_err(|cause| Failure::Error(cause.to_string()))
        });
        let (class, cause) = match written {
            Ok(()) if family.is_none() => return answered.tally.add(class, 1),
            Ok(()) => {
                return answered
                    .families
                    .extend(family.map(|family| (start..answered.out.len(), family)));
            }
            Err(Failure::Error(cause)) => (Class::Error, cause),
            Err(Failure::GaveUp(reason)) => (Class::Timeout, reason.to_string()),
        };
        answered.out.truncate(start);
        let text =
            record.text.clone().unwrap_or_else(|| record.board.grid.to_line().into_bytes().into());
        self.failure(record.line, Some(&text), class, &cause, from, answered);
    }

    fn failure(
        &self,
        line: usize,
        text: Option<&[u8]>,
        class: Class,
        cause: &str,
        from: &Provenance,
        answered: &mut Answered,
    ) {
        answered.tally.add(class, 1);
        answered.complain(format!("{}:{line}: {cause}", from.name));
        let out = &mut answered.out;
        match self.listing {
            Listing::Answers | Listing::Appended if self.json => {
                let object = json!({"file": &*from.name, "line": line, "board": null, "text": class.word(), "error": cause});
                out.extend(json::line(&object).bytes());
            }
            Listing::Answers => out.extend(class.word().bytes()),
            Listing::Appended => {
                let separator = start_column(text.unwrap_or_default(), from, out);
                out.extend(
                    class
                        .word()
                        .bytes()
                        .chain(std::iter::repeat_n(separator, self.columns.len() - 1)),
                );
            }
            _ => return,
        }
        out.push(b'\n');
    }

    fn write(
        &self,
        record: &Record,
        answer: &Answer,
        from: &Provenance,
        answered: &mut Answered,
    ) -> Result<(), Box<dyn Error>> {
        let out = &mut answered.out;
        let board = if let Answer::Replaced(board) = answer { board } else { &record.board };
        match (self.listing, answer) {
            (_, Answer::Passed(false)) | (Listing::Explained, Answer::Verdict(None)) => {
                return Ok(());
            }
            _ if self.json => out.extend(json::line(&self.object(record, answer, from)?).bytes()),
            (Listing::Boards | Listing::Pages, _) => return self.board(board, answered),
            (Listing::Explained, Answer::Verdict(Some(reason))) => {
                out.extend(format!("{}:{}: {reason}", from.name, record.line).bytes());
            }
            (Listing::Records, _) => out.extend(self.text_of(record)?),
            (Listing::Appended, _) => {
                let separator = start_column(&self.text_of(record)?, from, out);
                self.answer_text(board, answer, separator, out)?;
                let is_one_word = matches!(answer, Answer::Solutions(_));
                out.extend(std::iter::repeat_n(
                    separator,
                    if is_one_word { self.columns.len() - 1 } else { 0 },
                ));
            }
            _ => self.answer_text(board, answer, b'\t', out)?,
        }
        out.push(b'\n');
        Ok(())
    }

    /// Adds a board in the style's format, or nothing if that cannot hold it.
    pub fn board(&self, board: &Board, answered: &mut Answered) -> Result<(), Box<dyn Error>> {
        if self.listing == Listing::Pages {
            answered.games.push(board.clone().into_game());
            return Ok(());
        }
        let (start, out) = (answered.out.len(), &mut answered.out);
        out.extend(self.style.joint().bytes());
        Ok(self.style.write(board, out).inspect_err(|_| out.truncate(start))?)
    }

    /// A one-line record as it was written; any other on one line, with its answer if it has one.
    fn text_of(&self, record: &Record) -> Result<Vec<u8>, Box<dyn Error>> {
        let Some(text) = &record.text else {
            let mut line = self.cells(&record.board)?;
            if let Some(answer) = &record.answer {
                line = format!("{line} {}", self.cells(answer)?);
            }
            return Ok(line.into_bytes());
        };
        Ok(text.to_vec())
    }

    fn cells(&self, board: &Board) -> Result<String, Box<dyn Error>> {
        let mut cells = Vec::new();
        self.style.write_cells(&board.grid, board.alphabet, &mut cells)?;
        Ok(String::from_utf8_lossy(&cells).into_owned())
    }

    /// `separator` stands between the parts of an answer that has several.
    fn answer_text(
        &self,
        board: &Board,
        answer: &Answer,
        separator: u8,
        out: &mut Vec<u8>,
    ) -> Result<(), Box<dyn Error>> {
        match answer {
            Answer::Verdict(fault) => {
                out.extend(if fault.is_none() { "true" } else { "false" }.bytes())
            }
            Answer::Solutions(Solutions::Unique(solution)) => {
                self.style.write_cells(solution, board.alphabet, out)?
            }
            Answer::Solutions(Solutions::None) => out.extend(b"none"),
            Answer::Solutions(Solutions::Multiple) => out.extend(b"multiple"),
            Answer::Count { count, is_limit } => {
                out.extend(format!("{count}{}", if *is_limit { "+" } else { "" }).bytes())
            }
            Answer::Rated(Difficulty { rating, technique }) => {
                out.extend(format!("{rating}{}{technique}", char::from(separator)).bytes())
            }
            Answer::Replaced(board) => self.style.write_cells(&board.grid, board.alphabet, out)?,
            Answer::Board | Answer::Passed(_) | Answer::Member(_) => {
                self.style.write_cells(&board.grid, board.alphabet, out)?
            }
        }
        Ok(())
    }

    fn object(
        &self,
        record: &Record,
        answer: &Answer,
        from: &Provenance,
    ) -> Result<Json, Box<dyn Error>> {
        let mut text = Vec::new();
        self.answer_text(&record.board, answer, b'\t', &mut text)?;
        let (board, text) = (self.cells(&record.board)?, String::from_utf8_lossy(&text));
        let mut object =
            json!({"file": &*from.name, "line": record.line, "board": board, "text": text});
        let fields = match answer {
            Answer::Verdict(reason) => {
                vec![("value", json!(reason.is_none())), ("reason", json!(reason))]
            }
            Answer::Solutions(Solutions::Unique(_)) => vec![("solution", json!(text))],
            Answer::Solutions(_) => self.columns.iter().map(|&name| (name, Json::Null)).collect(),
            Answer::Count { count, is_limit } => {
                vec![("count", json!(count)), ("exact", json!(!is_limit))]
            }
            Answer::Rated(Difficulty { rating, technique }) => {
                vec![
                    ("rating", json!(rating.value())),
                    ("level", json!(rating.level().name())),
                    ("technique", json!(technique)),
                ]
            }
            Answer::Replaced(_) => vec![("canonical", json!(text))],
            Answer::Board | Answer::Passed(_) | Answer::Member(_) => Vec::new(),
        };
        fields.into_iter().for_each(|(name, value)| object[name] = value);
        Ok(object)
    }
}

/// Writes a record and what must come before a new column, and gives the separator.
fn start_column(text: &[u8], from: &Provenance, out: &mut Vec<u8>) -> u8 {
    let separator = from.separator.unwrap_or('\t');
    out.extend(text);
    // A record may be shorter than its header, or end with a separator that the header lacks.
    let separators = from.header.as_ref().map_or(1, |header| header.separators_to_add(text));
    out.extend(std::iter::repeat_n(separator as u8, separators));
    separator as u8
}
