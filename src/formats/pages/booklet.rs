//! What is to be printed, and how.

use std::path::Path;

use strum::{EnumIter, IntoStaticStr};

use super::font::FontFile;
use super::paper::Paper;
use crate::puzzle::grid::{Candidate, Game, Grid};
use crate::support::choice::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Medium {
    Svg,
    Pdf,
    Png,
}

impl Choice for Medium {}

impl Medium {
    pub fn for_extension(path: &Path) -> Option<Medium> {
        Medium::named(path.extension()?.to_str()?)
    }
}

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
    /// Whether it is a picture of one board, with no page around it. A PNG always is.
    pub is_cropped: bool,
    /// By default 1; on an SVG's one page, and for small grids, as many as fit.
    pub per_page: Option<PerPage>,
    pub paper: Paper,
    /// What the inner margin of facing pages has more than the outer, in points.
    pub gutter: f32,
    pub title: Option<String>,
    pub font: Option<FontFile>,
    pub first_number: usize,
    pub solutions: bool,
    pub answers_per_page: Option<usize>,
    pub has_levels: bool,
    pub has_name_line: bool,
    pub has_marks: bool,
    /// Whether a side above 9 has numbers for its letters.
    pub in_numbers: bool,
}

/// A board to print, with whatever its booklet shows of it.
pub struct Puzzle {
    pub game: Game,
    pub level: Option<&'static str>,
    pub solution: Option<Grid>,
    pub candidates: Vec<Candidate>,
}
