//! Writing boards. Whatever is written reads back as the same boards, or is refused.

use super::marks::EMPTY_MARKS;
use super::{Alphabet, Board, Format, WriteError};
use crate::puzzle::grid::drawing::{self, Segment};
use crate::puzzle::grid::{Cell, Grid, Size};
use crate::support::choice::Choice;

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub format: Format,
    /// The mark for empty, if not the format's own.
    pub empty: Option<char>,
    /// The symbols of 16×16 boards, if not those that each came in.
    pub symbols: Option<Alphabet>,
}

impl Style {
    /// Whether the reader would know the mark for empty in this format.
    pub fn check(&self) -> Result<(), WriteError> {
        let name = self.format.name();
        match (self.empty, self.format) {
            (None, _)
            | (Some(' '), Format::Line | Format::Grid)
            | (Some('0'), Format::OpenSudoku) => Ok(()),
            (Some(_), Format::OpenSudoku) => {
                Err(WriteError::FixedEmpty { program: "OpenSudoku", mark: '0' })
            }
            (Some(' '), _) => Err(WriteError::SpaceAsEmpty { format: name }),
            (Some(mark), _) if EMPTY_MARKS.contains(&mark) => Ok(()),
            (Some(mark), _) => Err(WriteError::UnknownEmpty(mark)),
        }
    }

    /// What stands before the first board.
    pub fn opening(&self) -> &'static str {
        match self.format {
            Format::Csv => "puzzle\n",
            Format::Json => "[\n",
            Format::OpenSudoku => "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n",
            _ => "",
        }
    }

    /// What stands between two boards.
    pub fn joint(&self) -> &'static str {
        match self.format {
            Format::Json => ",\n",
            format if format.is_drawn() => "\n",
            _ => "",
        }
    }

    /// What stands after the last board.
    pub fn closing(&self) -> &'static str {
        match self.format {
            Format::Json => "\n]\n",
            Format::OpenSudoku => "</opensudoku>\n",
            _ => "",
        }
    }

    /// A file of just this board.
    pub fn document(&self, board: &Board) -> Result<String, WriteError> {
        self.check()?;
        let mut bytes = Vec::new();
        self.write(board, &mut bytes)?;
        Ok([self.opening(), &String::from_utf8_lossy(&bytes), self.closing()].concat())
    }

    /// Adds a board to `out`, or nothing if the format cannot hold it.
    pub fn write(&self, board: &Board, out: &mut Vec<u8>) -> Result<(), WriteError> {
        let writer = self.writer(&board.grid, board.alphabet)?;
        let (grid, gap) = (&board.grid, if writer.is_numbers() { " " } else { "" });
        let mut framed_line = |before: &str, after: &str| {
            out.extend(before.bytes());
            writer.line(grid, out);
            out.extend(after.bytes());
        };
        match self.format {
            Format::OpenSudoku if grid.size() != Size::Nine => {
                return Err(WriteError::Size { program: "OpenSudoku", size: grid.size() });
            }
            Format::OpenSudoku => framed_line("  <game data=\"", "\"/>\n"),
            Format::Line | Format::Csv => framed_line("", "\n"),
            Format::Json => framed_line("  \"", "\""),
            Format::Rows => writer.rows(grid, gap, None, out),
            Format::Matrix => writer.rows(grid, ",", None, out),
            Format::SimpleSudoku => writer.rows(grid, gap, Some("|"), out),
            Format::Grid => writer.drawing(grid, out),
            Format::SadMan => {
                let givens = board.givens.as_deref();
                let first = self.writer(givens.unwrap_or(grid), board.alphabet)?;
                out.extend(b"[Puzzle]\n");
                first.rows(givens.unwrap_or(grid), gap, None, out);
                if givens.is_some() {
                    out.extend(b"[State]\n");
                    writer.rows(grid, gap, None, out);
                }
            }
        }
        Ok(())
    }

    /// Adds just the cells, on one line with no line end. `own` is the alphabet they came in.
    pub fn write_cells(
        &self,
        grid: &Grid,
        own: Alphabet,
        out: &mut Vec<u8>,
    ) -> Result<(), WriteError> {
        self.writer(grid, own).map(|writer| writer.line(grid, out))
    }

    fn writer(&self, grid: &Grid, own: Alphabet) -> Result<CellWriter, WriteError> {
        let own = if own == Alphabet::Numbers { Alphabet::Letters } else { own };
        let alphabet =
            if grid.size() == Size::Nine { Alphabet::Letters } else { self.symbols.unwrap_or(own) };
        let empty = self.empty.unwrap_or(match self.format {
            Format::Grid => ' ',
            Format::OpenSudoku => '0',
            _ => '.',
        });
        let writer = CellWriter { alphabet, empty: empty as u8 };
        if alphabet == Alphabet::Letters || (grid.clue_count() == 0 && empty != '0') {
            return Ok(writer);
        }
        let spelt = |&value: &u8| {
            Some(alphabet.characters(grid.size())[usize::from(value.checked_sub(1)?)])
        };
        let characters = || grid.values().iter().filter_map(spelt);
        let has_digit = characters().any(|own| (b'1'..=b'9').contains(&own));
        let zeros_seem_empty =
            !grid.values().contains(&0) && characters().filter(|&own| own == b'0').count() > 16;
        match (alphabet, empty) {
            _ if zeros_seem_empty => Err(WriteError::TooManyZeros),
            (Alphabet::Hex, '0') => Err(WriteError::ZeroAsEmpty),
            (Alphabet::Numbers, ' ') if self.format != Format::Grid => {
                Err(WriteError::SpaceAmongNumbers)
            }
            (Alphabet::Hex | Alphabet::Alnum, _) if !has_digit && grid.clue_count() > 0 => {
                Err(WriteError::NoDigit(alphabet))
            }
            _ => Ok(writer),
        }
    }
}

