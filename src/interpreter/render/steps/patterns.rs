//! The reasons for singles, intersections, sets, fish, wings and aligned exclusion.

use super::Narrator;
use crate::puzzle::grid::{Cell, CellSet, HouseKind, Symbol, SymbolSet};
use crate::puzzle::techniques::aligned::{choices, repeats};
use crate::puzzle::techniques::{Pattern, Set, Step};
use crate::support::wording::list;

impl Narrator<'_> {
    /// One line, or for longer arguments several, with their indentation.
    pub(super) fn reason(&self, step: &Step) -> Vec<String> {
        let (at, placed) = self.placement(step);
        vec![match &step.pattern {
            Pattern::LastCell(house) => {
                let house = self.house(*house);
                format!("Only one cell of {house} is empty, and only {placed} is missing.")
            }
            Pattern::HiddenSingle(house) => {
                format!("In {}, {placed} has only one place left.", self.house(*house))
            }
            Pattern::NakedSingle => format!("Every candidate of {at} but {placed} is ruled out."),
            &Pattern::Locked { symbol, source, target, revealed } => {
                let (places, target) = (self.must_go(source, symbol), self.house(target));
                let then = |house| format!(" That leaves it one place in {}.", self.house(house));
                let then = revealed.map(then).unwrap_or_default();
                format!("{places}, so it is nowhere else in {target}.{then}")
            }
            Pattern::NakedSet(set) => {
                let (symbols, cells) =
                    (self.symbols(set.symbols, "and"), self.all_marked(&set.cells));
                let house = self.houses_of_set(set, step);
                format!("In {house}, {cells} have only {symbols} between them, and use them all.")
            }
            Pattern::HiddenSet(set) => {
                let ((house, symbols), cells) = (self.set(set), self.cells(&set.cells));
                let then = format!(" That leaves {placed} one place there.");
                let then = if step.placement.is_some() { &then } else { "" };
                format!("In {house}, {symbols} fit only {cells}, and fill those cells.{then}")
            }
            Pattern::Fish { symbol, bases, covers } => format!(
                "In {bases}, {symbol} fits only {covers}. That uses up the {symbol} of {count} of those {kind}.",
                bases = self.lines(bases),
                covers = self.lines(covers),
                count = ["both", "all three", "all four"][bases.len() - 2],
                kind = if covers[0].kind() == HouseKind::Row { "rows" } else { "columns" },
                symbol = self.symbol(*symbol)
            ),
            Pattern::FinnedFish { symbol, bases, covers, fins } => format!(
                "In {bases}, {symbol} fits only {covers}, and the {noun} {fins}. Either a fin is {symbol}, or the fish uses up the {symbol} of {covers}. A cell of those that sees {all} loses it both ways.",
                bases = self.lines(bases),
                covers = self.lines(covers),
                noun = if fins.len() == 1 { "fin" } else { "fins" },
                all = if fins.len() == 1 { "the fin" } else { "every fin" },
                fins = self.cells(fins),
                symbol = self.symbol(*symbol)
            ),
            Pattern::SueDeCoq(sets) => self.sue_de_coq(sets),
            Pattern::Colouring(symbols, colouring) => return self.colouring(*symbols, colouring),
            Pattern::Alternating(chain) => return self.alternating(chain),
            Pattern::Blossom { stem, petals } => return self.blossom(*stem, petals),
            Pattern::Wing { pivot, wings, symbol } => self.wing(*pivot, *wings, *symbol),
            Pattern::Loop { cells, pair, uniqueness } => {
                self.unique_loop(step, cells, *pair, uniqueness)
            }
            Pattern::Bug(uniqueness) => self.bug(step, uniqueness),
            Pattern::Aligned { base, excluders } => return self.aligned(step, base, excluders),
            Pattern::Chain(proof) => return self.proof(proof),
            Pattern::Group(group, finding) => return self.group(step, group, finding),
            Pattern::Crowded { symbol, house, rules } => self.crowded(step, *symbol, *house, rules),
        }]
    }

    /// The set's house, and a second one if the step removes from that too.
    pub(super) fn houses_of_set(&self, set: &Set, step: &Step) -> String {
        let geometry = &self.position.geometry;
        let beyond = step.eliminations.iter().filter(|own| !geometry.has(set.house, own.cell));
        let mut others = beyond.flat_map(|own| geometry.all_houses_of(own.cell));
        let other = others.find(|&own| set.cells.iter().all(|&cell| geometry.has(own, cell)));
        list([set.house].into_iter().chain(other).map(|house| self.house(house)), "and")
    }

    fn sue_de_coq(&self, [line, block]: &[Set; 2]) -> String {
        let cells =
            Vec::from_iter(CellSet::from_iter(line.cells.iter().chain(&block.cells).copied()));
        let [(in_line, of_line), (in_block, of_block)] = [line, block].map(|set| self.set(set));
        format!(
            "The {} cells {} are filled only if those in {in_line} use each of {of_line}, and those in {in_block} each of {of_block}.",
            cells.len(),
            self.all_marked(&cells)
        )
    }

    fn wing(&self, pivot: Cell, wings: [Cell; 2], symbol: Symbol) -> String {
        let (own, shared) = (self.position.marks(pivot), self.symbol(symbol));
        let case = |wing: Cell| {
            let other = self.symbols(self.position.marks(wing) - symbol.into(), "or");
            format!("if it is {other}, {} is {shared}", self.marked(wing))
        };
        let (itself, all) = match own.contains(symbol) {
            true => (format!("; or it is {shared} itself"), "all three"),
            false => (String::new(), "both"),
        };
        let (pivot, seen, [one, other]) = (self.marked(pivot), self.cells(&wings), wings.map(case));
        format!(
            "{pivot} sees {seen}: {one}; {other}{itself}. No cell that sees {all} can be {shared}."
        )
    }

    fn aligned(&self, step: &Step, base: &[Cell], excluders: &[Cell]) -> Vec<String> {
        let (position, cells, marked) = (self.position, self.cells(base), self.all_marked(base));
        let mut lines = vec![format!("{marked} are seen by {}.", self.all_marked(excluders))];
        for removed in &step.eliminations {
            let supposed = self.candidate(*removed);
            lines.push(format!("With {supposed}, every way to fill {cells} fails:"));
            let has_it = |choice: &Vec<Symbol>| {
                base.iter().zip(choice).any(|own| own == (&removed.cell, &removed.symbol))
            };
            for choice in choices(position, base).into_iter().filter(has_it) {
                let chosen: SymbolSet = choice.iter().copied().collect();
                let emptied =
                    excluders.iter().find(|&&at| (position.marks(at) - chosen).is_empty());
                let why = match emptied.filter(|_| !repeats(position, base, &choice)) {
                    Some(&cell) => format!("leaves nothing for {}", self.marked(cell)),
                    None => "repeats a symbol in cells that see each other".to_owned(),
                };
                let symbols = Vec::from_iter(choice.iter().map(|&s| self.symbol(s).to_string()));
                lines.push(format!("  {} {why}.", symbols.join(", ")));
            }
        }
        lines
    }
}
