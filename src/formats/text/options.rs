use super::{Alphabet, Column, Format};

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