struct CellWriter {
    alphabet: Alphabet,
    empty: u8,
}

impl CellWriter {
    fn is_numbers(&self) -> bool {
        self.alphabet == Alphabet::Numbers
    }

    /// One character, or two for numbers.
    fn cell(&self, grid: &Grid, cell: Cell, out: &mut Vec<u8>) {
        match grid.get(cell) {
            Some(symbol) if self.is_numbers() => {
                out.extend(format!("{:2}", symbol.rank() + 1).bytes())
            }
            None if self.is_numbers() => out.extend([b' ', self.empty]),
            Some(symbol) => out.push(self.alphabet.characters(grid.size())[symbol.rank()]),
            None => out.push(self.empty),
        }
    }

    fn line(&self, grid: &Grid, out: &mut Vec<u8>) {
        if grid.size() == Size::Nine {
            return out.extend(
                grid.values()
                    .iter()
                    .map(|&value| if value == 0 { self.empty } else { b'0' + value }),
            );
        }
        for cell in grid.size().cells() {
            if self.is_numbers() && cell.index(grid.size()) > 0 {
                out.push(b' ');
            }
            self.cell(grid, cell, out);
        }
    }

    /// With a `bar`, blocks are parted by it and bands by a rule.
    fn rows(&self, grid: &Grid, gap: &str, bar: Option<&str>, out: &mut Vec<u8>) {
        let (side, block) = (grid.size().side(), grid.size().block_side());
        for row in 0..side {
            let start = out.len();
            for column in 0..side {
                if column > 0 {
                    out.extend(bar.filter(|_| column % block == 0).unwrap_or(gap).bytes());
                }
                self.cell(grid, Cell::new(row, column), out);
            }
            let width = out.len() - start;
            out.push(b'\n');
            if bar.is_some() && (row + 1) % block == 0 && row + 1 < side {
                out.extend("-".repeat(width).bytes().chain(*b"\n"));
            }
        }
    }

    fn drawing(&self, grid: &Grid, out: &mut Vec<u8>) {
        for (_, pieces) in drawing::lines(grid.size()) {
            for piece in pieces {
                match piece {
                    Segment::Frame(text) => out.extend(text.bytes()),
                    Segment::Cell(cell) => {
                        out.extend((!self.is_numbers()).then_some(b' '));
                        self.cell(grid, cell, out);
                        out.push(b' ');
                    }
                }
            }
            out.push(b'\n');
        }
    }
}
