//! The reasons that rest on there being one solution.

use super::Narrator;
use crate::puzzle::grid::{Cell, SymbolSet};
use crate::puzzle::techniques::{Uniqueness, Variant};
use crate::support::wording::list;

impl Narrator<'_> {
    pub(super) fn unique_loop(&self, cells: &[Cell], pair: SymbolSet, how: &Uniqueness) -> String {
        let (cells, both) = (self.cells(cells), self.symbols(pair, "and"));
        let danger = "the two could be swapped for a second solution";
        let then = match &how.variant {
            Variant::Confined(symbol, house) => format!(
                " One of those two cells is {}, which has no other place in {}; so neither is {}.",
                self.symbol(*symbol),
                self.house(*house),
                self.symbols(pair - (*symbol).into(), "or")
            ),
            variant => self.consequence(variant),
        };
        format!("If {cells} held only {both}, {danger}. {}{then}", self.extras(how))
    }

    pub(super) fn bug(&self, uniqueness: &Uniqueness) -> String {
        let extras = list(uniqueness.extras.iter().map(|&extra| self.candidate(extra)), "and");
        let danger = "every empty cell would have two candidates, and every candidate two places \
                      in each unit, which allows no solution or two";
        let then = match &uniqueness.variant {
            Variant::Confined(symbol, house) => format!(
                " The other of those two cells is then {}, which has no third place in {}.",
                self.symbol(*symbol),
                self.house(*house)
            ),
            variant => self.consequence(variant),
        };
        format!("But for {extras}, {danger}. {}{then}", self.extras(uniqueness))
    }

    fn extras(&self, uniqueness: &Uniqueness) -> String {
        let each_cell = uniqueness.extras.chunk_by(|one, next| one.cell == next.cell).map(|own| {
            let symbols = self.symbols(own.iter().map(|extra| extra.symbol).collect(), "or");
            format!("{} is {symbols}", self.cell(own[0].cell))
        });
        format!("Therefore {}.", each_cell.collect::<Vec<_>>().join(", or "))
    }

    fn consequence(&self, variant: &Variant) -> String {
        match variant {
            Variant::OneCell | Variant::Confined(..) => String::new(),
            Variant::OneSymbol => " No cell that sees all of those can hold the same.".to_owned(),
            Variant::Naked(set) => {
                let ((house, symbols), cells) = (self.set(set), self.all_marked(&set.cells));
                format!(" Together with {cells}, that uses up {symbols} in {house}.")
            }
            Variant::Hidden(set) => format!(
                " In {}, {} then have room in at most one of those two cells, and otherwise only in {}, which they must fill.",
                self.house(set.house),
                self.symbols(set.symbols, "and"),
                self.cells(&set.cells)
            ),
        }
    }
}
