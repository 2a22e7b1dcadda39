//! What can be wrong with a text that is read, or a board that is written, and the words for it.

use thiserror::Error;

use super::limits::{LINE_BYTES, NESTING};
use super::{Alphabet, Field};
use crate::puzzle::grid::{Cell, Notation, Size};
use crate::support::choice::Choice;
use crate::support::wording::{escape_controls, list, plural, quote};

pub type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Why a text is no board. It displays the cause and the place.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", escape_controls(&cause.to_string(), &[]))]
#[non_exhaustive]
pub struct BoardError {
    pub(crate) cause: ReadError,
    /// The byte of the text at which the fault begins, if it has a place.
    pub(crate) offset: Option<usize>,
}

impl BoardError {
    pub(crate) fn new(cause: ReadError) -> BoardError {
        BoardError { cause, offset: None }
    }
}

/// The cause of an error or a warning. A `quoted` text has been through [`quote`], which clips it.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ReadError {
    // Cells and symbols.
    #[error("{quoted} is not a cell")]
    NotACell { quoted: String },
    #[error("`{text}` at {cell} is not a cell of a {size} board, which holds {} and `.`", alphabet.range(*size))]
    NotASymbol { text: String, cell: Cell, size: Size, alphabet: Alphabet },
    #[error("character {0} of the board is `{1}`, which is not a cell")]
    StrayCharacter(usize, char),
    #[error("the cell {0} is missing, where other empty cells have a mark")]
    MissingCell(Cell),
    #[error("`?` at {0} is not a cell; it is empty only where it marks all the empty cells")]
    UnknownCell(Cell),
    #[error("the cell {0} holds several digits")]
    SeveralDigits(Cell),
    #[error("cell {0} of these 729 pencil marks has a digit out of place")]
    MisplacedPencilMark(usize),
    #[error("{quoted} is no removed candidate, which is a digit, a row and a column, as in `532`")]
    NotAnElimination { quoted: String },
    #[error("this board has `0`, `{last}` and a mark for empty: {count} symbols")]
    SymbolTooMany { last: char, count: usize },
    #[error("this board's symbols could be {} or {}; say which with --from-symbols {} or {}",
        one.range(*size), other.range(*size), one.name(), other.name())]
    Ambiguous { one: Alphabet, other: Alphabet, size: Size },
    #[error("this has two marks for empty and no symbol: it is a pattern or a frame, not a board")]
    NoSymbol,
    // Boards on one line.
    #[error("this record is longer than the limit of {} MiB", LINE_BYTES >> 20)]
    TooLong,
    #[error("this line is passed over as a count, but the file has {}", plural(*.0, "board"))]
    WrongCount(usize),
    #[error("a board has 81 or 256 cells, and this has {}", plural(*.0, "cell"))]
    CellCount(usize),
    #[error("{}; cell {place} is `{stray}`, which no board holds", Self::CellCount(*count))]
    CellCountAndStray { count: usize, place: usize, stray: char },
    #[error("{}; `--size {}` reads it as a {} board", Self::CellCount(.0.cell_count()), .0.side(), .0)]
    OtherSize(Size),
    #[error("a {size} board has {wanted} {what}, and this has {count}")]
    Length { size: Size, what: &'static str, wanted: usize, count: usize },
    #[error("this board is {0}, not {1}")]
    UnwantedSize(Size, Size),
    #[error("{quoted} is not a board")]
    NotABoard { quoted: String },
    #[error(
        "a spreadsheet has turned this board into the number {quoted}, and its cells are lost; \
         import the column as text"
    )]
    SpreadsheetNumber { quoted: String },
    #[error("a 9×9 board holds no letters, and a 16×16 board has 256 cells")]
    LettersInNine,
    #[error("this board is broken by a space or a separator")]
    BrokenBoard,
    // Variants.
    #[error("a board has the square of a side from 4 to 25 for its cells, and this has {0}")]
    NoSquare(usize),
    #[error("this board is {size}, and is said to have {quoted}")]
    MisstatedSize { size: Size, quoted: String },
    #[error("expected `rule` after `;`, found {quoted}")]
    NotARule { quoted: String },
    #[error("this rule belongs to no board; write `BOARD; rule …` on one line, or save as .sdk")]
    StrayRule,
    #[error("this {what} is damaged: {detail}")]
    Damaged { what: &'static str, detail: String },
    #[error("this puzzle's side is not from 4 to 25")]
    SideOutOfRange,
    #[error(
        "this is a seed for Solo's generator, and no puzzle; copy the game ID, which has a `:`"
    )]
    SoloSeed,
    #[error(
        "this link only names a puzzle on a server; the long link, with `fpuzzles` or `?load=` in it, holds it"
    )]
    ShortLink,
    #[error(
        "this link is in SudokuPad's own format, which has drawings for rules; links in f-puzzles' format are read"
    )]
    OtherLink,
    #[error("this puzzle has {quoted}, which is no rule that this program knows")]
    UnknownRule { quoted: String },
    #[error("this puzzle has drawings that may stand for a rule, and they are left out")]
    Drawings,
    #[error("{quoted} is not read as a rule; a board's rules follow its cells, as `; rule …`")]
    RuleInField { quoted: String },
    /// `place` says which rule, in the words of its format.
    #[error("{place}: {reason}")]
    Rule { place: String, reason: String },
    // Rows.
    #[error("a row has 9 or 16 cells, and this has {}", plural(*.0, "cell"))]
    RowLength(usize),
    #[error(
        "this row's heavy borders are not those of its blocks; `--block` gives their shape, \
             and regions are not read from a drawing"
    )]
    UnusualBorders,
    #[error("the cells of this row are unevenly spaced")]
    UnevenSpacing,
    #[error("a {side}×{side} board has {side} rows, and lines {first} to {last} hold {}",
        plural(*count, "row"))]
    RowCount { side: usize, first: usize, last: usize, count: usize },
    #[error("this row has {0} cells, and the others {1}")]
    UnequalRows(usize, usize),
    #[error("this row has {0} fields, and another has {1}")]
    UnequalFields(usize, usize),
    #[error("this row is not a label and a whole row, as its header promises")]
    Unlabelled,
    // Records and tables.
    #[error("the board's field is empty")]
    EmptyField,
    #[error("this record ends before the board's column")]
    ShortRecord,
    #[error("this record's quote is never closed, so it is taken to end with its line")]
    UnclosedQuote,
    #[error("this looks like a record, but is inside a quote that opens on line {0}")]
    RecordInQuotes(usize),
    #[error("this record has a solution but no whole puzzle")]
    LostPuzzle,
    #[error("only the first board of each line is read; `--column` picks another")]
    SecondBoard,
    #[error("there is no header to name a column {}; give its number, from 1", quote(.0))]
    NoHeader(String),
    #[error("there is no column {}; the columns are {}", quote(wanted), list(quoted, "and"))]
    NoColumn { wanted: String, quoted: Vec<String> },
    #[error("there is no board")]
    NoAnswer,
    #[error("the answers are taken from {0}; `--answer` picks another column")]
    GuessedAnswer(String),
    #[error("only the boards are written, without {}; {advice}", list(quoted, "and"))]
    LeftOut { quoted: Vec<String>, advice: &'static str },
    #[error("there is a column {} already, so the new one is {}", quote(taken), quote(free))]
    Renamed { taken: String, free: String },
    #[error("in the answer, {0}")]
    InAnswer(Box<ReadError>),
    #[error("this line is no part of a board")]
    NoPartOfBoard,
    // Saved games.
    #[error("this section has no board")]
    EmptySection,
    #[error("the state has another size or other symbols than its puzzle")]
    StateUnlikePuzzle,
    #[error("the state does not keep the given at {0}")]
    GivenOverwritten(Cell),
    #[error("{quoted} is not a cell of a {size} board and what it has lost, as in `r3c2<>14`")]
    NotARemoval { quoted: String, size: Size },
    #[error("the app's notes are passed over, as they need not list all candidates")]
    Notes,
    #[error("Simple Sudoku's log of moves is passed over")]
    MoveLog,
    #[error("OpenSudoku's versions 1 to 4 are read, and this game has version {quoted}")]
    UnknownVersion { quoted: String },
    #[error("this game has {count} fields, and its version has {wanted}")]
    FieldCount { count: usize, wanted: usize },
    // Documents. `detail` is in the parser's words.
    #[error("this is not JSON: {detail}, at column {column}")]
    Json { detail: String, column: usize },
    #[error("this is not well-formed XML: {detail}")]
    Xml { detail: String },
    #[error("the document is cut off")]
    CutOff,
    #[error("this is nested deeper than the limit of {NESTING}")]
    TooDeep,
    #[error("a board has 9 or 16 rows, and this has {0}")]
    ListLength(usize),
    #[error("row {0} of this board is neither a list nor a string")]
    NotARow(usize),
    #[error("row {row} of this board has {}, not {side}", plural(*count, "cell"))]
    ListedRowLength { row: usize, count: usize, side: usize },
    // A text that should be just one board.
    #[error("this is not a board")]
    NoBoard,
    #[error("this holds more than one board; `open` reads a file of many")]
    SeveralBoards,
    #[error("line {0} of the board: {1}")]
    OnLine(usize, Box<ReadError>),
}

