//! Steps as they are posted on players' forums, where cells are always `r4c5`.

use super::{Markup, Narrator, by_symbols, heading};
use crate::puzzle::grid::{Candidate, Cell, CellSet, House, HouseKind, Notation, SymbolSet};
use crate::puzzle::techniques::{
    Cause, Chain, ChainNode, Link, Pattern, Proof, Set, Step, StrongLink, Within,
};

impl Narrator<'_> {
    /// One line for one step, or for a run of singles.
    pub fn brief(&self, steps: &[Step]) -> Markup {
        match steps {
            [step] if !step.pattern.is_single() => self.line(&heading(step), &self.eureka(step)),
            [step] => self.line("Single:", &self.effect(step)),
            _ => self.line("Singles:", &joined(steps.iter().map(|own| self.effect(own)), ", ")),
        }
    }

    /// The modern method's chains are, as far as the notation goes.
    pub(super) fn is_told_in_eureka(&self, step: &Step) -> bool {
        match &step.pattern {
            Pattern::Alternating(_) | Pattern::Blossom { .. } => true,
            Pattern::Chain(proof) => {
                !step.is_rated() && proof.branches.iter().all(|own| is_line(own))
            }
            _ => false,
        }
    }

    /// The pattern and what follows from it, on one line.
    pub(super) fn eureka(&self, step: &Step) -> String {
        let set = |set: &Set| self.term(set.symbols, set.cells.iter().copied());
        let pattern = match &step.pattern {
            Pattern::Alternating(chain) => self.chain(chain),
            Pattern::Chain(proof) => self.branches(proof),
            Pattern::Blossom { stem, petals } => {
                let branch = |petal: &StrongLink| {
                    format!(
                        "{}-{}",
                        self.term(petal.ends[0].symbol.into(), [*stem]),
                        self.strong(petal, None, SymbolSet::EMPTY)
                    )
                };
                joined(petals.iter().map(branch), " || ")
            }
            Pattern::Locked { symbol, source, .. } => {
                let cells = self.position.holders(*source, *symbol);
                format!("{} in {}", self.term((*symbol).into(), cells), self.lettered(&[*source]))
            }
            Pattern::NakedSet(own) | Pattern::HiddenSet(own) => set(own),
            Pattern::SueDeCoq(sets) => joined(sets.iter().map(set), ", "),
            Pattern::Fish { symbol, bases, covers } => {
                format!(
                    "({}){}/{}",
                    self.symbol(*symbol),
                    self.lettered(bases),
                    self.lettered(covers)
                )
            }
            Pattern::FinnedFish { symbol, bases, covers, fins } => {
                let (bases, covers, fins) = (
                    self.lettered(bases),
                    self.lettered(covers),
                    self.merged(fins.iter().copied()),
                );
                format!("({}){bases}/{covers}, fin {fins}", self.symbol(*symbol))
            }
            Pattern::Loop { cells, pair, .. } => self.term(*pair, cells.iter().copied()),
            Pattern::Colouring(symbols, colouring) => {
                let network = |own: &[CellSet]| {
                    format!("{} / {}", self.term(*symbols, own[0]), self.merged(own[1]))
                };
                joined(colouring.colours().chunks(2).map(network), "; ")
            }
            pattern => {
                let groups = by_symbols(pattern.candidates(self.position)).into_iter();
                joined(groups.map(|(symbols, cells)| self.term(symbols, cells)), ", ")
            }
        };
        format!("{pattern} => {}", self.effect(step))
    }

    fn effect(&self, step: &Step) -> String {
        let placed =
            |own: Candidate| format!("{}={}", self.merged([own.cell]), self.symbol(own.symbol));
        let removed = |(symbols, cells): (SymbolSet, Vec<Cell>)| {
            format!("{}<>{}", self.merged(cells), self.run_together(symbols))
        };
        let removals = by_symbols(step.eliminations.clone()).into_iter().map(removed);
        joined(step.placement.map(placed).into_iter().chain(removals), ", ")
    }

    fn chain(&self, chain: &Chain) -> String {
        let before = [None].into_iter().chain(chain.links.iter().map(|link| Some(link.ends[1])));
        let also = self.other_ends(chain);
        let link = |(link, before): (_, Option<_>)| {
            self.strong(link, before, if before.is_none() { also } else { SymbolSet::EMPTY })
        };
        let links = joined(chain.links.iter().zip(before).map(link), "-");
        if chain.is_loop { links + " loop" } else { links }
    }

    /// Of a set's other symbols, those in `also` stand with its first end.
    fn strong(&self, link: &StrongLink, before: Option<ChainNode>, also: SymbolSet) -> String {
        let ([from, to], Within::Cells(cells)) = (link.ends, link.within) else {
            return format!(
                "{}={}",
                self.after(link.ends[0], before),
                self.merged(link.ends[1].cells)
            );
        };
        let first = also | from.symbol.into();
        let inner = self.run_together(self.position.symbols_in(cells) - first - to.symbol.into());
        format!(
            "({}={inner}{}){}",
            self.run_together(first),
            self.symbol(to.symbol),
            self.merged(cells)
        )
    }

    /// A symbol that stays the same is not repeated.
    fn after(&self, node: ChainNode, before: Option<ChainNode>) -> String {
        match before.is_some_and(|before| before.symbol == node.symbol) {
            true => self.merged(node.cells),
            false => self.term(node.symbol.into(), node.cells),
        }
    }

    fn branches(&self, proof: &Proof) -> String {
        let node =
            |link: &Link| ChainNode::at(link.node.candidate().cell, link.node.candidate().symbol);
        let branch = |branch: &Vec<Link>| {
            let start = self.after(node(&branch[0]), None);
            if !is_line(branch) {
                let supposed = if branch[0].node.is_on() { "true" } else { "false" };
                return format!("a net of {} nodes with {start} {supposed}", branch.len());
            }
            branch.windows(2).fold(start, |line, pair| {
                let sign = if pair[1].node.is_on() { '=' } else { '-' };
                format!("{line}{sign}{}", self.after(node(&pair[1]), Some(node(&pair[0]))))
            })
        };
        joined(proof.branches.iter().map(branch), " || ")
    }

    fn term(&self, symbols: SymbolSet, cells: impl IntoIterator<Item = Cell>) -> String {
        format!("({}){}", self.run_together(symbols), self.merged(cells))
    }

    /// `r5c78,r12c4`. Numbers of two digits cannot be run together.
    fn merged(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        let cells = Vec::from_iter(CellSet::from_iter(cells));
        if self.position.size().side() > 9 {
            return joined(cells.into_iter().map(|cell| Notation::RowColumn.cell(cell)), ",");
        }
        let mut groups: Vec<(String, String)> = Vec::new();
        for of_row in cells.chunk_by(|one, next| one.row() == next.row()) {
            let (row, columns) =
                (of_row[0].row() + 1, joined(of_row.iter().map(|own| own.column() + 1), ""));
            match groups.iter_mut().find(|own| own.1 == columns) {
                Some((rows, _)) => *rows += &row.to_string(),
                None => groups.push((row.to_string(), columns)),
            }
        }
        joined(groups.iter().map(|(rows, columns)| format!("r{rows}c{columns}")), ",")
    }

    /// `r147`, of houses of one kind.
    fn lettered(&self, houses: &[House]) -> String {
        let letter = match houses[0].kind() {
            HouseKind::Block => 'b',
            HouseKind::Row => 'r',
            HouseKind::Column => 'c',
            HouseKind::Extra => return self.house(houses[0]),
        };
        let between = if self.position.size().side() > 9 { "," } else { "" };
        format!("{letter}{}", joined(houses.iter().map(|house| house.number() + 1), between))
    }
}

/// Whether each node follows from the one before it alone, as the notation needs.
fn is_line(branch: &[Link]) -> bool {
    branch
        .windows(2)
        .all(|pair| pair[1].parents == [pair[0].node] && matches!(pair[1].cause, Cause::Via(_)))
}

fn joined(parts: impl Iterator<Item = impl ToString>, between: &str) -> String {
    Vec::from_iter(parts.map(|part| part.to_string())).join(between)
}
