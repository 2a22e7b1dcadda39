//! The options that several commands have, and the subcommands too.

use std::io::{self, Read};
use std::path::Path;

use super::arguments::arguments;
use super::words::{BlockShape, FileName, size_of};
use crate::formats::Target;
use crate::formats::pages::{Booklet, FontFile, Medium, Paper, PerPage};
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
    /// for pages, how many puzzles go on one
    per_page: Option<PerPage> = "--per-page N",
    /// for pages, their size
    paper: Option<Paper> = "--paper SIZE",
    /// for pages, a heading
    title: Option<Argument> = "--title TEXT",
    /// for pages, a TrueType or OpenType font to set them in
    font: Option<FileName> = "--font FILE",
    /// for a PDF, add answer pages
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
        self.per_page.is_some()
            || self.paper.is_some()
            || self.title.is_some()
            || self.font.is_some()
            || self.solutions
    }

    pub fn booklet(&self, medium: Medium, symbols: &Symbols) -> Result<Booklet, Fault> {
        let in_numbers = symbols.symbols == Some(Alphabet::Numbers);
        let (per_page, paper) = (self.per_page, self.paper.unwrap_or_default());
        let title = self.title.as_ref().map(|title| title.value.to_string());
        let font = self.font.as_ref().map(font_in).transpose()?;
        Ok(Booklet { medium, per_page, paper, title, font, solutions: self.solutions, in_numbers })
    }
}

fn font_in(file: &FileName) -> Result<FontFile, Fault> {
    const MOST_BYTES: u64 = 1 << 28;
    let read = |path: &Path| -> io::Result<_> {
        let mut bytes = Vec::new();
        // A device might never end.
        if path.metadata()?.is_file() {
            std::fs::File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        }
        Ok(FontFile::new(bytes))
    };
    let (name, span) = (file.value.display().to_string(), file.word.span);
    read(&file.value).map_err(|error| Fault::io(span, "read", &name, &error))?.ok_or_else(|| {
        Fault::new(span, format!("{name} is no TrueType or OpenType font that can be embedded"))
    })
}
