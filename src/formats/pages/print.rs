//! A booklet as a file, or why it cannot be one.

use super::{Booklet, Medium, Puzzle, font, pdf, svg, typeset};
use crate::support::wording::{plural, steers_terminal};

const TRY_SVG: &str = "; PDF titles are limited to Western European letters, and SVG takes any";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PageError {
    #[error("the font has no `{0}` (U+{code:04X}) for the title{hint}",
        code = u32::from(*.0), hint = if steers_terminal(*.0) { "" } else { TRY_SVG })]
    MissingGlyph(char),
    #[error("the title is too long for the page")]
    LongTitle,
    #[error("an SVG is one page, with no room for answer pages; use PDF")]
    AnswersInSvg,
    #[error("an SVG is one page, with room for {} and not {puzzles}; use PDF", plural(*room, "puzzle"))]
    FullSvg { room: usize, puzzles: usize },
}

impl Booklet {
    /// Refuses what cannot be printed, if there are to be so many puzzles.
    pub fn check(&self, puzzles: usize) -> Result<(), PageError> {
        let is_missing = |&character: &char| {
            steers_terminal(character)
                || matches!(character, '\u{fffe}' | '\u{ffff}')
                || (self.medium == Medium::Pdf && font::code_of(character).is_none())
        };
        let (title, room) =
            (self.title.as_deref().unwrap_or_default(), self.per_page(puzzles, false));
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
        let pages = typeset::pages(self, puzzles);
        let (extent, title) =
            (typeset::extent(self.paper), self.title.as_deref().unwrap_or("Sudoku"));
        Ok(match self.medium {
            Medium::Pdf => pdf::write(pages, extent, title),
            Medium::Svg => pages.flat_map(|page| svg::write(&page, extent, title)).collect(),
        })
    }
}
