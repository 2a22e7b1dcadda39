use super::layout::Query;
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
    /// The column or key of the answers, if it is not to be guessed.
    pub answer: Option<Column>,
    /// Drop a saved game's entries.
    pub givens: bool,
    /// Refuse titles, comments and prose.
    pub strict: bool,
    /// Keep the text of one-line records; in a table, with its line end.
    pub keep_text: bool,
}

impl ReadOptions {
    pub(super) fn query(&self) -> Query<'_> {
        let (column, answer) = (self.column.as_ref(), self.answer.as_ref());
        Query { column, pairs: self.pairs, answer, symbols: self.symbols }
    }
}
