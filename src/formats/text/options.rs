use super::{Alphabet, Column, Format};
use crate::puzzle::grid::{Notation, Size};

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The layout, if it is not to be guessed.
    pub from: Option<Format>,
    /// The symbols of large boards, if they are not to be guessed.
    pub symbols: Option<Alphabet>,
    /// That of every board. Without it, the first may show another beside 9×9 and 16×16.
    pub size: Option<Size>,
    /// Whether the text was typed, and so may be cut off: its first board shows nothing.
    pub is_typed: bool,
    pub column: Option<Column>,
    /// Read each puzzle together with its answer.
    pub pairs: bool,
    /// The column or key of the answers, if it is not to be guessed.
    pub answer: Option<Column>,
    /// Let an answer be missing or no board, and look for it only within its puzzle's record.
    pub any_answer: bool,
    /// Take a JSON object as a table's record is taken: boards beside its puzzle are its fields.
    pub whole_objects: bool,
    /// Drop a saved game's entries, and pencil marks.
    pub givens: bool,
    /// Refuse titles, comments and prose.
    pub strict: bool,
    /// Keep the text of records; in a table, with its line end.
    pub keep_text: bool,
    /// How errors are to name a cell.
    pub notation: Notation,
}

impl ReadOptions {
    pub fn typed() -> ReadOptions {
        ReadOptions { is_typed: true, ..ReadOptions::default() }
    }
}
