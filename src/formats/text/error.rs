//! What can be wrong with a text that is read, or a board that is written, and the words for it.

use std::error::Error;
use std::fmt;

use super::Alphabet;
use super::limits::NESTING;
use crate::puzzle::grid::{Cell, Size};
use crate::support::choice::Choice;
use crate::support::wording::{escape_controls, list, plural, quote};

/// Why a text is no board. It displays the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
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

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&escape_controls(&self.cause.to_string(), &[]))
    }
}

impl Error for BoardError {}

/// The cause of an error or a warning. A `quoted` text has been through [`quote`], which clips it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    // Cells and symbols.
    NotACell { quoted: String },
    NotASymbol { text: String, cell: Cell, size: Size, alphabet: Alphabet },
    StrayCharacter(usize, char),
    MissingCell(Cell),
    SeveralDigits(Cell),
    MisplacedPencilMark(usize),
    SeventeenSymbols,
    Ambiguous(Alphabet, Alphabet),
    // Boards on one line.
    CellCount(usize),
    CellCountAndStray { count: usize, place: usize, stray: char },
    NotABoard { quoted: String },
    SpreadsheetNumber { quoted: String },
    LettersInNine,
    BrokenBoard,
    // Rows.
    RowLength(usize),
    UnevenSpacing,
    RowCount { side: usize, first: usize, last: usize, count: usize },
    UnequalRows(usize, usize),
    UnequalFields(usize, usize),
    // Records and tables.
    EmptyField,
    ShortRecord,
    UnclosedQuote,
    LostPuzzle,
    SecondBoard,
    NoHeader(String),
    NoColumn { wanted: String, quoted: Vec<String> },
    NoAnswer,
    InAnswer(Box<ReadError>),
    NoPartOfBoard,
    // Saved games.
    EmptySection,
    StateUnlikePuzzle,
    GivenOverwritten(Cell),
    MoveLog,
    // Documents. `detail` is in the parser's words.
    Json { detail: String, column: usize },
    Xml { detail: String },
    CutOff,
    TooDeep,
    ListLength(usize),
    NotARow(usize),
    ListedRowLength { row: usize, count: usize, side: usize },
    // A text that should be just one board.
    NoBoard,
    SeveralBoards,
    OnLine(usize, Box<ReadError>),
}

impl ReadError {
    pub(super) fn not_a_cell(text: impl ToString) -> ReadError {
        ReadError::NotACell { quoted: quote(&text.to_string()) }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ReadError::*;
        let cells = |count: &usize| plural(*count, "cell");
        let words = match self {
            NotACell { quoted } => &format!("{quoted} is not a cell"),
            NotASymbol { text, cell, size, alphabet } => &format!(
                "`{text}` at {cell} is not a cell of a {size} board, which holds {} and `.`",
                alphabet.range(*size)
            ),
            StrayCharacter(place, stray) => {
                &format!("character {place} of the board is `{stray}`, which is not a cell")
            }
            MissingCell(cell) => {
                &format!("the cell {cell} is missing, where other empty cells have a mark")
            }
            SeveralDigits(cell) => &format!("the cell {cell} holds several digits"),
            MisplacedPencilMark(place) => {
                &format!("cell {place} of these 729 pencil marks has a digit out of place")
            }
            SeventeenSymbols => "this board has `0`, `G` and a mark for empty: 17 symbols",
            Ambiguous(one, other) => &format!(
                "this board's symbols could be {one} or {other}; say which with --from-symbols {} or {}",
                one.name(),
                other.name()
            ),
            CellCount(count) => {
                &format!("a board has 81 or 256 cells, and this has {}", cells(count))
            }
            CellCountAndStray { count, place, stray } => {
                &format!("{}; cell {place} is `{stray}`, which no board holds", CellCount(*count))
            }
            NotABoard { quoted } => &format!("{quoted} is not a board"),
            SpreadsheetNumber { quoted } => &format!(
                "a spreadsheet has turned this board into the number {quoted}, and its cells are \
                 lost; import the column as text"
            ),
            LettersInNine => "a 9×9 board holds no letters, and a 16×16 board has 256 cells",
            BrokenBoard => "this board is broken by a space or a separator",
            RowLength(count) => &format!("a row has 9 or 16 cells, and this has {}", cells(count)),
            UnevenSpacing => "the cells of this row are unevenly spaced",
            RowCount { side, first, last, count } => &format!(
                "a {side}×{side} board has {side} rows, and lines {first} to {last} hold {}",
                plural(*count, "row")
            ),
            UnequalRows(own, side) => &format!("this row has {own} cells, and the others {side}"),
            UnequalFields(own, most) => {
                &format!("this row has {own} fields, and another has {most}")
            }
            EmptyField => "the board's field is empty",
            ShortRecord => "this record ends before the board's column",
            UnclosedQuote => "this record's quote is never closed",
            LostPuzzle => "this record has a solution but no whole puzzle",
            SecondBoard => "only the first board of each line is read; `--column` picks another",
            NoHeader(wanted) => &format!(
                "there is no header to name a column {}; give its number, from 1",
                quote(wanted)
            ),
            NoColumn { wanted, quoted } => &format!(
                "there is no column {}; the columns are {}",
                quote(wanted),
                list(quoted, "and")
            ),
            NoAnswer => "there is no board",
            InAnswer(cause) => &format!("in the answer, {cause}"),
            NoPartOfBoard => "this line is no part of a board",
            EmptySection => "this section has no board",
            StateUnlikePuzzle => "the state has another size or other symbols than its puzzle",
            GivenOverwritten(cell) => &format!("the state does not keep the given at {cell}"),
            MoveLog => "Simple Sudoku's log of moves is passed over",
            Json { detail, column } => &format!("this is not JSON: {detail}, at column {column}"),
            Xml { detail } => &format!("this is not well-formed XML: {detail}"),
            CutOff => "the document is cut off",
            TooDeep => &format!("this is nested deeper than the limit of {NESTING}"),
            ListLength(count) => &format!("a board has 9 or 16 rows, and this has {count}"),
            NotARow(row) => &format!("row {row} of this board is neither a list nor a string"),
            ListedRowLength { row, count, side } => {
                &format!("row {row} of this board has {}, not {side}", cells(count))
            }
            NoBoard => "this is not a board",
            SeveralBoards => "this holds more than one board; `open` reads a file of many",
            OnLine(line, cause) => &format!("line {line} of the board: {cause}"),
        };
        f.write_str(words)
    }
}

impl Error for ReadError {}

/// Why a board would not read back as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum WriteError {
    #[strum(to_string = "{program} cannot hold a {size} board")]
    Size { program: &'static str, size: Size },
    #[strum(to_string = "{program}'s mark for empty is always `{mark}`")]
    FixedEmpty { program: &'static str, mark: char },
    #[strum(to_string = "`{0}` would not read back as empty; use one of . 0 _ - * X or a space")]
    UnknownEmpty(char),
    #[strum(to_string = "the format `{format}` cannot hold a space as the mark for empty")]
    SpaceAsEmpty { format: &'static str },
    #[strum(to_string = "spaces stand between numbers, and cannot mark empty cells too")]
    SpaceAmongNumbers,
    #[strum(to_string = "`0` is a symbol in 0-F, and cannot be the mark for empty too")]
    ZeroAsEmpty,
    #[strum(to_string = "in 0-F this board has so many `0`s that they would read back as empty")]
    TooManyZeros,
    #[strum(to_string = "in {0} this board has no digit, and would read back as A-P")]
    NoDigit(Alphabet),
}

impl Error for WriteError {}