impl ReadError {
    /// Its words, with a cell named in this notation.
    pub fn in_notation(&self, notation: Notation) -> String {
        let words = self.to_string();
        self.cell()
            .map_or(words.clone(), |cell| words.replace(&cell.to_string(), &notation.cell(cell)))
    }

    fn cell(&self) -> Option<Cell> {
        match *self {
            Self::NotASymbol { cell, .. }
            | Self::MissingCell(cell)
            | Self::UnknownCell(cell)
            | Self::SeveralDigits(cell)
            | Self::GivenOverwritten(cell) => Some(cell),
            Self::InAnswer(ref cause) | Self::OnLine(_, ref cause) => cause.cell(),
            _ => None,
        }
    }

    /// The same fault, where boards of another size than 9×9 and 16×16 are expected.
    pub(super) fn on(self, size: Size) -> ReadError {
        let (what, wanted, count) = match self {
            Self::CellCount(count) | Self::CellCountAndStray { count, .. } => {
                ("cells", size.cell_count(), count)
            }
            Self::RowLength(count) => ("cells in a row", size.side(), count),
            Self::ListLength(count) => ("rows", size.side(), count),
            Self::InAnswer(cause) => return Self::InAnswer(cause.on(size).into()),
            other => return other,
        };
        Self::Length { size, what, wanted, count }
    }

