//! Writing boards. Whatever is written reads back as the same boards, or is refused.

use super::cells::CellWriter;
use super::layout::{Layout, OtherEmpty};
use super::marks::EMPTY_MARKS;
use super::variants::ruled;
use super::{Alphabet, Board, Content, Field, Format, WriteError, removals};
use crate::puzzle::grid::{Grid, Size};
use crate::support::wording::quote;

/// The grid as one line that reads back, with its rules and its marks.
pub fn line_of(grid: &Grid) -> String {
    if grid.is_classic_nine() {
        return grid.to_line();
    }
    let line = grid.to_line() + &ruled::suffix(grid, false);
    if grid.shows_marks() { line + "; removed " + &removals::by_row(grid).join(" ") } else { line }
}

type Written = Result<(), WriteError>;

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub format: Format,
    /// The mark for empty, if not the format's own.
    pub empty: Option<char>,
    /// The symbols of large boards, if not those that each came in.
    pub symbols: Option<Alphabet>,
    /// That of the first board in the file, if it has one already.
    pub first_size: Option<Size>,
}

impl Style {
    /// Whether the reader would know the mark for empty in this format.
    pub fn check(&self) -> Written {
        let &Layout { name, empty: mark, ref other_empty, .. } = self.format.layout();
        match (self.empty.filter(|&own| own != mark), other_empty) {
            (None, _) | (Some(' '), OtherEmpty::VisibleOrSpace) => Ok(()),
            (_, &OtherEmpty::RefusedBy(program)) => Err(WriteError::FixedEmpty { program, mark }),
            (_, OtherEmpty::Unwritten) => Err(WriteError::NoMark { format: name }),
            (Some(' '), _) => Err(WriteError::SpaceAsEmpty { format: name }),
            (Some(own), _) if EMPTY_MARKS.contains(&own) => Ok(()),
            (Some(own), _) => Err(WriteError::UnknownEmpty(own)),
        }
    }

    /// What stands before the first board.
    pub fn opening(&self) -> &'static str {
        self.format.layout().opening
    }

    /// The same, where boards come with fields of these names.
    pub fn opening_over(&self, names: &[String]) -> Vec<u8> {
        let mut opening = Vec::new();
        match self.format.layout() {
            Layout { has_header: true, write_fields: Some(write), .. } => {
                let field = |name: &String| Field {
                    name: name.clone(),
                    content: Content::Text(name.clone()),
                };
                write(&Vec::from_iter(names.iter().map(field)), &mut opening);
            }
            layout => opening.extend(layout.opening.bytes()),
        }
        opening
    }

    /// Whether fields keep their names in it.
    pub fn holds_fields(&self) -> bool {
        matches!(self.format, Format::Csv | Format::Json)
    }

    pub fn holds_solutions(&self) -> bool {
        self.format.layout().write_fields.is_some()
    }

    /// Adds a board's field and others. Under a header, they go to the columns of these `names`.
    pub fn write_fields(
        &self,
        mut fields: Vec<Field>,
        names: Option<&[String]>,
        out: &mut Vec<u8>,
    ) -> Written {
        let layout = self.format.layout();
        if let Some(names) = names.filter(|_| layout.has_header) {
            let column = |name: &String| match fields.iter().position(|own| own.name == *name) {
                Some(place) => fields.remove(place),
                None => Field { name: name.clone(), content: Content::Text(String::new()) },
            };
            let columns = names.iter().map(column).collect();
            let others = std::mem::replace(&mut fields, columns);
            if let Some(other) = others.iter().find(|own| !own.content.text().is_empty()) {
                return Err(WriteError::NoColumn(quote(&other.name)));
            }
        }
        layout.write_fields.into_iter().for_each(|write| write(&fields, out));
        Ok(())
    }

    /// What stands between two boards.
    #[inline]
    pub fn joint(&self) -> &'static str {
        self.format.layout().separator
    }

    /// What stands after the last board.
    pub fn closing(&self) -> &'static str {
        self.format.layout().closing
    }

    /// A file of just this board.
    pub fn document(&self, board: &Board) -> Result<String, WriteError> {
        self.check()?;
        let mut bytes = Vec::new();
        self.write(board, &mut bytes)?;
        Ok([self.opening(), &String::from_utf8_lossy(&bytes), self.closing()].concat())
    }

    /// Adds a board to `out`, or nothing if the format cannot hold it.
    pub fn write(&self, board: &Board, out: &mut Vec<u8>) -> Written {
        let (layout, cells) = (self.format.layout(), self.cells(&board.grid, board.alphabet)?);
        let (format, grid) = (layout.name, &board.grid);
        if !layout.holds_rules && !grid.is_plain() {
            let what = if grid.rules().is_empty() { "blocks of another shape" } else { "rules" };
            return Err(WriteError::NoRoom { format, what });
        }
        if layout.is_drawn
            && grid.size().side() > 9
            && self.symbols.is_some_and(|own| own != cells.alphabet)
        {
            return Err(WriteError::OnlyLetters { format });
        }
        if let Some(first) = self.first_size.filter(|_| cells.states_size && layout.is_drawn) {
            return Err(WriteError::MixedSizes { format, size: grid.size(), first });
        }
        (layout.check)(&cells, board).map(|()| (layout.write)(&cells, board, out))
    }

    /// The cells in a frame with the borders of their blocks or regions. It need not read back.
    pub fn drawing(&self, grid: &Grid) -> Result<String, WriteError> {
        let (style, mut bytes) = (Style { format: Format::Grid, ..*self }, Vec::new());
        let cells = style.check().and_then(|()| style.cells(grid, Alphabet::Letters))?;
        (style.format.layout().write)(&cells, &grid.clone().into(), &mut bytes);
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Adds just the cells, on one line with no line end. `own` is the alphabet they came in.
    #[inline]
    pub fn write_cells(&self, grid: &Grid, own: Alphabet, out: &mut Vec<u8>) -> Written {
        self.cells(grid, own).map(|cells| cells.line(grid, out))
    }

    /// The same, with the rules after them.
    pub fn write_puzzle(&self, grid: &Grid, own: Alphabet, out: &mut Vec<u8>) -> Written {
        self.cells(grid, own).map(|cells| cells.between("", grid, "", out))
    }

    #[inline]
    fn cells(&self, grid: &Grid, own: Alphabet) -> Result<CellWriter, WriteError> {
        let own = if own == Alphabet::Numbers { Alphabet::Letters } else { own };
        let size = grid.size();
        let alphabet = if size.side() <= 9
            || matches!(self.format.layout().other_empty, OtherEmpty::Unwritten)
        {
            Alphabet::Letters
        } else {
            self.symbols.unwrap_or(own)
        };
        let usual = self.format.layout().empty;
        // Only a frame around each cell lets a layout leave cells blank by default.
        let (empty, is_framed) = (self.empty.unwrap_or(usual) as u8, usual == ' ');
        let is_other = |first: Size| first.side() != size.side();
        let states_size = !size.is_of_exercises() && self.first_size.is_some_and(is_other);
        let cells = CellWriter { alphabet, empty, is_framed, states_size };
        if size == Size::NINE { Ok(cells) } else { cells.check(grid).map(|()| cells) }
    }
}
