//! What is to be printed, and how.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::font::FontFile;
use crate::puzzle::grid::{Game, Grid};
use crate::support::choice::Choice;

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
    /// By default 1; on an SVG's one page, and for small grids, as many as fit.
    pub per_page: Option<PerPage>,
    pub paper: Paper,
    pub title: Option<String>,
    pub font: Option<FontFile>,
    pub solutions: bool,
    /// Whether a side above 9 has numbers for its letters.
    pub in_numbers: bool,
}

impl Booklet {
    pub(super) fn per_page(&self, puzzles: usize, are_small: bool) -> usize {
        let fitting =
            PerPage::iter().find(|&room| room as usize >= puzzles).unwrap_or(PerPage::Six);
        let default = if self.medium == Medium::Svg || are_small { fitting } else { PerPage::One };
        self.per_page.unwrap_or(default) as usize
    }
}

/// A board to print.
pub struct Puzzle {
    pub game: Game,
    /// The name of its level, and its solution, if it has exactly one.
    pub proper: Option<(&'static str, Grid)>,
}
