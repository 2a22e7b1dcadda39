//! A booklet as a file, or why it cannot be one.

use super::error::{PageError, is_unprintable};
use super::figure::Figure;
use super::font::Fonts;
use super::raster::Raster;
use super::shapes::Page;
use super::typeset::Plan;
use super::{Booklet, Medium, Puzzle, pdf, picture, png, svg};

/// Hebrew to Sinhala, Tibetan, Myanmar, Khmer and Mongolian would be wrong if set glyph by glyph.
fn needs_shaping(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{18af}'
        | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

impl Booklet {
    /// Refuses what cannot be printed, if there are to be so many puzzles.
    pub fn check(&self, puzzles: usize) -> Result<(), PageError> {
        let fonts = Fonts::new(self.font.as_ref());
        let mut title = self.title.as_deref().unwrap_or_default().chars();
        title.try_for_each(|character| self.check_character(character, &fonts))?;
        match self.is_cropped {
            true if puzzles > 1 => Err(PageError::FullPicture(puzzles)),
            true => picture::heading(self.title.as_deref(), &fonts).map(drop),
            false => Plan::new(self, &fonts, puzzles, 9).map(drop),
        }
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
        self.check(puzzles.len())?;
        let (fonts, title) = (&Fonts::new(self.font.as_ref()), self.title.as_deref());
        if let ([puzzle], true) = (puzzles, self.is_cropped) {
            let figure = Figure::of(puzzle, self.in_numbers);
            let page = picture::page(&figure, &figure.sketch(fonts), title, &[])?;
            return self.medium.write(std::iter::once(page), fonts, title);
        }
        let side = puzzles.iter().map(|own| own.game.grid.size().side()).max().unwrap_or(0);
        self.medium.write(Plan::new(self, fonts, puzzles.len(), side)?.pages(puzzles), fonts, title)
    }
}

impl Medium {
    /// Only a PDF is given more than one page.
    pub(super) fn write(
        self,
        pages: impl Iterator<Item = Page>,
        fonts: &Fonts<'_>,
        title: Option<&str>,
    ) -> Result<Vec<u8>, PageError> {
        let title = title.unwrap_or("Sudoku");
        match self {
            Medium::Pdf => pdf::write(pages, fonts, title).ok_or(PageError::DamagedFont),
            Medium::Svg => Ok(pages.flat_map(|page| svg::write(&page, fonts, title)).collect()),
            Medium::Png => {
                Ok(pages.flat_map(|page| png::write(&Raster::of(&page, fonts))).collect())
            }
        }
    }
}