    pub(super) fn rule(place: impl ToString, reason: impl ToString) -> ReadError {
        ReadError::Rule { place: place.to_string(), reason: reason.to_string() }
    }

    /// Names the fields that are not written, if there are any.
    pub fn left_out(fields: &[Field], can_keep: bool) -> Option<ReadError> {
        let quoted = Vec::from_iter(fields.iter().take(20).map(|own| quote(&own.name)));
        let advice = match can_keep {
            true => "`--keep` keeps all fields",
            false => "`convert --to csv --keep` makes a table of them",
        };
        (!quoted.is_empty()).then_some(ReadError::LeftOut { quoted, advice })
    }

    pub(super) fn not_a_cell(text: impl ToString) -> ReadError {
        ReadError::NotACell { quoted: quote(&text.to_string()) }
    }
}

/// Why a board would not read back as it was written.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum WriteError {
    #[error("{program} cannot hold {what}")]
    Lacking { program: &'static str, what: String },
    #[error("the pencil marks are left out; the formats `sdk` and `pm` keep them")]
    MarksLeftOut,
    #[error(
        "the board cannot be changed in this notation; `convert --to csv --keep` writes it plainly"
    )]
    Notation,
    #[error("it has a field {0}, and the first record, which gave the header, has none")]
    NoColumn(String),
    #[error("the format `{format}` has no mark for empty")]
    NoMark { format: &'static str },
    #[error("the format `{format}` writes a large board in letters only")]
    OnlyLetters { format: &'static str },
    #[error("{program}'s mark for empty is always `{mark}`")]
    FixedEmpty { program: &'static str, mark: char },
    #[error("`{0}` would not read back as empty; use one of . 0 _ - * X or a space")]
    UnknownEmpty(char),
    #[error("the format `{format}` cannot hold a space as the mark for empty")]
    SpaceAsEmpty { format: &'static str },
    #[error("spaces stand between numbers, and cannot mark empty cells too")]
    SpaceAmongNumbers,
    #[error("a space marks the empty cells only of a 9×9 or 16×16 board")]
    SpaceInOtherSize,
    #[error("a board of nothing but `{0}` would read back as the lines of a frame")]
    LikeFrame(char),
    #[error("`{mark}` is a symbol in {}, and cannot be the mark for empty too", alphabet.range(*size))]
    SymbolAsEmpty { mark: char, alphabet: Alphabet, size: Size },
    #[error("in {} this board has so many `0`s that they would read back as empty",
        Alphabet::Hex.range(*.0))]
    TooManyZeros(Size),
    #[error("in {} this board has no digit, and would read back as {}",
        alphabet.range(*size), Alphabet::Letters.range(*size))]
    NoDigit { alphabet: Alphabet, size: Size },
    #[error("the format `{format}` has no room for {what}; `line`, `sdk`, `csv` and `json` have")]
    NoRoom { format: &'static str, what: &'static str },
    #[error("in the format `{format}`, a {size} board would not read back after a {first} one")]
    MixedSizes { format: &'static str, size: Size, first: Size },
}
