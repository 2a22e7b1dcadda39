//! The reasons that rest on there being one solution.

use super::Narrator;
use crate::puzzle::grid::{Cell, SymbolSet};
use crate::puzzle::techniques::{Escape, Way};
use crate::support::wording::list;

impl Narrator<'_> {
    pub(super) fn unique_loop(&self, cells: &[Cell], pair: SymbolSet, escape: &Escape) -> String {
        let danger = format!(
            "If {} held only {}, the two could be swapped for a second solution.",
            self.cells(cells),
            self.symbols(pair, "and")
        );
        let then = match &escape.way {
            Way::Confined(symbol, house) => format!(
                " One of those two cells is {}, which has no other place in {}; so neither is {}.",
                self.symbol(*symbol),
                self.house(*house),
                self.symbols(pair - (*symbol).into(), "or")
            ),
            way => self.way(way),
        };
        format!("{danger} {}{then}", self.extras(escape))
    }

    pub(super) fn grave(&self, escape: &Escape) -> String {
        let danger = format!(
            "But for {}, every empty cell would have two candidates, and every candidate two places \
             in each unit, which allows no solution or two.",
            list(escape.extras.iter().map(|&extra| self.candidate(extra)), "and")
        );
        let then = match &escape.way {
            Way::Confined(symbol, house) => format!(
                " The other of those two cells is then {}, which has no third place in {}.",
                self.symbol(*symbol),
                self.house(*house)
            ),
            way => self.way(way),
        };
        format!("{danger} {}{then}", self.extras(escape))
    }

    fn extras(&self, escape: &Escape) -> String {
        let each_cell = escape.extras.chunk_by(|one, next| one.cell == next.cell).map(|extras| {
            format!(
                "{} is {}",
                self.cell(extras[0].cell),
                self.symbols(extras.iter().map(|extra| extra.symbol).collect(), "or")
            )
        });
        format!("Therefore {}.", each_cell.collect::<Vec<_>>().join(", or "))
    }

    fn way(&self, way: &Way) -> String {
        match way {
            Way::OneCell | Way::Confined(..) => String::new(),
            Way::OneSymbol => " No cell that sees all of those can hold the same.".to_owned(),
            Way::Naked(set) => format!(
                " Together with {}, that uses up {} in {}.",
                self.all_marked(&set.cells),
                self.symbols(set.symbols, "and"),
                self.house(set.house)
            ),
            Way::Hidden(set) => format!(
                " In {}, {} then have room in at most one of those two cells, and otherwise only in {}, which they must fill.",
                self.house(set.house),
                self.symbols(set.symbols, "and"),
                self.cells(&set.cells)
            ),
        }
    }
}
