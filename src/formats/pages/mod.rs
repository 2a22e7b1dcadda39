//! Pages for print. `typeset` places lines and text; `pdf` and `svg` only write them down.

mod font;
mod pdf;
mod svg;
mod typeset;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::puzzle::grid::{Game, Grid};
use crate::support::choice::Choice;
use crate::support::wording::{plural, steers_terminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Medium {
    Svg,
    Pdf,
}

impl Choice for Medium {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Choice for Paper {}

/// How many puzzles go on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum PerPage {
    #[strum(serialize = "1")]
    One = 1,
    #[strum(serialize = "2")]
    Two = 2,
    #[strum(serialize = "4")]
    Four = 4,
    #[strum(serialize = "6")]
    Six = 6,
}

impl Choice for PerPage {}

#[derive(Clone, Debug)]
pub struct Booklet {
    pub medium: Medium,
    /// If not told, 1; on an SVG's one page, as many as it takes.
    pub per_page: Option<PerPage>,
    pub paper: Paper,
    pub title: Option<String>,
    pub solutions: bool,
}

/// A board to print.
pub struct Puzzle {
    pub game: Game,
    /// The name of its level, and its solution, if it has exactly one.
    pub proper: Option<(&'static str, Grid)>,
}

impl Booklet {
    /// Refuses what cannot be printed, if there are to be so many puzzles.
    pub fn check(&self, puzzles: usize) -> Result<(), String> {
        let is_missing = |character: char| {
            steers_terminal(character)
                || matches!(character, '\u{fffe}' | '\u{ffff}')
                || (self.medium == Medium::Pdf && font::code_of(character).is_none())
        };
        if let Some(missing) = self
            .title
            .iter()
            .flat_map(|title| title.chars())
            .find(|&character| is_missing(character))
        {
            let hint = if steers_terminal(missing) {
                ""
            } else {
                "; PDF titles are limited to Western European letters, and SVG takes any"
            };
            return Err(format!(
                "the font has no `{missing}` (U+{:04X}) for the title{hint}",
                u32::from(missing)
            ));
        }
        if self.title.as_ref().is_some_and(|title| !typeset::title_fits(title, self.paper)) {
            return Err("the title is too long for the page".to_owned());
        }
        let room = self.per_page(puzzles);
        match self.medium {
            Medium::Svg if self.solutions => {
                Err("an SVG is one page, with no room for answer pages; use PDF".to_owned())
            }
            Medium::Svg if puzzles > room => Err(format!(
                "an SVG is one page, with room for {} and not {puzzles}; use PDF",
                plural(room, "puzzle")
            )),
            _ => Ok(()),
        }
    }

    fn per_page(&self, puzzles: usize) -> usize {
        let fitting =
            PerPage::iter().find(|&room| room as usize >= puzzles).unwrap_or(PerPage::Six);
        self.per_page.unwrap_or(if self.medium == Medium::Svg { fitting } else { PerPage::One })
            as usize
    }

    /// The file's contents.
    pub fn print(&self, puzzles: &[Puzzle]) -> Result<Vec<u8>, String> {
        self.check(puzzles.len())?;
        let pages = typeset::pages(self, self.per_page(puzzles.len()), puzzles);
        let (extent, title) = (typeset::extent(self.paper), self.title.as_deref());
        match self.medium {
            Medium::Pdf => Ok(pdf::write(pages, extent, title)),
            Medium::Svg => Ok(pages
                .take(1)
                .flat_map(|page| svg::write(&page, extent, title).into_bytes())
                .collect()),
        }
    }
}
