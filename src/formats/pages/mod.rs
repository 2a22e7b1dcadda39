//! Pages for print. `layout` places lines and text; `pdf` and `svg` only write them down.

mod font;
mod layout;
mod pdf;
mod svg;

use std::path::Path;

use crate::formats::text::Format;
use crate::puzzle::grid::{Game, Grid};
use crate::puzzle::solve::{self, Solutions};
use crate::puzzle::techniques::{self, Level};
use crate::support::budget::{Budget, GaveUp};
use crate::support::wording::{plural, steers_terminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Svg,
    Pdf,
}

/// What `--to` can name where pages are allowed too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Text(Format),
    Pages(Medium),
}

impl Target {
    pub const NAMES: &[&str] =
        &["line", "rows", "grid", "ss", "sdk", "matrix", "csv", "json", "opensudoku", "svg", "pdf"];
    /// In the order of `NAMES`.
    pub const ALL: [Target; 11] = {
        let (mut all, mut number) = ([Target::Pages(Medium::Svg); 11], 0);
        while number < Format::ALL.len() {
            all[number] = Target::Text(Format::ALL[number]);
            number += 1;
        }
        all[10] = Target::Pages(Medium::Pdf);
        all
    };

    pub fn for_extension(path: &Path) -> Option<Target> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(Target::Pages(Medium::Svg)),
            "pdf" => Some(Target::Pages(Medium::Pdf)),
            _ => Format::for_extension(path).map(Target::Text),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const NAMES: &[&str] = &["a4", "letter"];
    pub const ALL: [Paper; 2] = [Paper::A4, Paper::Letter];
}

pub const PER_PAGE_NAMES: &[&str] = &["1", "2", "4", "6"];
pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

#[derive(Clone, Debug)]
pub struct Booklet {
    pub medium: Medium,
    /// If not told, 1; on an SVG's one page, as many as it takes.
    pub per_page: Option<usize>,
    pub paper: Paper,
    pub title: Option<String>,
    pub solutions: bool,
}

/// A board to print. One without exactly one solution has no level or answer.
pub struct Puzzle {
    game: Game,
    proper: Option<(Level, Grid)>,
}

impl Puzzle {
    /// Gives a warning too, for a board that is no proper puzzle.
    pub fn assess(game: Game, budget: &Budget) -> Result<(Puzzle, Option<&'static str>), GaveUp> {
        let clues = if game.givens.clue_count() > 0 { &game.givens } else { &game.grid };
        let (proper, warning) = match solve::solutions(clues, budget)? {
            Solutions::Unique(solution) => {
                (Some((techniques::level(clues, budget)?, solution)), None)
            }
            Solutions::None => (None, Some("has no solution, so it gets no level or answer")),
            Solutions::Multiple => {
                (None, Some("has multiple solutions, so it gets no level or answer"))
            }
        };
        Ok((Puzzle { game, proper }, warning))
    }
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
        if self.title.as_ref().is_some_and(|title| !layout::title_fits(title, self.paper)) {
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
        let fitting = PER_PAGE.into_iter().find(|&room| room >= puzzles).unwrap_or(6);
        self.per_page.unwrap_or(if self.medium == Medium::Svg { fitting } else { 1 })
    }

    /// The file's contents.
    pub fn print(&self, puzzles: &[Puzzle]) -> Result<Vec<u8>, String> {
        self.check(puzzles.len())?;
        let pages = layout::pages(self, self.per_page(puzzles.len()), puzzles);
        let (extent, title) = (layout::extent(self.paper), self.title.as_deref());
        match self.medium {
            Medium::Pdf => Ok(pdf::write(pages, extent, title)),
            Medium::Svg => Ok(pages
                .take(1)
                .flat_map(|page| svg::write(&page, extent, title).into_bytes())
                .collect()),
        }
    }
}
