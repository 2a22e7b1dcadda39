//! Marks to a board: which symbols they are, and which cells are givens.

use super::marks::{Content, Mark, Origin};
use super::{Alphabet, ReadError};
use crate::puzzle::grid::{Game, Grid, Size};

/// A board as a file has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// All filled cells.
    pub grid: Grid,
    /// Only for a saved game, where they differ from the grid.
    pub givens: Option<Box<Grid>>,
    pub alphabet: Alphabet,
    /// What the board is in another alphabet, if that fits as well.
    pub rival: Option<Box<Board>>,
}

impl From<Grid> for Board {
    #[inline]
    fn from(grid: Grid) -> Board {
        Board { grid, givens: None, alphabet: Alphabet::Letters, rival: None }
    }
}

impl From<Game> for Board {
    fn from(Game { givens, grid }: Game) -> Board {
        Board { givens: (givens != grid).then(|| givens.into()), ..Board::from(grid) }
    }
}

impl Board {
    /// `symbols` is the alphabet, if the user has named it.
    pub(super) fn from_marks(
        marks: &[Mark],
        symbols: Option<Alphabet>,
    ) -> Result<Board, ReadError> {
        let size = Size::with_cell_count(marks.len()).ok_or(ReadError::CellCount(marks.len()))?;
        check_one_style(marks, size)?;
        let (alphabet, rival) = match (size, symbols) {
            (Size::Nine, _) => (Alphabet::Letters, None),
            (_, Some(symbols)) => (symbols, None),
            (_, None) => guess_alphabet(marks)?,
        };
        let mut board = Board::in_alphabet(marks, size, alphabet)?;
        board.rival =
            rival.and_then(|rival| Board::in_alphabet(marks, size, rival).ok()).map(Box::new);
        Ok(board)
    }

    fn in_alphabet(marks: &[Mark], size: Size, alphabet: Alphabet) -> Result<Board, ReadError> {
        let givens_are_marked = marks.iter().any(|mark| mark.origin == Origin::Given);
        let mut game = Game::start(Grid::empty(size));
        for (cell, mark) in size.cells().zip(marks) {
            let stray = |text: String| ReadError::NotASymbol { text, cell, size, alphabet };
            let character = match mark.content {
                Content::Character(character) => character,
                Content::Number(number) if alphabet == Alphabet::Numbers => b'A' + number - 10,
                Content::Number(number) => return Err(stray(number.to_string())),
                _ => continue,
            };
            let symbol = alphabet.symbol(character, size);
            let letter_among_numbers =
                alphabet == Alphabet::Numbers && matches!(mark.content, Content::Character(b'A'..));
            if (symbol.is_none() && character != b'0') || letter_among_numbers {
                return Err(stray(char::from(character).to_string()));
            }
            game.grid.put(cell, symbol);
            if mark.origin == Origin::Given
                || (mark.origin == Origin::Unmarked && !givens_are_marked)
            {
                game.givens.put(cell, symbol);
            }
        }
        Ok(Board { alphabet, ..Board::from(game) })
    }

    pub fn into_game(self) -> Game {
        let givens = self.givens.map_or_else(|| self.grid.clone(), |givens| *givens);
        Game { givens, grid: self.grid }
    }

    pub fn drop_entries(&mut self) {
        if let Some(givens) = self.givens.take() {
            self.grid = *givens;
        }
        if let Some(rival) = &mut self.rival {
            rival.drop_entries();
        }
    }

    /// This board in each alphabet that fits.
    pub(super) fn readings(&self) -> impl Iterator<Item = &Board> {
        std::iter::once(self).chain(self.rival.as_deref())
    }

    /// This board as it reads in an alphabet that was settled elsewhere, if it does.
    pub fn reading(&self, alphabet: Alphabet) -> Option<&Board> {
        self.readings().find(|board| board.alphabet == alphabet)
    }

    /// Whether it has no conflict. The error is for a board whose two readings disagree.
    pub fn is_legal(&self) -> Result<bool, ReadError> {
        let is_legal = self.grid.check().is_ok();
        let rival_disagrees =
            self.rival.as_ref().is_some_and(|rival| rival.grid.check().is_ok() != is_legal);
        self.ambiguity().filter(|_| rival_disagrees).map_or(Ok(is_legal), Err)
    }

    /// The board, unless it could be either of two.
    pub fn certain(self) -> Result<Board, ReadError> {
        self.ambiguity().map_or(Ok(self), Err)
    }

    #[inline]
    pub fn ambiguity(&self) -> Option<ReadError> {
        Some(ReadError::Ambiguous(self.alphabet, self.rival.as_ref()?.alphabet))
    }
}

/// A lost or doubled character can pass for another style of cell. Files keep to one style.
fn check_one_style(marks: &[Mark], size: Size) -> Result<(), ReadError> {
    let holding = |content: Content| {
        size.cells()
            .zip(marks)
            .filter_map(move |(cell, own)| (own.content == content).then_some(cell))
    };
    let has_empty_marks = marks.iter().any(|mark| match mark.content {
        Content::Character(b'0') => size == Size::Nine,
        content => matches!(content, Content::Empty(_)),
    });
    if let Some(cell) = holding(Content::Blank).next().filter(|_| has_empty_marks) {
        return Err(ReadError::MissingCell(cell));
    }
    let mut pencilled = holding(Content::Candidates);
    match pencilled.next() {
        Some(cell)
            if has_empty_marks || marks.contains(&Mark::BLANK) || pencilled.next().is_none() =>
        {
            Err(ReadError::SeveralDigits(cell))
        }
        _ => Ok(()),
    }
}

/// The alphabet of a 16×16 board, and a second one if that fits too.
fn guess_alphabet(marks: &[Mark]) -> Result<(Alphabet, Option<Alphabet>), ReadError> {
    let count = |characters: std::ops::RangeInclusive<u8>| {
        let wanted = |mark: &&Mark| matches!(mark.content, Content::Character(own) if characters.contains(&own));
        marks.iter().filter(wanted).count()
    };
    if marks.iter().any(|mark| matches!(mark.content, Content::Number(_))) {
        return Ok((Alphabet::Numbers, None));
    }
    // Where digits and late letters meet, the fewer are the strays.
    if count(b'1'..=b'9') <= count(b'H'..=b'P') {
        return Ok((Alphabet::Letters, None));
    }
    let zeros = count(b'0'..=b'0');
    let has_other_empty =
        marks.iter().any(|mark| matches!(mark.content, Content::Empty(_) | Content::Blank));
    Ok(match (zeros, count(b'G'..=b'G')) {
        (1.., 1..) if has_other_empty => {
            return Err(ReadError::SeventeenSymbols);
        }
        (1.., _) if has_other_empty => (Alphabet::Hex, None),
        // A symbol stands at most once in each row.
        (17.., _) | (_, 1..) => (Alphabet::Alnum, None),
        (0, _) => (Alphabet::Alnum, Some(Alphabet::Hex)),
        _ => (Alphabet::Hex, Some(Alphabet::Alnum)),
    })
}
