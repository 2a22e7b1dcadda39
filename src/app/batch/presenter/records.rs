//! Records that are written as they were read, perhaps with new columns.

use std::borrow::Cow;
use std::iter::repeat_n;

use serde_json::Value as Json;

use super::{Listing, Presenter, Written};
use crate::app::batch::{Answer, Answered};
use crate::formats::text::{
    Board, Columns, Content, Field, Item, Problem, ReadError, Record, RecordText, Template,
    without_line_end, write_extended,
};
use crate::puzzle::transform::Transform;

impl Presenter {
    /// The line that stands over a table's records, in the layouts that keep them.
    pub fn header(&self, columns: &Columns) -> Option<Vec<u8>> {
        let added = if self.listing == Listing::Appended { &self.columns[..] } else { &[] };
        columns.header_with(added).filter(|_| self.writes_records())
    }

    /// What becomes of the fields of an input that starts with this record, if that needs saying.
    pub fn warnings(&self, first: &Record, columns: &Columns) -> Vec<Item> {
        let Record { line, board, text: Some(text), .. } = first else { return Vec::new() };
        let causes = self.losses(board, text, columns).into_iter();
        causes.map(|cause| Item::Warning(Problem::new(*line, cause))).collect()
    }

    fn losses(&self, board: &Board, text: &RecordText, columns: &Columns) -> Vec<ReadError> {
        let (is_kept, can_keep) = match self.listing {
            _ if self.writes_records() => {
                (self.writes_whole(text), matches!(text, RecordText::Object(_)))
            }
            Listing::Boards if self.style.holds_fields() && !self.json => (self.keeps_fields, true),
            _ => return Vec::new(),
        };
        if is_kept {
            let fields = columns.fields(text);
            let renamed = |name: &String| {
                let free = Some(Field::free_name(&fields, name)).filter(|free| free != name)?;
                Some(ReadError::Renamed { taken: name.clone(), free })
            };
            self.columns.iter().filter_map(renamed).collect()
        } else {
            Vec::from_iter(ReadError::left_out(&columns.beside(board, text).1, can_keep))
        }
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

    /// Writes a record with the new columns. `text` writes so many `parts` of an answer with a
    /// separator between, and `values` has them by name.
    pub(super) fn append(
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

    /// Writes the record once for each transform, with its boards changed.
    pub(super) fn twins(&self, record: &Record, all: &[Transform], to: &mut Answered) -> Written {
        let Record { line, ref board, ref text, .. } = *record;
        if let Some(text) = self.whole(text).filter(|_| !self.json) {
            let template = Template::of(text, board, &to.from.columns)?;
            all.iter().for_each(|transform| template.write(transform, &mut to.out));
            return Ok(());
        }
        all.iter().try_for_each(|transform| {
            let board = Board { alphabet: board.alphabet, ..transform.grid(&board.grid).into() };
            self.write(&Record { line, board, answer: None, text: None }, &Answer::Board, to)
        })
    }

    /// The record as it was written, or else its board on one line, with its answer if it has one.
    pub(super) fn text_of<'a>(&self, record: &'a Record) -> Written<Cow<'a, RecordText>> {
        if let Some(text) = self.whole(&record.text) {
            return Ok(Cow::Borrowed(text));
        }
        let mut line = self.cells(&record.board)?;
        if let Some(answer) = record.readable_answer() {
            line = line + " " + &self.cells(answer)?;
        }
        Ok(Cow::Owned(RecordText::Line((line + "\n").into())))
    }
}
