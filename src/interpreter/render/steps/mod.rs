//! Steps in words: where to look, why it holds, and what follows.

mod alternating;
mod chains;
mod eureka;
mod groups;
mod patterns;
mod rules;
mod uniqueness;

use super::layout::wrap;
use super::{Markup, Role};
use crate::puzzle::grid::{Candidate, Cell, House, HouseKind, Notation, Symbol, SymbolSet};
use crate::puzzle::techniques::{Link, Pattern, Position, Set, Step, Within};
use crate::support::wording::list;

/// Names things as the reader does, in the position before a step.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub position: &'a Position,
    pub notation: Notation,
}

impl Narrator<'_> {
    /// The technique and the whole reason. `number` is the step's place in a list.
    pub fn step(&self, step: &Step, number: Option<usize>, width: Option<usize>) -> Markup {
        let lead = number.map(|number| format!("{number}. ")).unwrap_or_default();
        match self.is_told_in_eureka(step) {
            true => self.line(&(lead + &heading(step)), &self.eureka(step)),
            false => self.in_words(lead + &heading(step), self.reason(step), step, width),
        }
    }

    /// The same, with a chain in words too.
    pub fn in_full(&self, step: &Step, width: Option<usize>) -> Markup {
        let notation = self.is_told_in_eureka(step).then(|| self.eureka(step));
        self.in_words(
            heading(step),
            notation.into_iter().chain(self.reason(step)).collect(),
            step,
            width,
        )
    }

    /// The same with no heading, in paragraphs. A chain's notation has spaces to break at.
    pub fn paragraphs(&self, step: &Step) -> Vec<String> {
        let notation = self.is_told_in_eureka(step).then(|| self.eureka(step).replace('-', " - "));
        match &Vec::from_iter(notation.into_iter().chain(self.reason(step)))[..] {
            [reason] => vec![format!("{reason} {}", self.conclusion(step))],
            lines => [lines, &[self.conclusion(step)]].concat(),
        }
    }

    fn line(&self, heading: &str, text: &str) -> Markup {
        let mut markup = Markup::of(Role::Strong, heading);
        markup.plain(&format!(" {text}"));
        markup
    }

    fn in_words(
        &self,
        heading: String,
        mut lines: Vec<String>,
        step: &Step,
        width: Option<usize>,
    ) -> Markup {
        let conclusion = self.conclusion(step);
        let mut markup = Markup::of(Role::Strong, &heading);
        if let [reason] = &lines[..] {
            // Wrapped behind a stand-in of the heading's length, which is then cut off.
            let text = format!("{} {reason} {conclusion}", "_".repeat(heading.len()));
            let narrower = width.map(|width| width.saturating_sub(2));
            let wrapped = wrap(&text, "", narrower).replace('\n', "\n  ");
            markup.plain(&wrapped[heading.len()..]);
            return markup;
        }
        lines.push(conclusion);
        for line in lines {
            let text = line.trim_start();
            markup.new_line().plain(&wrap(text, &" ".repeat(2 + line.len() - text.len()), width));
        }
        markup
    }

    /// The first stage of a hint, which names no symbol.
    pub fn where_to_look(&self, step: &Step) -> String {
        let place = match &step.pattern {
            Pattern::LastCell(house) | Pattern::HiddenSingle(house) => self.house(*house),
            Pattern::NakedSingle => format!("the cell {}", self.placement(step).0),
            Pattern::Locked { source, target, .. } => {
                format!("where {} meets {}", self.house(*source), self.house(*target))
            }
            Pattern::NakedSet(set) | Pattern::HiddenSet(set) => self.house(set.house),
            Pattern::Fish { bases, .. } | Pattern::FinnedFish { bases, .. } => self.lines(bases),
            Pattern::SueDeCoq(sets) => {
                format!("where {} meets {}", self.house(sets[1].house), self.house(sets[0].house))
            }
            Pattern::Colouring(_, own) => {
                let first = own.colours().chunks(2).filter_map(|own| (own[0] | own[1]).next());
                format!("the cells that are linked to {}", self.cells(&Vec::from_iter(first)))
            }
            Pattern::Alternating(chain) => {
                let ends = [0, chain.links.len() - 1].map(|own| match chain.links[own].within {
                    Within::House(house) => self.house(house),
                    Within::Cells(cells) => self.cells(&Vec::from_iter(cells)),
                });
                format!("what links {} with {}", ends[0], ends[1])
            }
            Pattern::Blossom { stem, .. } => {
                format!("what follows from the candidates of {}", self.cell(*stem))
            }
            Pattern::Wing { pivot, .. } => self.cell(*pivot) + " and the cells that it sees",
            Pattern::Loop { cells, .. } | Pattern::Aligned { base: cells, .. } => self.cells(cells),
            Pattern::Bug(_) => "the cells that have more than two candidates".to_owned(),
            Pattern::Group(group, _) => self.origin(group),
            Pattern::Crowded { house, rules, .. } => {
                format!("{}, and at {}", self.house(*house), self.rules(rules))
            }
            Pattern::Chain(proof) => {
                let start = |branch: &Vec<Link>| branch[0].node.candidate().cell;
                let mut starts: Vec<Cell> = proof.branches.iter().map(start).collect();
                starts.dedup();
                format!("what follows from the candidates of {}", self.cells(&starts))
            }
        };
        format!("Look at {place}.")
    }

    fn conclusion(&self, step: &Step) -> String {
        if let Some(Candidate { cell, symbol }) = step.placement {
            return format!("So {} is {}.", self.cell(cell), self.symbol(symbol));
        }
        let groups = by_symbols(step.eliminations.clone());
        let parts = groups.iter().map(|(symbols, cells)| {
            format!("{} cannot be {}", self.cells(cells), self.symbols(*symbols, "or"))
        });
        format!("So {}.", parts.collect::<Vec<_>>().join("; "))
    }

    /// The cell that the step fills and its symbol, or no words.
    fn placement(&self, step: &Step) -> (String, String) {
        let words = |own: Candidate| (self.cell(own.cell), self.symbol(own.symbol).to_string());
        step.placement.map(words).unwrap_or_default()
    }

    fn must_go(&self, house: House, symbol: Symbol) -> String {
        let places = list(self.position.holders(house, symbol).map(|cell| self.cell(cell)), "or");
        format!("In {}, {} must go to {places}", self.house(house), self.symbol(symbol))
    }

    /// Its house and its symbols.
    fn set(&self, set: &Set) -> (String, String) {
        (self.house(set.house), self.symbols(set.symbols, "and"))
    }

    fn cell(&self, cell: Cell) -> String {
        self.notation.cell(cell)
    }

    fn cells(&self, cells: &[Cell]) -> String {
        list(cells.iter().map(|&cell| self.cell(cell)), "and")
    }

    /// `(3, 4) [57]`: the cell with its candidates.
    fn marked(&self, cell: Cell) -> String {
        format!("{} [{}]", self.cell(cell), self.run_together(self.position.marks(cell)))
    }

    fn run_together(&self, symbols: SymbolSet) -> String {
        symbols.map(|symbol| self.symbol(symbol)).collect()
    }

    fn all_marked(&self, cells: &[Cell]) -> String {
        list(cells.iter().map(|&cell| self.marked(cell)), "and")
    }

    fn symbol(&self, symbol: Symbol) -> char {
        symbol.to_char(self.position.size())
    }

    fn symbols(&self, symbols: SymbolSet, conjunction: &str) -> String {
        list(symbols.map(|symbol| self.symbol(symbol)), conjunction)
    }

    fn candidate(&self, candidate: Candidate) -> String {
        format!("{} at {}", self.symbol(candidate.symbol), self.cell(candidate.cell))
    }

    fn house(&self, house: House) -> String {
        match house.kind() {
            HouseKind::Extra => self.extra_house(house),
            _ => self.notation.house(house, &self.position.geometry),
        }
    }

    /// `rows 1, 4 and 7`.
    fn lines(&self, lines: &[House]) -> String {
        let noun = if lines[0].kind() == HouseKind::Row { "rows" } else { "columns" };
        let numbers = lines.iter().map(|line| self.notation.line(line.number()));
        format!("{noun} {}", list(numbers, "and"))
    }
}

fn heading(step: &Step) -> String {
    match step.is_rated() {
        true => format!("{} ({:.1}):", step.name(), step.rating.value()),
        false => format!("{}:", step.name()),
    }
}

/// The cells that have the same symbols, together and in reading order.
fn by_symbols(mut candidates: Vec<Candidate>) -> Vec<(SymbolSet, Vec<Cell>)> {
    candidates.sort();
    let mut groups: Vec<(SymbolSet, Vec<Cell>)> = Vec::new();
    for of_cell in candidates.chunk_by(|one, next| one.cell == next.cell) {
        let own: SymbolSet = of_cell.iter().map(|candidate| candidate.symbol).collect();
        match groups.iter_mut().find(|(symbols, _)| *symbols == own) {
            Some((_, cells)) => cells.push(of_cell[0].cell),
            None => groups.push((own, vec![of_cell[0].cell])),
        }
    }
    groups
}
