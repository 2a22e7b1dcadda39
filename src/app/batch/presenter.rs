//! Answers to output lines.

use std::iter::repeat_n;

use serde_json::{Value as Json, json};

use super::{Answer, Answered, Class, Outcome};
use crate::formats::text::{
    Board, Header, Item, Problem, ReadError, Record, Style, WriteError, line_of, without_line_end,
};
use crate::interpreter::render::json;
use crate::interpreter::syntax::Fault;
use crate::puzzle::grid::Grid;
use crate::puzzle::solve::Solutions;
use crate::puzzle::techniques::{Difficulty, Rating};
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
    Pages { has_marks: bool },
    /// The records that passed, as they were written.
    Records,
}

pub struct Presenter {
    pub listing: Listing,
    pub json: bool,
    pub style: Style,
    /// The names of the columns that `Appended` adds.
    pub columns: &'static [&'static str],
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

    /// The line that stands over a table's records, in the layouts that keep them.
    pub fn header(&self, header: &Header) -> Option<Vec<u8>> {
        let (text, end) = without_line_end(&header.text);
        let mut line = text.to_vec();
        for name in self.columns.iter().filter(|_| self.listing == Listing::Appended) {
            line.extend([header.separator as u8].iter().chain(name.as_bytes()));
        }
        line.extend(end);
        self.writes_records().then_some(line)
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

    pub fn problem(&self, item: &Item, to: &mut Answered) {
        match item {
            Item::Unreadable(Problem { line, cause, text }) => {
                self.failure(*line, text.as_deref().unwrap_or(b"\n"), Fault::of_call(cause), to)
            }
            Item::Refused(Problem { line, cause, .. }) => {
                to.has_refusal = true;
                to.complain_of(*line, cause);
            }
            Item::Warning(own) => to.complain_of(own.line, format!("warning: {}", own.cause)),
            Item::Record(_) => {}
        }
    }

    #[inline]
    pub fn record(&self, record: &Record, outcome: Outcome, to: &mut Answered) {
        if record.board.has_drawings {
            to.complain_of(record.line, format!("warning: {}", ReadError::Drawings));
        }
        if record.board.has_notes || record.board.grid.has_marks() {
            self.warn_of_marks(record, &outcome, to);
        }
        let (class, start) = (Class::of(&outcome), to.out.len());
        let fault = match outcome {
            Ok(answer) => match (self.write(record, &answer, to), answer) {
                (Ok(()), Answer::Member(own)) => {
                    return to.families.push((start..to.out.len(), own));
                }
                (Ok(()), _) => return to.tally.add(class, 1),
                (Err(cause), _) => Fault::of_call(cause),
            },
            Err(fault) => fault,
        };
        to.out.truncate(start);
        let line = line_of(&record.board.grid) + "\n";
        self.failure(record.line, record.text.as_deref().unwrap_or(line.as_bytes()), fault, to);
    }

    /// Says what a board loses that is written anew.
    #[cold]
    fn warn_of_marks(&self, record: &Record, outcome: &Outcome, to: &mut Answered) {
        let keeps_marks = match (self.listing, outcome) {
            (Listing::Answers | Listing::Explained, _)
            | (_, Err(_) | Ok(Answer::Passed(false))) => return,
            (Listing::Appended | Listing::Records, _) if record.text.is_some() || self.json => {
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

    fn failure(&self, line: usize, text: &[u8], fault: Fault, to: &mut Answered) {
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
                let (text, end) = without_line_end(text);
                let padding = repeat_n(to.start_column(text), self.columns.len() - 1);
                return to
                    .out
                    .extend(class.word().bytes().chain(padding).chain(end.iter().copied()));
            }
            _ => return,
        }
        to.out.push(b'\n');
    }

    fn write(&self, record: &Record, answer: &Answer, to: &mut Answered) -> Written {
        let board = if let Answer::Replaced(board) = answer { board } else { &record.board };
        let file = &*to.from.name;
        match (self.listing, answer) {
            (_, Answer::Passed(false)) | (Listing::Explained, Answer::Verdict(None)) => {
                return Ok(());
            }
            _ if self.json => {
                to.out.extend(json::line(&self.object(record, answer, file)?).bytes())
            }
            (Listing::Boards | Listing::Pages { .. }, _) => return self.board(board, to),
            (Listing::Explained, Answer::Verdict(Some(reason))) => {
                to.out.extend(format!("{file}:{}: {reason}", record.line).bytes());
            }
            (Listing::Records, _) => return self.text_of(record).map(|text| to.out.extend(text)),
            (Listing::Appended, _) => {
                let text = self.text_of(record)?;
                let (text, end) = without_line_end(&text);
                let separator = to.start_column(text);
                self.answer_text(board, answer, separator, &mut to.out)?;
                if matches!(answer, Answer::Solutions(_)) {
                    to.out.extend(repeat_n(separator, self.columns.len() - 1));
                }
                to.out.extend(end);
                return Ok(());
            }
            _ => self.answer_text(board, answer, b'\t', &mut to.out)?,
        }
        to.out.push(b'\n');
        Ok(())
    }

    /// Adds a board in the style's format, or nothing if that cannot hold it.
    pub fn board(&self, board: &Board, to: &mut Answered) -> Written {
        if matches!(self.listing, Listing::Pages { .. }) {
            to.games.push(board.clone().into_game());
            return Ok(());
        }
        let start = to.out.len();
        to.out.extend(self.style.joint().bytes());
        let style = Style { first_size: to.from.first_size, ..self.style };
        style.write(board, &mut to.out).inspect_err(|_| to.out.truncate(start))
    }

    /// A one-line record as it was written; any other on one line, with its answer if it has one.
    fn text_of(&self, record: &Record) -> Written<Vec<u8>> {
        Ok(match (&record.text, &record.answer) {
            (Some(text), _) => text.to_vec(),
            (None, None) => (self.cells(&record.board)? + "\n").into(),
            (None, Some(answer)) => {
                (self.cells(&record.board)? + " " + &self.cells(answer)? + "\n").into()
            }
        })
    }

    fn cells(&self, board: &Board) -> Written<String> {
        let mut cells = Vec::new();
        self.style.write_puzzle(&board.grid, board.alphabet, &mut cells)?;
        Ok(String::from_utf8_lossy(&cells).into_owned())
    }

    /// `gap` stands between the parts of an answer that has several.
    fn answer_text(&self, board: &Board, answer: &Answer, gap: u8, out: &mut Vec<u8>) -> Written {
        let mut cells = |grid: &Grid| self.style.write_puzzle(grid, board.alphabet, out);
        let text: &str = match answer {
            Answer::Solutions(Solutions::Unique(solution)) => {
                return self.style.write_cells(solution, board.alphabet, out);
            }
            Answer::Replaced(other) => return cells(&other.grid),
            Answer::Board | Answer::Passed(_) | Answer::Member(_) => return cells(&board.grid),
            Answer::Verdict(None) => "true",
            Answer::Verdict(Some(_)) => "false",
            Answer::Solutions(Solutions::None) => "none",
            Answer::Solutions(Solutions::Multiple) => "multiple",
            Answer::Count { count, is_limit: false } => &count.to_string(),
            Answer::Count { count, is_limit: true } => &format!("{count}+"),
            Answer::Rated(own) => &format!("{}{}{}", own.rating, char::from(gap), own.technique),
            Answer::RatedInFull(own) => &format!("{own}{}{}", char::from(gap), own.technique),
        };
        out.extend(text.bytes());
        Ok(())
    }

    fn object(&self, record: &Record, answer: &Answer, file: &str) -> Written<Json> {
        let mut text = Vec::new();
        self.answer_text(&record.board, answer, b'\t', &mut text)?;
        let (board, text) = (self.cells(&record.board)?, String::from_utf8_lossy(&text));
        let mut object = json!({"file": file, "line": record.line, "board": board, "text": text});
        let fields = match answer {
            Answer::Verdict(reason) => json!({"value": reason.is_none(), "reason": reason}),
            Answer::Solutions(Solutions::Unique(_)) => json!({"solution": text}),
            Answer::Solutions(_) => self.columns.iter().map(|&name| (name, Json::Null)).collect(),
            Answer::Count { count, is_limit } => json!({"count": count, "exact": !is_limit}),
            Answer::Rated(Difficulty { rating, technique }) => rated(*rating, technique),
            Answer::RatedInFull(own) => {
                let mut fields = rated(own.hardest, &own.technique);
                own.parts().into_iter().for_each(|(name, value)| fields[name] = value.into());
                fields
            }
            Answer::Replaced(_) => json!({"canonical": text}),
            Answer::Board | Answer::Passed(_) | Answer::Member(_) => return Ok(object),
        };
        for (name, value) in fields.as_object().into_iter().flatten() {
            object[name] = value.clone();
        }
        Ok(object)
    }
}

fn rated(rating: Rating, technique: &str) -> Json {
    json!({"rating": rating.value(), "level": rating.level().name(), "technique": technique})
}
