//! Boards that are written anew in a format, perhaps with their solutions and other fields.

use std::sync::Arc;

use super::{Listing, Presenter, Written};
use crate::app::batch::Answered;
use crate::app::batch::answered::Provenance;
use crate::formats::text::{Board, Columns, Content, Field, Record, Style};
use crate::puzzle::solve::Solutions;

impl Presenter {
    /// Whether each board is to have its solution beside it.
    pub fn adds_solutions(&self) -> bool {
        self.listing == Listing::Boards && !self.columns.is_empty()
    }

    fn writes_fields(&self) -> bool {
        self.keeps_fields || self.adds_solutions()
    }

    /// What stands before the first board.
    pub fn opening(&self, from: &Provenance) -> Vec<u8> {
        let usual = || ["puzzle".to_owned()].into_iter().chain(self.columns.clone()).collect();
        self.style.opening_over(&from.first_names.clone().unwrap_or_else(usual))
    }

    /// Those that the first record of all is written with, if fields are kept.
    pub fn names(&self, first: &Record, columns: &Columns) -> Option<Arc<[String]>> {
        let nothing = || Content::Text(String::new());
        let fields =
            || self.fields(Some((first, columns)), nothing(), self.adds_solutions().then(nothing));
        (self.writes_format() && self.keeps_fields)
            .then(|| fields().into_iter().map(|own| own.name).collect())
    }

    /// Adds a board in the style's format, or nothing if that cannot hold it. `record` has the
    /// fields to keep.
    pub fn board(
        &self,
        board: &Board,
        solutions: Option<&Solutions>,
        record: Option<&Record>,
        to: &mut Answered,
    ) -> Written {
        if matches!(self.listing, Listing::Pages { .. }) {
            to.games.push(board.clone().into_game());
            return Ok(());
        }
        let start = to.out.len();
        to.out.extend(self.style.joint().bytes());
        let style = Style { first_size: to.from.first_size, ..self.style };
        let with_fields = |to: &mut Answered| {
            let mut puzzle = Vec::new();
            style.write_puzzle(&board.grid, board.alphabet, &mut puzzle)?;
            let puzzle = Content::Text(String::from_utf8_lossy(&puzzle).into_owned());
            let solution = solutions.map(|own| self.solution(board, own)).transpose()?;
            let fields = self.fields(record.zip(Some(&*to.from.columns)), puzzle, solution);
            style.write_fields(fields, to.from.first_names.as_deref(), &mut to.out)
        };
        let written =
            if self.writes_fields() { with_fields(to) } else { style.write(board, &mut to.out) };
        written.inspect_err(|_| to.out.truncate(start))
    }

    /// It is `null`, or an empty field, unless there is exactly one.
    pub fn solution(&self, board: &Board, solutions: &Solutions) -> Written<Content> {
        let Solutions::Unique(solution) = solutions else {
            return Ok(Content::Json("null".to_owned()));
        };
        let mut cells = Vec::new();
        self.style.write_cells(solution, board.alphabet, &mut cells)?;
        Ok(Content::Text(String::from_utf8_lossy(&cells).into_owned()))
    }

    fn fields(
        &self,
        record: Option<(&Record, &Columns)>,
        puzzle: Content,
        solution: Option<Content>,
    ) -> Vec<Field> {
        let kept = |(record, columns): (&Record, &Columns)| {
            Some(columns.beside(&record.board, record.text.as_ref()?))
        };
        let (place, mut fields) =
            record.filter(|_| self.keeps_fields).and_then(kept).unwrap_or_default();
        fields.insert(place, Field { name: Field::free_name(&fields, "puzzle"), content: puzzle });
        if let Some(content) = solution {
            fields.push(Field { name: Field::free_name(&fields, "solution"), content });
        }
        fields
    }
}
