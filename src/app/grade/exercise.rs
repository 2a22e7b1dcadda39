//! The two exercises, and their right answers.

use std::io;
use std::path::Path;

use crate::interpreter::script::{Script, capture_with};
use crate::interpreter::session::{Context, Policy};
use crate::puzzle::grid::Size;
use crate::support::budget::Budget;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Exercise {
    /// Set each character of a line on a 9x9 grid, then draw it and check it
    Grid,
    /// Print `true` or `false` for each 9x9 or 16x16 board
    Verifier,
}

impl Exercise {
    /// What stands for an empty cell in a case.
    pub fn empty(self) -> char {
        match self {
            Exercise::Grid => ' ',
            Exercise::Verifier => '.',
        }
    }

    /// The size of the grid that a case is for.
    pub fn size_of(self, case: &str) -> Size {
        let is_large = self == Exercise::Verifier && case.len() == Size::SIXTEEN.cell_count();
        if is_large { Size::SIXTEEN } else { Size::NINE }
    }

    /// The places in a case that are not empty. A case is ASCII, so they are bytes too.
    pub fn clues(self, case: &str) -> Vec<usize> {
        case.match_indices(|character| character != self.empty()).map(|(place, _)| place).collect()
    }

    /// What a right program prints for each case of a file.
    pub fn answers(self, cases: &Path, budget: &Budget) -> io::Result<Vec<String>> {
        let (text, answer_end) = match self {
            Exercise::Grid => (include_str!("../../../scripts/sudoku_test.sdk"), "\n\n"),
            Exercise::Verifier => ("for line in lines(arg(1)); verify $line; end", "\n"),
        };
        let context =
            Context { arguments: vec![cases.display().to_string()], ..Context::default() };
        let script = Script::from_text("<exercise>", text);
        let captured = capture_with(context, script, Policy::default(), budget)?;
        if let Some(error) = captured.last_error {
            return Err(io::Error::other(error.message));
        }
        let transcript = String::from_utf8_lossy(&captured.transcript);
        Ok(transcript.split_inclusive(answer_end).map(str::to_owned).collect())
    }
}
