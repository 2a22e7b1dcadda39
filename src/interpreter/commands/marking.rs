//! What `eliminate`, `restore` and `mark` share.

use super::words::symbols_of;
use crate::interpreter::session::{Outcome, Shell};
use crate::interpreter::syntax::Fault;
use crate::interpreter::values::{Argument, CellIndices};
use crate::puzzle::grid::{Cell, SymbolSet};
use crate::support::wording::list;

/// An empty cell, and the symbols that were named after it.
pub struct Marking {
    pub cell: Cell,
    symbols: Option<SymbolSet>,
    /// What the cell has lost so far.
    pub removed: SymbolSet,
}

impl Marking {
    /// A cell is one word or two, and so only the words themselves show where the symbols begin.
    pub fn read(shell: &Shell<'_>, words: &[Argument]) -> Result<Marking, Fault> {
        let is_whole = words.len() == 1 || CellIndices::from_arguments(&words[..1]).is_ok();
        let (at, rest) = words.split_at(if is_whole { 1 } else { 2 });
        let (cell, grid) =
            (shell.scope().cell(&CellIndices::from_arguments(at)?)?, &shell.game().grid);
        let mut symbols = None;
        for word in rest {
            symbols = Some(symbols.unwrap_or(SymbolSet::EMPTY) | symbols_of(word, grid.size())?);
        }
        if grid.get(cell).is_some() {
            let cell = shell.notation().cell(cell);
            return Err(Fault::of_call(format!("{cell} is filled, and so has no candidates")));
        }
        Ok(Marking { cell, symbols, removed: grid.removed(cell) })
    }

    pub fn symbols(&self) -> Result<SymbolSet, Fault> {
        self.symbols.ok_or_else(|| {
            Fault::of_call("the symbols are missing")
                .help("write them after the cell, as in `r4c5 127`")
        })
    }

    /// Makes `removed` all that the cell has lost, and warns of `wanted` symbols that it still lacks.
    pub fn apply(&self, shell: &mut Shell<'_>, removed: SymbolSet, wanted: SymbolSet) -> Outcome {
        let fixed = shell.session.is_playing().then(|| shell.game().givens.removed(self.cell));
        shell.session.history.mark(self.cell, removed | fixed.unwrap_or_default());
        let (left, size) = (shell.scope().position().marks(self.cell), shell.game().grid.size());
        let spelt = |symbols: SymbolSet, word| list(symbols.map(|own| own.to_char(size)), word);
        let cell = shell.notation().cell(self.cell);
        if !(wanted - left).is_empty() {
            let lacking = spelt(wanted - left, "or");
            shell.warn(&format!(
                "{cell} cannot be {lacking}, which the rest of the grid rules out"
            ))?;
        }
        shell.note(&match left.is_empty() {
            true => format!("{cell} has no candidate left"),
            false => format!("{cell} can be {}", spelt(left, "or")),
        })
    }
}
