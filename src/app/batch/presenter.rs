//! Answers to output lines.

use std::borrow::Cow;
use std::iter::repeat_n;

use serde_json::{Value as Json, json};

use super::{Answer, Answered, Class, Outcome};
use crate::formats::text::{
    Board, Columns, Content, Field, Item, Problem, ReadError, Record, RecordText, Style,
    WriteError, line_of, without_line_end, write_extended, write_field,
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
    /// Nothing for each board, and a report at the end.
    Report,
}

pub struct Presenter {
    pub listing: Listing,
    pub json: bool,
    pub style: Style,
    /// The names of the columns that `Appended` adds.
    pub columns: Vec<String>,
    /// Whether a JSON object is written whole, and not just its board.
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

    /// The line that stands over a table's records, in the layouts that keep them.
    pub fn header(&self, columns: &Columns) -> Option<Vec<u8>> {
        let added = if self.listing == Listing::Appended { &self.columns[..] } else { &[] };
        columns.header_with(added).filter(|_| self.writes_records())
    }

    /// What becomes of the fields of an input that starts with this record, if that needs saying.
    pub fn warnings(&self, first: &Record, columns: &Columns) -> Vec<Item> {
        let Record { line, board, text: Some(text), .. } = first else {
            return Vec::new();
        };
        let mut causes = Vec::new();
        if self.writes_records() && !self.writes_whole(text) {
            let can_keep = matches!(text, RecordText::Object(_));
            causes.extend(ReadError::left_out(&columns.beside(board, text).1, can_keep));
        } else if self.writes_records() && self.listing == Listing::Appended {
            let fields = columns.fields(text);
            let is_taken =
                |name: &&String| fields.iter().any(|own| own.name.eq_ignore_ascii_case(name));
            let renamed = |name: &String| ReadError::Renamed {
                taken: name.clone(),
                free: Field::free_name(&fields, name),
            };
            causes.extend(self.columns.iter().filter(is_taken).map(renamed));
        }
        causes.into_iter().map(|cause| Item::Warning(Problem::new(*line, cause))).collect()
    }

    fn writes_whole(&self, text: &RecordText) -> bool {
        match text {
            RecordText::Line(_) => true,
            RecordText::Object(_) => self.keeps_fields,
            RecordText::About(_) => false,
        }
    }

