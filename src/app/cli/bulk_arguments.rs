//! The options of the subcommands that work on collections.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::arguments::seconds;
use crate::formats::text::{Alphabet, Column, Format};
use crate::puzzle::solve::DEFAULT_COUNT_LIMIT;
use crate::support::choice::Choice;

#[derive(Args)]
pub struct Reading {
    /// Files in any layout, `-` for standard input (the default), or boards
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,

    /// The layout, instead of a guess; with `line`, every line is a record
    #[arg(long, value_name = "FORMAT", value_parser = one_of::<Format>(), help_heading = "Input")]
    pub from: Option<Format>,

    /// The symbols of 16x16 boards, instead of a guess
    #[arg(long, value_name = "NAME", value_parser = one_of::<Alphabet>(), help_heading = "Input")]
    pub from_symbols: Option<Alphabet>,

    /// The column or JSON key that holds the boards; numbers count from 1
    #[arg(long, value_name = "NAME|N", help_heading = "Input")]
    pub column: Option<Column>,

    /// Leave out a saved game's entries
    #[arg(long, help_heading = "Input")]
    pub givens: bool,

    /// Take only these boards, counted from 1, such as 5-28
    #[arg(long, value_name = "FIRST-LAST", value_parser = board_range, help_heading = "Input")]
    pub range: Option<RangeInclusive<usize>>,

    /// Refuse titles, comments and prose
    #[arg(long, help_heading = "Input")]
    pub strict: bool,
}

#[derive(Args)]
pub struct Running {
    /// Write to FILE; a run that fails leaves the old one whole
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,

    /// Write a JSON object on a line for each board
    #[arg(long, help_heading = "Output")]
    pub json: bool,

    /// Write 16x16 boards in these symbols, not in those they came in
    #[arg(long, value_name = "NAME", value_parser = one_of::<Alphabet>(), help_heading = "Output")]
    pub symbols: Option<Alphabet>,

    /// Show the totals on standard error
    #[arg(long, help_heading = "Output")]
    pub stats: bool,

    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// Give up on a board after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    pub timeout: Duration,
}

#[derive(Args)]
pub struct Common {
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub running: Running,
}

// For the subcommands that answer a question about each board.
#[derive(Args)]
pub struct Question {
    #[command(flatten)]
    pub common: Common,

    /// Print each record with its answer: as a new column in a table, otherwise after a tab
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    pub append: bool,
}

#[derive(Args)]
pub struct VerifyOptions {
    #[command(flatten)]
    pub question: Question,

    /// List only the failures, each with its place and reason
    #[arg(long, conflicts_with = "append")]
    pub explain: bool,

    /// Read a puzzle and an answer; `true` if that is complete, legal and keeps every given
    #[arg(long)]
    pub pairs: bool,
}

#[derive(Args)]
pub struct SolveOptions {
    #[command(flatten)]
    pub question: Question,

    /// Print a solution without proving it the only one
    #[arg(long)]
    pub first: bool,
}

#[derive(Args)]
pub struct CountOptions {
    #[command(flatten)]
    pub question: Question,

    /// Stop at this many solutions, and print `N+`
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), default_value_t = DEFAULT_COUNT_LIMIT)]
    pub limit: u64,
}

#[derive(Args)]
pub struct DedupeOptions {
    #[command(flatten)]
    pub common: Common,

    /// Also drop the puzzles whose family FILE has
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub against: Vec<OsString>,
}

#[derive(Args)]
pub struct FilterOptions {
    /// A condition on the grid, such as 'legal and clues < 22'
    #[arg(value_name = "EXPR")]
    pub condition: String,

    #[command(flatten)]
    pub common: Common,

    /// Read a puzzle and an answer, and drop the record unless the answer is right
    #[arg(long)]
    pub pairs: bool,
}

pub fn one_of<T: Choice + Send + Sync + 'static>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::named(&name).ok_or("no such name"))
}

fn board_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let last = if last.is_empty() { Some(usize::MAX) } else { last.parse().ok() };
    let range = first.parse().ok().zip(last).map(|(first, last)| first..=last);
    range
        .filter(|range| *range.start() >= 1 && !range.is_empty())
        .ok_or("expected 5-28, 5- or 5, counted from 1")
}
