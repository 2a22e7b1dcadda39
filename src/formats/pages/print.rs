//! A booklet as a file, or why it cannot be one.

use super::error::{PageError, is_unprintable};
use super::font::Fonts;
use super::typeset::Plan;
use super::{Booklet, Medium, Puzzle, pdf, svg};

/// Hebrew to Sinhala, Tibetan, Myanmar, Khmer and Mongolian would be wrong if set glyph by glyph.
fn needs_shaping(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{18af}'
        | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

impl Booklet {
    /// Refuses what cannot be printed, if there are to be so many puzzles.
    pub fn check(&self, puzzles: usize) -> Result<(), PageError> {
        self.plan(&Fonts::new(self.font.as_ref()), puzzles, 9).map(drop)
    }

    fn plan<'a>(
        &'a self,
        fonts: &'a Fonts<'a>,
        puzzles: usize,
        side: usize,
    ) -> Result<Plan<'a>, PageError> {
        let mut title = self.title.as_deref().unwrap_or_default().chars();
        title.try_for_each(|character| self.check_character(character, fonts))?;
        Plan::new(self, fonts, puzzles, side)
    }

    fn check_character(&self, character: char, fonts: &Fonts<'_>) -> Result<(), PageError> {
        match character {
            _ if is_unprintable(character) => Err(PageError::MissingGlyph(character)),
            // Its viewer sets the text.
            _ if self.medium == Medium::Svg && fonts.are_built_in() => Ok(()),
            _ if needs_shaping(character) => Err(PageError::ShapedScript(character)),
            _ if !fonts.has(character) => Err(PageError::MissingGlyph(character)),
            _ => Ok(()),
        }
    }

    /// The file's contents.
    pub fn print(&self, puzzles: &[Puzzle]) -> Result<Vec<u8>, PageError> {
        let fonts = Fonts::new(self.font.as_ref());
        let side = puzzles.iter().map(|own| own.game.grid.size().side()).max().unwrap_or(0);
        let plan = self.plan(&fonts, puzzles.len(), side)?;
        let pages = plan.pages(puzzles);
        let title = self.title.as_deref().unwrap_or("Sudoku");
        match self.medium {
            Medium::Pdf => pdf::write(pages, &fonts, title).ok_or(PageError::DamagedFont),
            Medium::Svg => Ok(pages.flat_map(|page| svg::write(&page, &fonts, title)).collect()),
        }
    }
}