    /// The record's text, if that can be written back.
    pub fn whole<'a>(&self, text: &'a Option<RecordText>) -> Option<&'a RecordText> {
        text.as_ref().filter(|text| self.writes_whole(text))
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
                let is_object = self.keeps_fields && to.from.columns.are_keys;
                let blank = if is_object {
                    RecordText::Object("{}".into())
                } else {
                    RecordText::Line((*b"\n").into())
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
                (Ok(()), answer) if let Some(held) = &mut to.held => {
                    return held.push((start..to.out.len(), answer));
                }
                (Ok(()), _) => return to.tally.add(class, 1),
                (Err(cause), _) => Fault::of_call(cause),
            },
            Err(fault) => fault,
        };
        to.out.truncate(start);
        let line = RecordText::Line((line_of(&record.board.grid) + "\n").as_bytes().into());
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
        let board = if let Answer::Replaced(board) = answer { board } else { &record.board };
        let file = &*to.from.name;
        match (self.listing, answer) {
            (Listing::Report, _)
            | (_, Answer::Passed(false))
            | (Listing::Explained, Answer::Verdict(None)) => {
                return Ok(());
            }
            (_, Answer::Records(all)) => {
                return all.iter().try_for_each(|own| self.write(own, &Answer::Board, to));
            }
            _ if self.json => {
                to.out.extend(json::line(&self.object(record, answer, file)?).bytes())
            }
            (Listing::Boards | Listing::Pages { .. }, _) => return self.board(board, to),
            (Listing::Explained, Answer::Verdict(Some(reason))) => {
                to.out.extend(format!("{file}:{}: {reason}", record.line).bytes());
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
                let values = || self.values(board, answer);
                return self.append(&*self.text_of(record)?, text, values, parts, to);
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

    /// Writes a record with the new columns. `text` writes so many `parts` of an answer with a
    /// separator between, and `values` has them by name.
    fn append(
        &self,
        record: &RecordText,
        text: impl FnOnce(u8, &mut Vec<u8>) -> Written,
        values: impl FnOnce() -> Written<Json>,
        parts: usize,
        to: &mut Answered,
    ) -> Written {
        match record {
            RecordText::Line(line) => {
                let (line, end) = without_line_end(line);
                let separator = to.from.columns.start_column(line, &mut to.out);
                text(separator, &mut to.out)?;
                to.out.extend(repeat_n(separator, self.columns.len() - parts));
                to.out.extend_from_slice(end);
            }
            RecordText::Object(object) | RecordText::About(object) => {
                let values = values()?;
                let field = |name: &String| {
                    let value = values.get(name).or(values.get("value")).unwrap_or(&Json::Null);
                    Field { name: name.clone(), content: Content::Json(value.to_string()) }
                };
                write_extended(object, self.columns.iter().map(field).collect(), &mut to.out);
            }
        }
        Ok(())
    }

    /// The record as it was written, or else its board on one line, with its answer if it has one.
    fn text_of<'a>(&self, record: &'a Record) -> Written<Cow<'a, RecordText>> {
        if let Some(text) = self.whole(&record.text) {
            return Ok(Cow::Borrowed(text));
        }
        let mut line = self.cells(&record.board)?;
        if let Some(answer) = record.readable_answer() {
            line = line + " " + &self.cells(answer)?;
        }
        Ok(Cow::Owned(RecordText::Line((line + "\n").into_bytes().into())))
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
            Answer::Value(value) => &value.text(),
            Answer::Verdict(None) => "true",
            Answer::Verdict(Some(_)) => "false",
            Answer::Solutions(Solutions::None) => "none",
            Answer::Solutions(Solutions::Multiple) => "multiple",
            Answer::Count { count, is_limit: false } => &count.to_string(),
            Answer::Count { count, is_limit: true } => &format!("{count}+"),
            Answer::Rated(own) => &format!("{}{}{}", own.rating, char::from(gap), own.technique),
            Answer::RatedInFull(own) => &format!("{own}{}{}", char::from(gap), own.technique),
            _ => return cells(&board.grid),
        };
        out.extend(text.bytes());
        Ok(())
    }

    fn object(&self, record: &Record, answer: &Answer, file: &str) -> Written<Json> {
        let mut text = Vec::new();
        self.answer_text(&record.board, answer, b'\t', &mut text)?;
        let (board, text) = (self.cells(&record.board)?, String::from_utf8_lossy(&text));
        let mut object = json!({"file": file, "line": record.line, "board": board, "text": text});
        if let (Json::Object(object), Json::Object(more)) =
            (&mut object, self.values(&record.board, answer)?)
        {
            object.extend(more);
        }
        Ok(object)
    }

    /// The parts of an answer by name.
    fn values(&self, board: &Board, answer: &Answer) -> Written<Json> {
        let text = || {
            let mut text = Vec::new();
            self.answer_text(board, answer, b'\t', &mut text)?;
            Ok(String::from_utf8_lossy(&text).into_owned())
        };
        Ok(match answer {
            Answer::Verdict(reason) => json!({"value": reason.is_none(), "reason": reason}),
            Answer::Value(value) => json!({"value": value}),
            Answer::Solutions(Solutions::Unique(_)) => json!({"solution": text()?}),
            Answer::Solutions(_) => self.columns.iter().map(|name| (name, Json::Null)).collect(),
            Answer::Count { count, is_limit } => json!({"count": count, "exact": !is_limit}),
            Answer::Rated(Difficulty { rating, technique }) => rated(*rating, technique),
            Answer::RatedInFull(own) => {
                let mut fields = rated(own.hardest, &own.technique);
                own.parts().into_iter().for_each(|(name, value)| fields[name] = value.into());
                fields
            }
            Answer::Replaced(_) => json!({"canonical": text()?}),
            _ => json!({}),
        })
    }
}

fn rated(rating: Rating, technique: &str) -> Json {
    json!({"rating": rating.value(), "level": rating.level().name(), "technique": technique})
}
