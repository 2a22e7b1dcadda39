//! Nishio, and the cell, region and dynamic forcing chains: arguments from whole trees.

use std::cell::OnceCell;

use super::implications::{Implications, Mode};
use super::propagation::{Place, Tree};
use crate::puzzle::grid::{Candidate, Cell, SymbolSet};
use crate::puzzle::techniques::best::Best;
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{Argument, Deduction, Link, Node, Position, Proof, Technique};

pub static NISHIO: Technique = Technique(&Definition {
    word: "nishio",
    name: "Nishio Forcing Chains",
    idea: "Suppose a digit in a cell, and follow that digit alone, crossing out its places as you go, until it contradicts itself.",
    lesson: "4.5.2.18.6..741.251.285....3671925485..6342..92457861374..658..85..1....2..487.5.",
    search: |search| search.where_changed(|search, _, lost| chains(search, Mode::Nishio, lost)),
});

pub static CELL_CHAINS: Technique = Technique(&Definition {
    word: "cell-forcing-chains",
    name: "Cell Forcing Chains",
    idea: "Follow each candidate of a cell in turn. What they all lead to is true.",
    lesson: ".9...6.1....9........7..9458...9....2.416...9..9..5.6..3.684.916415293879..371...",
    search: |search| chains(search, Mode::Static, !SymbolSet::EMPTY),
});

pub static REGION_CHAINS: Technique = Technique(&Definition {
    word: "region-forcing-chains",
    name: "Region Forcing Chains",
    idea: "Follow each place of a digit in a unit in turn. What they all lead to is true.",
    lesson: ".7692.1.4.9........1846..3..5.64..1316..39....3.1..2..72.......68579.3.194..8.5.7",
    search: |search| chains(search, Mode::Static, !SymbolSet::EMPTY),
});

pub static DYNAMIC_CHAINS: Technique = Technique(&Definition {
    word: "dynamic-chains",
    name: "Dynamic Forcing Chains",
    idea: "Forcing chains that cross out candidates as they go, so that each link may rest on several earlier ones.",
    lesson: "61.4.25..4..76.1....9..84.6...5..614.416..958..6..4237.2..4.7611.4..689..6...134.",
    search: |search| chains(search, Mode::Dynamic, !SymbolSet::EMPTY),
});

pub static DYNAMIC_CHAINS_PLUS: Technique = Technique(&Definition {
    word: "dynamic-chains-plus",
    name: "Dynamic Forcing Chains (+)",
    idea: "Dynamic chains whose links may also be pointing, claiming, pairs and X-Wings.",
    lesson: ".4...1.....7..5.8.2..63.....1....3....4.5...96..8......7..4.2.......9..44..26..5.",
    search: |search| chains(search, Mode::DynamicPlus, !SymbolSet::EMPTY),
});

/// Only candidates of these `symbols` are supposed. Any mode but Nishio needs them all.
fn chains(search: &Search<'_>, mode: Mode, symbols: SymbolSet) -> Searched {
    let position = search.position;
    let links = Implications::new(position, mode, symbols);
    let trees: Vec<OnceCell<Tree>> = vec![OnceCell::new(); links.numbering.nodes / 2];
    let mut stage = Stage { position, links: &links, trees: &trees, mode, best: Best::NONE };
    let fewest = if mode == Mode::Static { 3 } else { 2 };
    for cell in position.cells_with(fewest..) {
        search.budget.check()?;
        stage.try_cell(cell, symbols);
    }
    Ok(stage.best.deduction())
}

struct Stage<'a> {
    position: &'a Position,
    links: &'a Implications<'a>,
    /// What follows from each candidate if it is true, in their order.
    trees: &'a [OnceCell<Tree>],
    mode: Mode,
    best: Best<Cost>,
}

/// Nodes and then kind: in one mode, the longer chain never has the lower value.
type Cost = (usize, u8);

