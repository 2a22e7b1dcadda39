//! What goes on which page.

use strum::IntoEnumIterator;

use super::error::PageError;
use super::figure::Figure;
use super::font::Fonts;
use super::frame::{Frame, Slots};
use super::shapes::Page;
use super::{Booklet, Medium, PerPage, Puzzle};
use crate::support::wording::capitalized;

/// The side of a cell, in points, below which it is refused, and below which it is not the default.
const SMALLEST_CELL: f32 = 6.0;
const SMALLEST_USUAL_CELL: f32 = 9.0;

/// The pages of the puzzles, or those of the answers.
struct Section<'a> {
    frame: Frame<'a>,
    slots: Slots,
}

/// How a booklet's pages are filled.
pub struct Plan<'a> {
    booklet: &'a Booklet,
    questions: Section<'a>,
    answers: Option<Section<'a>>,
}

impl<'a> Plan<'a> {
    /// For so many puzzles, of which the largest has this side.
    pub fn new(
        booklet: &'a Booklet,
        fonts: &'a Fonts<'a>,
        puzzles: usize,
        side: usize,
    ) -> Result<Plan<'a>, PageError> {
        if booklet.gutter > booklet.paper.0.0 / 4.0 {
            return Err(PageError::WideGutter);
        }
        // A small grid needs room for its caption all the same.
        let holds = |slots: &Slots, cell: f32| slots.side() >= cell * side.max(9) as f32;
        let section = |title: Option<&str>, has_name_line, asked: Option<usize>, usual, what| {
            let frame = Frame::new(booklet, fonts, title, has_name_line)?;
            let rooms = PerPage::iter().map(|own| own as usize).filter(|&room| room <= usual);
            let mut rooms = rooms.filter(|&room| holds(&frame.slots(room), SMALLEST_USUAL_CELL));
            let room = asked.or(rooms.next_back()).unwrap_or(1);
            match frame.slots(room) {
                slots if holds(&slots, SMALLEST_CELL) => Ok(Section { frame, slots }),
                _ => Err(PageError::SmallPaper { room, what }),
            }
        };

        let fitting = PerPage::iter().find(|&own| own as usize >= puzzles).unwrap_or(PerPage::Six);
        let asked = booklet.per_page.or((booklet.medium == Medium::Svg).then_some(fitting));
        let asked = asked.map(|own| own as usize);
        match (booklet.medium, asked) {
            (Medium::Svg, _) if booklet.solutions => return Err(PageError::AnswersInSvg),
            (Medium::Svg, Some(room)) if puzzles > room => {
                return Err(PageError::FullSvg { room, puzzles });
            }
            _ => {}
        }
        let (title, usual) =
            (booklet.title.as_deref(), if side <= 6 { fitting as usize } else { 1 });
        let questions = section(title, booklet.has_name_line, asked, usual, "puzzle")?;
        // Answers are only looked up, so they can be small.
        let usual = match (side, puzzles) {
            (17.., _) => 2,
            (_, 5..) => 6,
            _ => questions.slots.room.max(4),
        };
        let title = title.map_or("Solutions".to_owned(), |title| format!("{title}: solutions"));
        let answers = || section(Some(&title), false, booklet.answers_per_page, usual, "answer");
        Ok(Plan { booklet, questions, answers: booklet.solutions.then(answers).transpose()? })
    }

    /// The puzzles' pages, and then those of the answers, each made when it is asked for.
    pub fn pages(&self, puzzles: &[Puzzle]) -> impl Iterator<Item = Page> {
        let (booklet, mut questions, mut answers) = (self.booklet, Vec::new(), Vec::new());
        for (place, puzzle) in puzzles.iter().enumerate() {
            let (number, figure) =
                (booklet.first_number + place, Figure::of(puzzle, booklet.in_numbers));
            if let Some(grid) = &puzzle.solution {
                let name = format!("Solution {number}");
                let note = format!("page {}", place / self.questions.slots.room + 1);
                answers.push(Figure {
                    name,
                    note,
                    grid,
                    candidates: &[],
                    states_rules: false,
                    ..figure
                });
            }
            let note = capitalized(puzzle.level.unwrap_or_default());
            questions.push(Figure { name: format!("Puzzle {number}"), note, ..figure });
        }
        let mut sheets = Vec::new();
        for (section, figures) in
            [(Some(&self.questions), questions), (self.answers.as_ref(), answers)]
        {
            let Some(section) = section else { continue };
            sheets.extend(figures.chunks(section.slots.room).map(|own| (section, own.to_vec())));
        }
        let is_alone = sheets.len() == 1;
        (1..).zip(sheets).map(move |(number, (Section { frame, slots }, figures))| {
            frame.page(number, is_alone, slots, &figures)
        })
    }
}
