//! Marks to a board: which symbols they are, and which cells are givens.

use super::marks::{Content, Mark, Origin, UNKNOWN};
use super::{Alphabet, Expected, ReadError, Result};
use crate::puzzle::grid::{Candidate, Game, Grid, Size, SymbolSet};
use crate::puzzle::rules::Rule;

/// A board as a file has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// All filled cells, and the pencil marks.
    pub grid: Grid,
    /// Only for a saved game, where they differ from the grid.
    pub givens: Option<Box<Grid>>,
    pub alphabet: Alphabet,
    /// What the board is in another alphabet, if that fits as well.
    pub rival: Option<Box<Board>>,
    /// Whether drawings were left out that may stand for a rule.
    pub has_drawings: bool,
    /// Whether an app's notes were left out, which need not list all of a cell's candidates.
    pub has_notes: bool,
}

impl From<Grid> for Board {
    #[inline]
    fn from(grid: Grid) -> Board {
        Board::plain(grid)
    }
}

impl From<Game> for Board {
    fn from(Game { givens, grid }: Game) -> Board {
        Board { givens: (givens != grid).then(|| givens.into()), ..Board::from(grid) }
    }
}

impl Board {
    #[inline]
    pub(super) const fn plain(grid: Grid) -> Board {
        let (alphabet, has_drawings, has_notes) = (Alphabet::Letters, false, false);
        Board { grid, givens: None, alphabet, rival: None, has_drawings, has_notes }
    }

    pub(super) fn from_marks(marks: &[Mark], expected: Expected) -> Result<Board> {
        let size = expected.with_cells(marks.len()).ok_or(ReadError::CellCount(marks.len()))?;
        Board::of_size(marks, size, expected.symbols)
    }

    /// There is a mark for each cell.
    pub(super) fn of_size(marks: &[Mark], size: Size, symbols: Option<Alphabet>) -> Result<Board> {
        check_one_style(marks, size)?;
        check_empty_marks(marks, size)?;
        let (alphabet, rival) = match (size.side(), symbols) {
            (..=9, _) => (Alphabet::Letters, None),
            (_, Some(symbols)) => (symbols, None),
            (_, None) => guess_alphabet(marks, size)?,
        };
        let rival = rival.and_then(|rival| Board::in_alphabet(marks, size, rival).ok());
        Ok(Board { rival: rival.map(Box::new), ..Board::in_alphabet(marks, size, alphabet)? })
    }

