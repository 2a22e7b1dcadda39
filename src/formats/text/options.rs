use std::path::Path;

use strum::{EnumIter, IntoStaticStr};

use super::Alphabet;
use crate::support::choice::Choice;

/// A layout that can be written, and named when reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    #[default]
    Line,
    Rows,
    Grid,
    #[strum(serialize = "ss")]
    SimpleSudoku,
    #[strum(serialize = "sdk")]
    SadMan,
    Matrix,
    Csv,
    Json,
    OpenSudoku,
}

impl Choice for Format {}

impl Format {
    pub fn for_extension(path: &Path) -> Option<Format> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        match extension.as_str() {
            "sdm" | "txt" => Some(Format::Line),
            "xml" => Some(Format::OpenSudoku),
            other => Format::named(other),
        }
    }

    /// Whether a board takes a line for each of its rows.
    pub fn is_drawn(self) -> bool {
        use Format::*;
        matches!(self, Rows | Grid | SimpleSudoku | SadMan | Matrix)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Named(String),
    /// Counted from 1.
    Numbered(usize),
}

impl std::str::FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Column, &'static str> {
        match text.parse() {
            Ok(0) => Err("a column's name, or its number from 1"),
            Ok(number) => Ok(Column::Numbered(number)),
            Err(_) => Ok(Column::Named(text.to_owned())),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The layout, if it is not to be guessed.
    pub from: Option<Format>,
    /// The symbols of 16×16 boards, if they are not to be guessed.
    pub symbols: Option<Alphabet>,
    pub column: Option<Column>,
    /// Read each puzzle together with its answer.
    pub pairs: bool,
    /// Drop a saved game's entries.
    pub givens: bool,
    /// Refuse titles, comments and prose.
    pub strict: bool,
    /// Keep the text of one-line records.
    pub keep_text: bool,
}
