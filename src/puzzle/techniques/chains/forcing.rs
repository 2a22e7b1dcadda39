//! Nishio, and the cell, region and dynamic forcing chains: arguments from whole trees.

use std::cell::OnceCell;

use super::implications::Implications;
use super::links::LinkTypes;
use super::propagation::{Place, Tree};
use super::{Argument, Best, Cost, Node, Proof};
use crate::puzzle::grid::{Candidate, Cell, SymbolSet};
use crate::puzzle::techniques::{Position, Step, Technique};
use crate::support::budget::{Budget, GaveUp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One symbol, with its places crossed out on the way.
    Nishio,
    /// All links, on the position as it stands.
    Static,
    /// All links, with candidates crossed out on the way.
    Dynamic,
    /// The same, with simple patterns as links too.
    DynamicPlus,
}

impl Mode {
    pub(super) fn link_types(self) -> LinkTypes {
        if self == Mode::Nishio { LinkTypes::HOUSE } else { LinkTypes::ALL }
    }
}

/// Only candidates of these `symbols` are supposed. Any mode but Nishio needs them all.
pub fn forcing_chains(
    position: &Position,
    mode: Mode,
    symbols: SymbolSet,
    budget: &Budget,
) -> Result<Option<Step>, GaveUp> {
    let links = Implications::new(position, mode, symbols);
    let trees: Vec<OnceCell<Tree>> = vec![OnceCell::new(); links.numbering.nodes / 2];
    let mut stage = Stage { position, links: &links, trees: &trees, mode, best: Best::default() };
    let fewest = if mode == Mode::Static { 3 } else { 2 };
    for cell in position.empty_cells().filter(|&cell| position.marks(cell).size() >= fewest) {
        budget.check()?;
        stage.try_cell(cell, symbols);
    }
    Ok(stage.best.winner())
}

struct Stage<'a> {
    position: &'a Position,
    links: &'a Implications<'a>,
    /// What follows from each candidate if it is true, in their order.
    trees: &'a [OnceCell<Tree>],
    mode: Mode,
    best: Best,
}

impl<'a> Stage<'a> {
    fn tree(&self, candidate: Candidate) -> &'a Tree {
        let node = Node::new(candidate, true);
        self.trees[self.links.numbering.of(node) / 2].get_or_init(|| Tree::grow(self.links, node))
    }

    fn try_cell(&mut self, cell: Cell, symbols: SymbolSet) {
        let (position, mode) = (self.position, self.mode);
        for symbol in position.marks(cell) & symbols {
            let candidate = Candidate { cell, symbol };
            if mode != Mode::Static {
                self.try_contradiction(self.tree(candidate));
                self.try_as_false(candidate);
            }
            for (house, _) in
                position.geometry.places_of(cell).into_iter().filter(|_| mode != Mode::Nishio)
            {
                // Each house is taken when the scan meets the symbol's first place in it.
                if position.places(house, symbol).size() >= 2
                    && position.holders(house, symbol).next() == Some(cell)
                {
                    let cases: Vec<&Tree> = position
                        .holders(house, symbol)
                        .map(|cell| self.tree(Candidate { cell, symbol }))
                        .collect();
                    self.try_cases(Argument::Region(house, symbol), &cases);
                }
            }
        }
        if mode != Mode::Nishio {
            let cases: Vec<&Tree> =
                position.marks(cell).map(|symbol| self.tree(Candidate { cell, symbol })).collect();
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

    /// The technique, and the cost of a step of so many nodes.
    fn weigh(&self, argument: Argument, nodes: usize) -> (Technique, Cost) {
        let (technique_if_static, kind) = match argument {
            Argument::Double => (Technique::CellChains, 1),
            Argument::Cell(_) => (Technique::CellChains, 5),
            Argument::Region(..) => (Technique::RegionChains, 6),
            Argument::Cycle | Argument::Contradiction => (Technique::CellChains, 7),
        };
        let technique = match self.mode {
            Mode::Nishio => Technique::Nishio,
            Mode::Static => technique_if_static,
            Mode::Dynamic => Technique::Dynamic,
            Mode::DynamicPlus => Technique::DynamicPlus,
        };
        (technique, Cost::new(technique, nodes, kind))
    }

    /// The cost of a step that rests on these entries, if that leads. Depths rule most out cheaply.
    fn leading_cost(
        &self,
        argument: Argument,
        ends: &[(&Tree, Place)],
    ) -> Option<(Technique, Cost)> {
        let leads = |nodes: usize| {
            Some(self.weigh(argument, nodes)).filter(|(_, cost)| self.best.is_beaten_by(*cost))
        };
        leads(
            ends.iter().map(|&(tree, end)| usize::from(tree.entries[usize::from(end)].depth)).sum(),
        )?;
        leads(ends.iter().map(|&(tree, end)| tree.weight(end)).sum())
    }

    fn try_contradiction(&mut self, tree: &Tree) {
        if let Some(clash) = tree.clash
            && let Some((technique, cost)) =
                self.leading_cost(Argument::Contradiction, &clash.map(|end| (tree, end)))
        {
            let proof =
                Proof { argument: Argument::Contradiction, branches: vec![tree.branch(&clash)] };
            self.best.lead_with(cost, technique, proof, !tree.entries[0].node);
        }
    }

    /// Enters each node that all the cases lead to: those that are on first.
    fn try_cases(&mut self, argument: Argument, cases: &[&Tree]) {
        // Most often the smallest tree shares nothing with the others, which is quickly seen.
        let is_shared = |node: Node| {
            cases.iter().all(|tree| tree.place_of(self.links.numbering.of(node)).is_some())
        };
        let smallest = cases.iter().min_by_key(|tree| tree.entries.len());
        if !smallest.is_some_and(|tree| tree.entries.iter().any(|entry| is_shared(entry.node))) {
            return;
        }
        let mut ends = Vec::new();
        for is_on in [true, false] {
            for node in
                cases[0].entries.iter().map(|entry| entry.node).filter(|node| node.is_on() == is_on)
            {
                let number = self.links.numbering.of(node);
                if !cases.iter().rev().all(|tree| tree.place_of(number).is_some()) {
                    continue;
                }
                ends.clear();
                ends.extend(cases.iter().filter_map(|&tree| Some((tree, tree.place_of(number)?))));
                if let Some((technique, cost)) = self.leading_cost(argument, &ends) {
                    let branches = ends.iter().map(|&(tree, end)| tree.branch(&[end])).collect();
                    self.best.lead_with(cost, technique, Proof { argument, branches }, node);
                }
            }
        }
    }
}