    fn in_alphabet(marks: &[Mark], size: Size, alphabet: Alphabet) -> Result<Board> {
        let givens_are_marked = marks.iter().any(|mark| mark.origin == Origin::Given);
        let given = if givens_are_marked { Origin::Given } else { Origin::Unmarked };
        let is_pencilled = marks.iter().any(|mark| matches!(mark.content, Content::Candidates(_)));
        // Where the givens stand out among pencil marks, a bare symbol is a cell's last candidate.
        let is_candidate =
            |mark: &Mark| is_pencilled && givens_are_marked && mark.origin == Origin::Unmarked;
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
            game.grid.put(cell, symbol.filter(|_| !is_candidate(mark)));
            if mark.origin == given {
                game.givens.put(cell, symbol);
            }
        }
        let board = Board { alphabet, ..Board::from(game) };
        let listed = |place: usize| match marks[place].content {
            Content::Candidates(symbols) => Some(symbols),
            Content::Character(only) => alphabet.symbol(only, size).map(SymbolSet::from),
            _ => None,
        };
        Ok(if is_pencilled { board.with_candidates(listed) } else { board })
    }

    /// What is expected of a puzzle's answer, which has its size.
    pub(super) fn expecting(puzzle: &Result<Board>, expected: Expected) -> Expected {
        puzzle.as_ref().map_or(expected, |puzzle| expected.of(puzzle.grid.size()))
    }

    /// Makes the same change to each of its grids.
    fn map(mut self, change: &impl Fn(&Grid) -> Grid) -> Board {
        self.givens = self.givens.map(|givens| change(&givens).into());
        self.rival = self.rival.map(|rival| rival.map(change).into());
        Board { grid: change(&self.grid), ..self }
    }

    /// Its cells with the blocks and rules of another grid of its side.
    pub fn under(self, rules: &Grid) -> Board {
        self.map(&|own| own.under(rules))
    }

    /// With the rules that its file states.
    pub(super) fn with_rules(self, rules: Vec<Rule>) -> Result<Board> {
        let ruled = self.grid.with_stated_rules(rules);
        Ok(self.under(&ruled.map_err(|reason| ReadError::rule("the rules", reason))?))
    }

    /// With these candidates removed. They are part of the puzzle, unless its givens stand apart.
    pub(super) fn eliminating(mut self, removed: &[Candidate]) -> Board {
        self.rival = self.rival.map(|rival| rival.eliminating(removed).into());
        Board { grid: self.grid.eliminating(removed), ..self }
    }

    /// With its givens set apart, so that marks which come later are no part of them.
    pub(super) fn in_progress(self) -> Board {
        let givens = self.givens.unwrap_or_else(|| self.grid.clone().into());
        Board {
            givens: Some(givens),
            rival: self.rival.map(|own| own.in_progress().into()),
            ..self
        }
    }

    /// With no other candidates in the cells that `listed` has a list for.
    pub(super) fn with_candidates(self, listed: impl Fn(usize) -> Option<SymbolSet>) -> Board {
        // A list that lacks a peer's symbol does not say that it was removed.
        let lost = |(place, cell)| Some((self.grid.unblocked(cell) - listed(place)?).at(cell));
        let removed = self.grid.size().cells().enumerate().filter_map(lost).flatten();
        let removed = Vec::from_iter(removed);
        self.eliminating(&removed)
    }

    pub fn into_game(self) -> Game {
        let givens = self.givens.map_or_else(|| self.grid.clone(), |givens| *givens);
        Game { givens, grid: self.grid }
    }

    /// Leaves the givens alone, with no entries and no marks.
    pub fn drop_entries(&mut self) {
        self.has_notes = false;
        if let Some(givens) = self.givens.take() {
            self.grid = *givens;
        }
        if self.grid.has_marks() {
            self.grid = self.grid.unmarked();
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
    pub fn is_legal(&self) -> Result<bool> {
        let is_legal = self.grid.is_legal();
        let rival = self.rival.as_ref().filter(|rival| rival.grid.is_legal() != is_legal);
        rival.and(self.ambiguity()).map_or(Ok(is_legal), Err)
    }

    /// The board, unless it could be either of two.
    pub fn certain(self) -> Result<Board> {
        self.ambiguity().map_or(Ok(self), Err)
    }

    #[inline]
    pub fn ambiguity(&self) -> Option<ReadError> {
        let other = self.rival.as_ref()?.alphabet;
        Some(ReadError::Ambiguous { one: self.alphabet, other, size: self.grid.size() })
    }
}

/// A lost or doubled character can pass for another style of cell. Files keep to one style.
fn check_one_style(marks: &[Mark], size: Size) -> Result<()> {
    let first = |test: fn(&Mark) -> bool| size.cells().nth(marks.iter().position(test)?);
    let is_pencilled = |mark: &Mark| matches!(mark.content, Content::Candidates(_));
    let has_empty_marks = marks.iter().any(|mark| match mark.content {
        Content::Character(b'0') => size.side() <= 9,
        content => matches!(content, Content::Empty(_)),
    });
    let is_alone = || {
        marks.iter().filter(|mark| is_pencilled(mark)).count() == 1
            && marks.iter().all(|mark| mark.origin == Origin::Unmarked)
    };
    match (first(|mark| mark.content == Content::Blank), first(is_pencilled)) {
        (Some(cell), _) if has_empty_marks => Err(ReadError::MissingCell(cell)),
        (blank, Some(cell)) if has_empty_marks || blank.is_some() || is_alone() => {
            Err(ReadError::SeveralDigits(cell))
        }
        _ => Ok(()),
    }
}

/// Two marks for empty may stand on one board, unless one is `?` or they are all that it has.
fn check_empty_marks(marks: &[Mark], size: Size) -> Result<()> {
    // On a large board, `0` may be a symbol.
    let emptiness = |mark: &Mark| mark.emptiness().filter(|&own| own != b'0' || size.side() <= 9);
    let empties = || marks.iter().filter_map(emptiness);
    let is_unknown = |mark: &Mark| mark.content == Content::Empty(UNKNOWN as u8);
    if let Some(cell) = marks.iter().position(is_unknown).and_then(|place| size.cells().nth(place))
        && (empties().count() == 1 || empties().any(|own| own != UNKNOWN as u8))
    {
        return Err(ReadError::UnknownCell(cell));
    }
    // `0` and `.` count as one, as they do for the quick readers of digits.
    let mut kinds = empties().map(|own| if own == b'0' { b'.' } else { own });
    let first = kinds.next();
    if marks.iter().all(|mark| emptiness(mark).is_some()) && kinds.any(|own| Some(own) != first) {
        return Err(ReadError::NoSymbol);
    }
    Ok(())
}

/// The alphabet of a large board, and a second one if that fits too.
fn guess_alphabet(marks: &[Mark], size: Size) -> Result<(Alphabet, Option<Alphabet>)> {
    let count = |characters: std::ops::RangeInclusive<u8>| {
        let wanted = |mark: &&Mark| matches!(mark.content, Content::Character(own) if characters.contains(&own));
        marks.iter().filter(wanted).count()
    };
    if marks.iter().any(|mark| matches!(mark.content, Content::Number(_))) {
        return Ok((Alphabet::Numbers, None));
    }
    // Where digits and late letters meet, the fewer are the strays.
    let (side, last) = (size.side(), Alphabet::Alnum.characters(size)[size.side() - 1]);
    if count(b'1'..=b'9') <= count(last + 1..=b'Y') {
        return Ok((Alphabet::Letters, None));
    }
    let zeros = count(b'0'..=b'0');
    let has_other_empty =
        marks.iter().any(|mark| matches!(mark.content, Content::Empty(_) | Content::Blank));
    Ok(match (zeros, count(last..=last)) {
        (1.., 1..) if has_other_empty => {
            return Err(ReadError::SymbolTooMany { last: last.into(), count: side + 1 });
        }
        (1.., _) if has_other_empty => (Alphabet::Hex, None),
        // A symbol stands at most once in each row.
        (_, lasts) if zeros > side || lasts > 0 => (Alphabet::Alnum, None),
        (0, _) => (Alphabet::Alnum, Some(Alphabet::Hex)),
        _ => (Alphabet::Hex, Some(Alphabet::Alnum)),
    })
}
