//! A booklet as a file, or why it cannot be one.

use std::fmt;

use super::{Booklet, Medium, Puzzle, font, pdf, svg, typeset};
use crate::support::wording::{plural, steers_terminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageError {
    MissingGlyph(char),
    LongTitle,
    AnswersInSvg,
    FullSvg { room: usize, puzzles: usize },
}

impl fmt::Display for PageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            PageError::MissingGlyph(missing) => {
                let code = u32::from(missing);
                let hint =
                    "; PDF titles are limited to Western European letters, and SVG takes any";
                let hint = if steers_terminal(missing) { "" } else { hint };
                write!(f, "the font has no `{missing}` (U+{code:04X}) for the title{hint}")
            }
            PageError::LongTitle => f.write_str("the title is too long for the page"),
            PageError::AnswersInSvg => {
                f.write_str("an SVG is one page, with no room for answer pages; use PDF")
            }
            PageError::FullSvg { room, puzzles } => {
                let room = plural(room, "puzzle");
                write!(f, "an SVG is one page, with room for {room} and not {puzzles}; use PDF")
            }
        }
    }
}

impl std::error::Error for PageError {}

impl Booklet {
    /// Refuses what cannot be printed, if there are to be so many puzzles.
    pub fn check(&self, puzzles: usize) -> Result<(), PageError> {
        let is_missing = |&character: &char| {
            steers_terminal(character)
                || matches!(character, '\u{fffe}' | '\u{ffff}')
                || (self.medium == Medium::Pdf && font::code_of(character).is_none())
        };
        let (title, room) = (self.title.as_deref().unwrap_or_default(), self.per_page(puzzles));
        if let Some(missing) = title.chars().find(is_missing) {
            return Err(PageError::MissingGlyph(missing));
        }
        match self.medium {
            _ if !typeset::title_fits(title, self.paper) => Err(PageError::LongTitle),
            Medium::Svg if self.solutions => Err(PageError::AnswersInSvg),
            Medium::Svg if puzzles > room => Err(PageError::FullSvg { room, puzzles }),
            _ => Ok(()),
        }
    }

    /// The file's contents.
    pub fn print(&self, puzzles: &[Puzzle]) -> Result<Vec<u8>, PageError> {
        self.check(puzzles.len())?;
        let mut pages = typeset::pages(self, puzzles);
        let (extent, title) =
            (typeset::extent(self.paper), self.title.as_deref().unwrap_or("Sudoku"));
        Ok(match self.medium {
            Medium::Pdf => pdf::write(pages, extent, title),
            Medium::Svg => {
                pages.next().map(|page| svg::write(&page, extent, title)).unwrap_or_default().into()
            }
        })
    }
}