impl<'a> Stage<'a> {
    fn tree(&self, candidate: Candidate) -> &'a Tree {
        let node = Node::new(candidate, true);
        self.trees[self.links.numbering.of(node) / 2].get_or_init(|| Tree::grow(self.links, node))
    }

    fn try_cell(&mut self, cell: Cell, symbols: SymbolSet) {
        let (position, mode) = (self.position, self.mode);
        for candidate @ Candidate { symbol, .. } in (position.marks(cell) & symbols).at(cell) {
            if mode != Mode::Static {
                self.try_contradiction(self.tree(candidate));
                self.try_as_false(candidate);
            }
            for house in position.geometry.all_houses_of(cell).filter(|_| mode != Mode::Nishio) {
                // Each house is taken when the scan meets the symbol's first place in it.
                let holders = || position.holders(house, symbol);
                if position.places(house, symbol).size() >= 2 && holders().next() == Some(cell) {
                    let cases = holders().map(|cell| self.tree(Candidate { cell, symbol }));
                    self.try_cases(Argument::Region(house, symbol), &cases.collect::<Vec<_>>());
                }
            }
        }
        if mode != Mode::Nishio {
            let cases: Vec<_> = position.marks(cell).at(cell).map(|own| self.tree(own)).collect();
            self.try_cases(Argument::Cell(cell), &cases);
        }
    }

    fn try_as_false(&mut self, candidate: Candidate) {
        let supposed = Node::new(candidate, false);
        // Without a partner, only a pattern could lead anywhere.
        if self.links.forces_nothing(supposed) && self.mode != Mode::DynamicPlus {
            return;
        }
        let if_false = Tree::grow(self.links, supposed);
        self.try_contradiction(&if_false);
        if self.mode != Mode::Nishio && self.position.marks(candidate.cell).size() >= 3 {
            self.try_cases(Argument::Double, &[self.tree(candidate), &if_false]);
        }
    }

    /// The cost of a proof that rests on these entries, if none so far is as cheap.
    fn cost_if_best(&self, argument: Argument, ends: &[(&Tree, Place)]) -> Option<Cost> {
        let kind = match argument {
            Argument::Double => 0,
            Argument::Cell(_) => 1,
            Argument::Region(..) => 2,
            Argument::Cycle | Argument::Contradiction => 3,
        };
        let if_best = |nodes| Some((nodes, kind)).filter(|cost| self.best.is_beaten_by(cost));
        // Depths rule most out cheaply.
        if_best(ends.iter().map(|&(tree, end)| tree.depth(end)).sum())?;
        if_best(ends.iter().map(|&(tree, end)| tree.weight(end)).sum())
    }

    fn offer(&mut self, cost: Cost, argument: Argument, branches: Vec<Vec<Link>>, node: Node) {
        let technique = match (self.mode, argument) {
            (Mode::Nishio, _) => NISHIO,
            (Mode::Static, Argument::Region(..)) => REGION_CHAINS,
            (Mode::Static, _) => CELL_CHAINS,
            (Mode::Dynamic, _) => DYNAMIC_CHAINS,
            (Mode::DynamicPlus, _) => DYNAMIC_CHAINS_PLUS,
        };
        let proof = Proof { argument, branches, nodes: cost.0 };
        self.best.offer(cost, Deduction::proving(technique, node, proof));
    }

    fn try_contradiction(&mut self, tree: &Tree) {
        let Some(clash) = tree.clash else { return };
        let (argument, supposed) = (Argument::Contradiction, tree.entries[0].node);
        if let Some(cost) = self.cost_if_best(argument, &clash.map(|end| (tree, end))) {
            self.offer(cost, argument, vec![tree.branch(&clash)], !supposed);
        }
    }

    /// Offers each node that all the cases lead to: those that are on first.
    fn try_cases(&mut self, argument: Argument, cases: &[&Tree]) {
        // Most often the smallest tree shares nothing with the others, which is quickly seen.
        let has = |tree: &Tree, node: Node| tree.place_of(self.links.numbering.of(node)).is_some();
        let is_shared = |node: Node| cases.iter().all(|tree| has(tree, node));
        let smallest = cases.iter().min_by_key(|tree| tree.entries.len());
        if !smallest.is_some_and(|tree| tree.entries.iter().any(|entry| is_shared(entry.node))) {
            return;
        }
        let mut ends = Vec::new();
        for is_on in [true, false] {
            let nodes = cases[0].entries.iter().map(|entry| entry.node);
            for node in nodes.filter(|node| node.is_on() == is_on) {
                let number = self.links.numbering.of(node);
                if !cases.iter().rev().all(|tree| tree.place_of(number).is_some()) {
                    continue;
                }
                ends.clear();
                ends.extend(cases.iter().filter_map(|&tree| Some((tree, tree.place_of(number)?))));
                if let Some(cost) = self.cost_if_best(argument, &ends) {
                    let branches = ends.iter().map(|&(tree, end)| tree.branch(&[end])).collect();
                    self.offer(cost, argument, branches, node);
                }
            }
        }
    }
}
