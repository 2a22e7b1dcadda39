//! An answer as text, and as JSON.

use serde_json::{Value as Json, json};

use super::{Presenter, Written};
use crate::app::batch::{Answer, Class, Facts, Outcome};
use crate::formats::text::{Board, Record};
use crate::puzzle::grid::Grid;
use crate::puzzle::solve::Solutions;
use crate::puzzle::techniques::{Difficulty, Rating};
use crate::support::choice::Choice;

impl Presenter {
    /// All that depends on how a board was read.
    pub fn preview(&self, board: &Board, outcome: &Outcome) -> (Class, Vec<u8>) {
        let mut text = Vec::new();
        match outcome {
            Ok(Answer::Records(all)) => {
                all.iter().flat_map(|own| &own.text).for_each(|own| own.write(&mut text))
            }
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

    pub(super) fn object(&self, record: &Record, answer: &Answer, file: &str) -> Written<Json> {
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
    pub(super) fn values(&self, board: &Board, answer: &Answer) -> Written<Json> {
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
            Answer::WithSolution(own) => {
                let mut values = self.values(board, &own.0)?;
                values["solution"] = self.solution(board, &own.1)?.value();
                values
            }
            _ => json!({}),
        })
    }
}

fn rated(rating: Rating, technique: &str) -> Json {
    json!({"rating": rating.value(), "level": rating.level().name(), "technique": technique})
}
