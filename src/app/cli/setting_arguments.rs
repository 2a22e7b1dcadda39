//! The options of the subcommands that write boards: `convert` and `generate`.

use std::error::Error;
use std::ops::RangeInclusive;

use clap::Args;

use super::bulk_arguments::{Common, Running, one_of};
use crate::formats::Target;
use crate::formats::pages::{Booklet, Paper, PerPage};
use crate::formats::text::{Alphabet, Style};
use crate::puzzle::generate::{PuzzleOptions, Symmetry, parse_clues, parse_ratings};
use crate::puzzle::grid::Size;
use crate::puzzle::techniques::{Level, Rating, Technique};

#[derive(Args)]
pub struct Writing {
    /// The layout to write [default: line]
    #[arg(long, value_name = "FORMAT", value_parser = one_of::<Target>(), conflicts_with = "json", help_heading = "Output")]
    pub to: Option<Target>,

    /// The mark for empty; a space gives lines for `fill`
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true, help_heading = "Output")]
    pub empty: Option<char>,

    /// Puzzles on a page
    #[arg(long, value_name = "N", value_parser = one_of::<PerPage>(), help_heading = "Pages")]
    pub per_page: Option<PerPage>,

    /// The size of the pages [default: a4]
    #[arg(long, value_name = "SIZE", value_parser = one_of::<Paper>(), help_heading = "Pages")]
    pub paper: Option<Paper>,

    /// A heading for each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Pages")]
    pub title: Option<String>,

    /// Add answer pages at the back
    #[arg(long, help_heading = "Pages")]
    pub solutions: bool,
}

impl Writing {
    /// Completes the style, and gives the booklet if pages were asked for.
    pub fn settle(
        &self,
        style: &mut Style,
        puzzles: usize,
    ) -> Result<Option<Booklet>, Box<dyn Error>> {
        let medium = match self.to.unwrap_or(Target::Text(style.format)) {
            Target::Pages(medium) => medium,
            _ if self.per_page.is_some()
                || self.paper.is_some()
                || self.title.is_some()
                || self.solutions =>
            {
                return Err("the options for pages need `--to pdf` or `--to svg`".into());
            }
            Target::Text(format) => {
                *style = Style { format, empty: self.empty, ..*style };
                return Ok(style.check().map(|()| None)?);
            }
        };
        style.symbols = Some(Alphabet::Letters);
        let (per_page, paper, title) =
            (self.per_page, self.paper.unwrap_or_default(), self.title.clone());
        let booklet = Booklet { medium, per_page, paper, title, solutions: self.solutions };
        Ok(booklet.check(puzzles).map(|()| Some(booklet))?)
    }
}

#[derive(Args)]
pub struct ConvertOptions {
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub writing: Writing,

    /// Write each 9x9 board in its smallest form, which all its twins share
    #[arg(long)]
    pub canonical: bool,

    /// Read a puzzle and an answer, and write only the puzzle
    #[arg(long)]
    pub pairs: bool,
}

#[derive(Args)]
pub struct GenerateOptions {
    /// How many puzzles to make
    #[arg(value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=i64::MAX as u64))]
    pub count: u64,

    /// The side of the grid
    #[arg(long, value_name = "N", value_parser = one_of::<Size>(), default_value = "9")]
    size: Size,

    /// How hard
    #[arg(long, value_parser = one_of::<Level>())]
    level: Option<Level>,

    /// The ratings allowed, both ends included; one number means exactly that
    #[arg(long, value_name = "LOW-HIGH", value_parser = |text: &str| parse_ratings(text).map_err(expected))]
    rating: Option<RangeInclusive<Rating>>,

    /// The numbers of clues allowed
    #[arg(long, value_name = "LOW-HIGH", value_parser = |text: &str| parse_clues(text).map_err(expected))]
    clues: Option<RangeInclusive<usize>>,

    /// A technique for each to practise; `sudoku -c 'help techniques'` lists them
    #[arg(long, value_name = "TECHNIQUE", value_parser = |text: &str| Technique::named(text).ok_or("expected a technique"), hide_possible_values = true)]
    needs: Option<Technique>,

    /// Of the clues' places
    #[arg(long, value_name = "NAME", value_parser = one_of::<Symmetry>(), default_value = "none")]
    symmetry: Symmetry,

    /// Make the same puzzles every time; without it, a new seed goes to standard error
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=i64::MAX as u64))]
    pub seed: Option<u64>,

    #[command(flatten)]
    pub running: Running,
    #[command(flatten)]
    pub writing: Writing,
}

impl GenerateOptions {
    pub fn order(&self) -> PuzzleOptions {
        let &GenerateOptions { size, level, needs, symmetry, .. } = self;
        PuzzleOptions {
            size,
            level,
            rating: self.rating.clone(),
            clues: self.clues.clone(),
            needs,
            symmetry,
        }
    }
}

pub fn expected(wanted: &str) -> String {
    format!("expected {wanted}")
}
