//! The reasons that rest on there being one solution.

use super::Narrator;
use crate::puzzle::grid::{Cell, SymbolSet};
use crate::puzzle::techniques::{Step, Uniqueness, Variant};
use crate::support::wording::list;

const SWAP: &str = "the two could be swapped for a second solution";

impl Narrator<'_> {
    pub(super) fn unique_loop(
        &self,
        step: &Step,
        cells: &[Cell],
        pair: SymbolSet,
        how: &Uniqueness,
    ) -> String {
        if cells.iter().any(|&cell| self.position.grid.get(cell).is_some()) {
            return self.avoidable(step, cells, pair, how);
        }
        let (cells, both) = (self.cells(cells), self.symbols(pair, "and"));
        let then = match &how.variant {
            Variant::Confined(symbol, house) => format!(
                " One of those two cells is {}, which has no other place in {}; so neither is {}.",
                self.symbol(*symbol),
                self.house(*house),
                self.symbols(pair - (*symbol).into(), "or")
            ),
            &Variant::XWing(symbol) => format!(
                " In their rows and columns, {0} fits only the rectangle; so if one of those two were {0}, both would be.",
                self.symbol(symbol)
            ),
            &Variant::Opposite(symbol) => {
                let (corner, own) = (self.cell(step.eliminations[0].cell), self.symbol(symbol));
                let other = self.symbol(step.eliminations[0].symbol);
                return format!(
                    "If {cells} held only {both}, {SWAP}. The row and the column of {corner} have {own} only in the rectangle. If it were {other}, the corners beside it would be {own}, and the opposite one {other}."
                );
            }
            variant => self.consequence(step, variant),
        };
        format!("If {cells} held only {both}, {SWAP}. {}{then}", self.extras(how))
    }

    fn avoidable(&self, step: &Step, cells: &[Cell], pair: SymbolSet, how: &Uniqueness) -> String {
        let (cells, both, then) =
            (self.cells(cells), self.symbols(pair, "and"), self.consequence(step, &how.variant));
        format!(
            "None of {cells} is given. If they held {both} crosswise, {SWAP}. {}{then}",
            self.extras(how)
        )
    }

    pub(super) fn bug(&self, step: &Step, uniqueness: &Uniqueness) -> String {
        let extras = list(uniqueness.extras.iter().map(|&extra| self.candidate(extra)), "and");
        let danger = "every empty cell would have two candidates, and every candidate two places \
                      in each unit, which allows no solution or two";
        let then = match &uniqueness.variant {
            Variant::Confined(symbol, house) => format!(
                " The other of those two cells is then {}, which has no third place in {}.",
                self.symbol(*symbol),
                self.house(*house)
            ),
            variant => self.consequence(step, variant),
        };
        match step.placement {
            Some(_) => format!("But for {extras}, {danger}."),
            None => format!("But for {extras}, {danger}. {}{then}", self.extras(uniqueness)),
        }
    }

    fn extras(&self, uniqueness: &Uniqueness) -> String {
        let each_cell = uniqueness.extras.chunk_by(|one, next| one.cell == next.cell).map(|own| {
            let symbols = self.symbols(own.iter().map(|extra| extra.symbol).collect(), "or");
            format!("{} is {symbols}", self.cell(own[0].cell))
        });
        format!("Therefore {}.", each_cell.collect::<Vec<_>>().join(", or "))
    }

    fn consequence(&self, step: &Step, variant: &Variant) -> String {
        match variant {
            Variant::OneCell | Variant::Confined(..) | Variant::XWing(_) | Variant::Opposite(_) => {
                String::new()
            }
            Variant::OneSymbol | Variant::OneSymbolAcross => {
                " No cell that sees all of those can hold the same.".to_owned()
            }
            Variant::Naked(set) => {
                let (symbols, cells) =
                    (self.symbols(set.symbols, "and"), self.all_marked(&set.cells));
                let house = self.houses_of_set(set, step);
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
