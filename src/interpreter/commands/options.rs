//! The options that several commands have, and the subcommands too.

use super::arguments::arguments;
use super::page_options::PageOptions;
use super::words::{BlockShape, size_of};
use crate::formats::Target;
use crate::formats::pages::{Booklet, Medium};
use crate::formats::text::{Alphabet, Column, Format, ReadOptions, Style};
use crate::interpreter::session::Shell;
use crate::interpreter::syntax::Fault;
use crate::interpreter::values::Argument;
use crate::puzzle::grid::{Notation, Size};

arguments!(CellNaming {
    /// name cells as (3, 4) or as r4c5
    notation: Option<Notation> = "--notation NAME",
});

arguments!(BoardSize {
    /// the side of the boards, from 4 to 25
    size: Option<Size> = "--size N",
    /// the rows and columns of a block, such as 3x2
    block: Option<BlockShape> = "--block RxC",
});

arguments!(BoardReading {
    size: BoardSize,
    /// leave out a saved game's entries, and pencil marks
    givens: bool = "--givens",
    /// the symbols that a board above 9x9 comes in
    symbols: Option<Alphabet> = "--from-symbols NAME",
});

arguments!(FileReading {
    board: BoardReading,
    /// the layout, instead of a guess (with `line`, every line is a record)
    from: Option<Format> = "--from FORMAT",
    /// the column or JSON key that holds the boards; numbers count from 1
    column: Option<Column> = "--column NAME|N",
});

arguments!(EmptyMark {
    /// the mark for empty
    empty: Option<char> = "--empty CHAR",
});

arguments!(Symbols {
    /// the symbols to write a board above 9x9 in
    symbols: Option<Alphabet> = "--symbols NAME",
});

arguments!(Writing {
    /// the layout to write
    to: Option<Target> = "--to FORMAT",
    mark: EmptyMark,
    pages: PageOptions,
    /// add answer pages to a PDF, or a `solution` to each record
    solutions: bool = "--solutions",
});

#[expect(clippy::derivable_impls, reason = "the struct is declared by a macro")]
impl Default for CellNaming {
    fn default() -> CellNaming {
        CellNaming { notation: None }
    }
}

impl CellNaming {
    pub fn or_usual(&self, shell: &Shell<'_>) -> Notation {
        self.notation.unwrap_or(shell.notation())
    }
}

impl BoardSize {
    pub fn options(&self) -> Result<ReadOptions, Fault> {
        Ok(ReadOptions { size: size_of(self.size, self.block.as_ref())?, ..ReadOptions::default() })
    }
}

impl BoardReading {
    pub fn options(&self) -> Result<ReadOptions, Fault> {
        Ok(ReadOptions { symbols: self.symbols, givens: self.givens, ..self.size.options()? })
    }
}

impl FileReading {
    pub fn options(&self) -> Result<ReadOptions, Fault> {
        Ok(ReadOptions { from: self.from, column: self.column.clone(), ..self.board.options()? })
    }
}

impl Symbols {
    pub fn style(&self, format: Format, mark: &EmptyMark) -> Style {
        Style { format, empty: mark.empty, symbols: self.symbols, first_size: None }
    }
}

impl Writing {
    pub fn has_page_options(&self) -> bool {
        self.pages.has_any()
    }

    pub fn booklet(&self, medium: Medium, symbols: &Symbols) -> Result<Booklet, Fault> {
        self.pages.booklet(medium, self.solutions, symbols.symbols == Some(Alphabet::Numbers))
    }
}
