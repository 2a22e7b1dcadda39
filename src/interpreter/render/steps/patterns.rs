//! The reasons for singles, intersections, sets, fish, wings and aligned exclusion.

use super::Narrator;
use crate::puzzle::grid::{Cell, HouseKind, Symbol, SymbolSet};
use crate::puzzle::techniques::aligned::{choices, repeats};
use crate::puzzle::techniques::{Pattern, Step};
use crate::support::wording::list;

impl Narrator<'_> {
    /// One line, or for longer arguments several, with their indentation.
    pub(super) fn reason(&self, step: &Step) -> Vec<String> {
        let placed = list(step.placement.map(|placement| self.symbol(placement.symbol)), "");
        let at = list(step.placement.map(|placement| self.cell(placement.cell)), "");
        vec![match &step.pattern {
            Pattern::LastCell(house) => format!(
                "Only one cell of {} is empty, and only {placed} is missing.",
                self.house(*house)
            ),
            Pattern::HiddenSingle(house) => {
                format!("In {}, {placed} has only one place left.", self.house(*house))
            }
            Pattern::NakedSingle => format!("Every candidate of {at} but {placed} is ruled out."),
            Pattern::Locked { symbol, source, target, revealed } => {
                let holders: Vec<Cell> = self.position.holders(*source, *symbol).collect();
                let (holders, symbol) =
                    (list(holders.iter().map(|&cell| self.cell(cell)), "or"), self.symbol(*symbol));
                let (source, target) = (self.house(*source), self.house(*target));
                let then = revealed
                    .map(|house| format!(" That leaves it one place in {}.", self.house(house)));
                format!(
                    "In {source}, {symbol} must go to {holders}, so it is nowhere else in {target}.{}",
                    then.unwrap_or_default()
                )
            }
            Pattern::NakedSet(set) => format!(
                "In {}, {} have only {} between them, and use them all.",
                self.house(set.house),
                self.all_marked(&set.cells),
                self.symbols(set.symbols, "and")
            ),
            Pattern::HiddenSet(set) => format!(
                "In {}, {} fit only {}, and fill those cells.{}",
                self.house(set.house),
                self.symbols(set.symbols, "and"),
                self.cells(&set.cells),
                if step.placement.is_some() {
                    format!(" That leaves {placed} one place there.")
                } else {
                    String::new()
                }
            ),
            Pattern::Fish { symbol, bases, covers } => format!(
                "In {bases}, {symbol} fits only {covers}. That uses up the {symbol} of {count} of those {kind}.",
                bases = self.lines(bases),
                covers = self.lines(covers),
                count = ["both", "all three", "all four"][bases.len() - 2],
                kind = if covers[0].kind() == HouseKind::Row { "rows" } else { "columns" },
                symbol = self.symbol(*symbol)
            ),
            Pattern::Wing { pivot, wings, symbol } => self.wing(*pivot, *wings, *symbol),
            Pattern::Loop { cells, pair, uniqueness } => self.unique_loop(cells, *pair, uniqueness),
            Pattern::Bug(uniqueness) => self.bug(uniqueness),
            Pattern::Aligned { base, excluders } => return self.aligned(step, base, excluders),
            Pattern::Chain(proof) => return self.proof(proof),
        }]
    }

    fn wing(&self, pivot: Cell, wings: [Cell; 2], symbol: Symbol) -> String {
        let (own, shared) = (self.position.marks(pivot), self.symbol(symbol));
        let case = |wing: Cell| {
            let other = self.symbols(self.position.marks(wing) - symbol.into(), "or");
            format!("if it is {other}, {} is {shared}", self.marked(wing))
        };
        let (itself, all) = if own.contains(symbol) {
            (format!("; or it is {shared} itself"), "all three")
        } else {
            (String::new(), "both")
        };
        format!(
            "{} sees {}: {}; {}{itself}. No cell that sees {all} can be {shared}.",
            self.marked(pivot),
            self.cells(&wings),
            case(wings[0]),
            case(wings[1])
        )
    }

    fn aligned(&self, step: &Step, base: &[Cell], excluders: &[Cell]) -> Vec<String> {
        let mut lines =
            vec![format!("{} are seen by {}.", self.all_marked(base), self.all_marked(excluders))];
        for removed in &step.eliminations {
            let (supposed, cells) = (self.candidate(*removed), self.cells(base));
            lines.push(format!("With {supposed}, every way to fill {cells} fails:"));
            let has_it = |choice: &Vec<Symbol>| {
                base.iter().zip(choice).any(|own| own == (&removed.cell, &removed.symbol))
            };
            for choice in choices(self.position, base).into_iter().filter(has_it) {
                let chosen: SymbolSet = choice.iter().copied().collect();
                let emptied =
                    excluders.iter().find(|&&cell| (self.position.marks(cell) - chosen).is_empty());
                let why = match emptied.filter(|_| !repeats(self.position, base, &choice)) {
                    Some(&cell) => format!("leaves nothing for {}", self.marked(cell)),
                    None => "repeats a symbol in cells that see each other".to_owned(),
                };
                let symbols: Vec<String> =
                    choice.iter().map(|&symbol| self.symbol(symbol).to_string()).collect();
                lines.push(format!("  {} {why}.", symbols.join(", ")));
            }
        }
        lines
    }
}
