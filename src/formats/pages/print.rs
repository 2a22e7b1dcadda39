//! A booklet as a file, or why it cannot be one.

use super::font::Fonts;
use super::{Booklet, Medium, Puzzle, pdf, svg, typeset};
use crate::support::wording::{plural, steers_terminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PageError {
    #[error("the font has no `{0}` (U+{code:04X}) for the title{hint}", code = u32::from(*.0),
        hint = if is_unprintable(*.0) { "" } else { "; `--font FILE` brings another" })]
    MissingGlyph(char),
    #[error(
        "the title's `{0}` is of a script whose letters join or run from right to left; only an SVG without `--font` can have it"
    )]
    ShapedScript(char),
    #[error("the font is damaged, and cannot be embedded")]
    DamagedFont,
    #[error("the title is too long for the page")]
    LongTitle,
    #[error("an SVG is one page, with no room for answer pages; use PDF")]
    AnswersInSvg,
    #[error("an SVG is one page, with room for {} and not {puzzles}; use PDF", plural(*room, "puzzle"))]
    FullSvg { room: usize, puzzles: usize },
}

fn is_unprintable(character: char) -> bool {
    steers_terminal(character) || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// Hebrew to Sinhala, Tibetan, Myanmar, Khmer and Mongolian would be wrong if set glyph by glyph.
fn needs_shaping(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{18af}'
        | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

impl Booklet {
    /// Refuses what cannot be printed, if there are to be so many puzzles.
    pub fn check(&self, puzzles: usize) -> Result<(), PageError> {
        let (fonts, room) = (Fonts::new(self.font.as_ref()), self.per_page(puzzles, false));
        let title = self.title.as_deref().unwrap_or_default();
        title.chars().try_for_each(|character| self.check_character(character, &fonts))?;
        match self.medium {
            _ if !typeset::title_fits(title, self.paper, &fonts) => Err(PageError::LongTitle),
            Medium::Svg if self.solutions => Err(PageError::AnswersInSvg),
            Medium::Svg if puzzles > room => Err(PageError::FullSvg { room, puzzles }),
            _ => Ok(()),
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
        let fonts = Fonts::new(self.font.as_ref());
        let pages = typeset::pages(self, &fonts, puzzles);
        let title = self.title.as_deref().unwrap_or("Sudoku");
        match self.medium {
            Medium::Pdf => pdf::write(pages, &fonts, title).ok_or(PageError::DamagedFont),
            Medium::Svg => Ok(pages.flat_map(|page| svg::write(&page, &fonts, title)).collect()),
        }
    }
}
