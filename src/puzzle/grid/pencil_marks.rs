//! Pencil marks, kept as the candidates that were removed. They bind a cell only while it is empty.

use std::sync::Arc;

use super::{Candidate, Cell, Grid, SymbolSet, Values};

impl Grid {
    #[inline]
    fn removed_by_cell(&self) -> &[SymbolSet] {
        match &self.0 {
            Values::Other { removed: Some(removed), .. } => removed,
            _ => &[],
        }
    }

    #[inline]
    pub(crate) fn has_marks(&self) -> bool {
        !self.removed_by_cell().is_empty()
    }

    #[inline]
    pub(crate) fn removed(&self, cell: Cell) -> SymbolSet {
        self.removed_by_cell().get(cell.index(self.size())).copied().unwrap_or_default()
    }

    /// All removed candidates, also of filled cells, in reading order.
    pub(crate) fn eliminations(&self) -> impl Iterator<Item = Candidate> {
        self.size().cells().zip(self.removed_by_cell()).flat_map(|(cell, own)| own.at(cell))
    }

    /// Whether a removal makes a difference now.
    #[inline]
    pub(crate) fn shows_marks(&self) -> bool {
        let shows = |own: Candidate| self.unblocked(own.cell).contains(own.symbol);
        self.has_marks() && self.eliminations().any(shows)
    }

    /// The symbols that the houses of an empty cell lack.
    pub(crate) fn unblocked(&self, cell: Cell) -> SymbolSet {
        if self.get(cell).is_some() {
            return SymbolSet::EMPTY;
        }
        let held = self.geometry().ordered_peers(cell).filter_map(|peer| self.get(peer));
        self.size().symbols() - held.collect()
    }

    /// The same grid, with each cell's removed candidates as `removed` gives them.
    pub(crate) fn with_removed(&self, removed: impl Fn(Cell) -> SymbolSet) -> Grid {
        self.with_marks(self.size().cells().map(removed).collect())
    }

    pub(crate) fn unmarked(&self) -> Grid {
        self.with_extras(self.extras().0, None)
    }

    pub(crate) fn eliminating(&self, candidates: &[Candidate]) -> Grid {
        self.marking(candidates, |removed, own| removed | own)
    }

    pub(crate) fn restoring(&self, candidates: &[Candidate]) -> Grid {
        self.marking(candidates, |removed, own| removed - own)
    }

    fn marking(&self, all: &[Candidate], change: fn(SymbolSet, SymbolSet) -> SymbolSet) -> Grid {
        if all.is_empty() {
            return self.clone();
        }
        let mut removed = Vec::from_iter(self.size().cells().map(|cell| self.removed(cell)));
        for Candidate { cell, symbol } in all {
            let own = &mut removed[cell.index(self.size())];
            *own = change(*own, (*symbol).into());
        }
        self.with_marks(removed.into())
    }

    fn with_marks(&self, removed: Arc<[SymbolSet]>) -> Grid {
        let has_any = removed.iter().any(|own| !own.is_empty());
        self.with_extras(self.extras().0, has_any.then_some(removed))
    }
}
