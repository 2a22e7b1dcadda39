//! Cycles and forcing chains: single lines of links, on the position as it stands.

use super::graph::Graph;
use super::implications::Numbering;
use super::links::{LinkTypes, Via, each_consequence};
use super::{Argument, Best, Cause, Cost, Link, Node, Proof};
use crate::puzzle::grid::{Candidate, CellSet};
use crate::puzzle::techniques::{Position, Step, Technique};
use crate::support::budget::{Budget, GaveUp};

struct Family {
    on_to_off: LinkTypes,
    off_to_on: LinkTypes,
    cycle: Technique,
    chain: Option<Technique>,
    kind: u8,
}

const FAMILIES: [Family; 3] = [
    Family {
        on_to_off: LinkTypes::HOUSE,
        off_to_on: LinkTypes::HOUSE,
        cycle: Technique::XCycle,
        chain: Some(Technique::XChain),
        kind: 2,
    },
    Family {
        on_to_off: LinkTypes::HOUSE,
        off_to_on: LinkTypes::CELL,
        cycle: Technique::YCycle,
        chain: None,
        kind: 3,
    },
    Family {
        on_to_off: LinkTypes::ALL,
        off_to_on: LinkTypes::ALL,
        cycle: Technique::Cycle,
        chain: Some(Technique::ForcingChain),
        kind: 4,
    },
];

/// Two links: to a node that is off, and from there to one that is on.
#[derive(Clone, Copy)]
struct Hop {
    off: Node,
    on: Node,
    /// The number of the candidate that is then on.
    to: usize,
}

/// A node that is on, and how the search came to it.
#[derive(Clone, Copy)]
struct Reached {
    hop: Hop,
    /// The place in the queue of the one before, unless this is the first.
    from: Option<usize>,
    /// The nodes of the path, from the supposed one to this.
    length: usize,
}

pub fn simple_chains(position: &Position, budget: &Budget) -> Result<Option<Step>, GaveUp> {
    let (mut best, numbering) = (Best::default(), Numbering::new(position));
    let nodes: Vec<Node> =
        position.candidates().map(|candidate| Node::new(candidate, true)).collect();
    for family in &FAMILIES {
        budget.check()?;
        if !best.is_beaten_by(Cost::new(family.cycle, 4, family.kind)) {
            continue;
        }
        let mut graph =
            Graph::new(position, &numbering, &nodes, family.on_to_off, family.off_to_on);
        // Whatever a cycle removes refutes itself too. Where a cycle is worth no less than a
        // chain, nothing longer than the shortest chain can win.
        let nearest =
            family.chain.is_some_and(|chain| chain.lowest_rating() == family.cycle.lowest_rating());
        let Some(longest) = graph.spread(nearest) else { continue };
        let refuted: Vec<usize> =
            (0..nodes.len()).filter(|&number| graph.refutes_on(number)).collect();
        let may_remove = |number: usize| {
            nearest || refuted.iter().any(|&removed| graph.reaches(removed, number))
        };
        let unseen = vec![0; nodes.len()];
        let mut search = Search {
            position,
            family,
            graph: &graph,
            longest,
            seen: unseen.clone(),
            seen_off: unseen.clone(),
            closes: unseen,
            searches: 0,
            queue: Vec::new(),
        };
        for number in 0..nodes.len() {
            // Once the shortest chain has been matched, only a cycle one hop shorter can win.
            if nearest && !best.is_beaten_by(Cost::new(family.cycle, longest, family.kind)) {
                if graph.reaches(number, number) {
                    search.follow(number, true, &mut best);
                }
                continue;
            }
            if (may_remove(number) && graph.is_on_cycle(number))
                || (family.chain.is_some() && refuted.contains(&number))
            {
                search.follow(number, true, &mut best);
            }
            if family.chain.is_some() && graph.refutes_off(number) {
                search.follow(number, false, &mut best);
            }
        }
    }
    Ok(best.winner())
}

struct Search<'a> {
    position: &'a Position,
    family: &'a Family,
    graph: &'a Graph<'a>,
    /// No step of more nodes can win.
    longest: usize,
    /// For each candidate, the number of the last search that reached it.
    seen: Vec<u16>,
    /// The same, for its being off.
    seen_off: Vec<u16>,
    /// The same, for its being off leading straight back to the start.
    closes: Vec<u16>,
    searches: u16,
    queue: Vec<Reached>,
}

impl Search<'_> {
    /// Searches breadth first from a supposed candidate, for as long as a step could still lead.
    fn follow(&mut self, start: usize, is_on: bool, best: &mut Best) {
        let (&Family { cycle, chain, kind, .. }, graph) = (self.family, self.graph);
        let supposed = if is_on { graph.nodes[start] } else { !graph.nodes[start] };
        self.searches += 1;
        self.queue.clear();
        graph
            .partners(start)
            .iter()
            .filter(|_| is_on)
            .for_each(|&partner| self.closes[partner] = self.searches);
        for &to in if is_on { std::slice::from_ref(&start) } else { graph.partners(start) } {
            self.reach(
                Hop { off: supposed, on: graph.nodes[to], to },
                None,
                if is_on { 1 } else { 2 },
            );
        }
        // A cycle wins a tie with a chain from the same node, so the chain is entered last.
        let (mut chain_end, mut next, mut checked_length) = (None, 0, 0);
        while let Some(&Reached { hop: Hop { to: number, .. }, length, .. }) = self.queue.get(next)
        {
            if length > checked_length {
                let best_hope = if is_on {
                    Cost::new(cycle, length + 1, kind)
                } else {
                    Cost::new(chain.unwrap_or(cycle), length, kind)
                };
                if length > self.longest || !best.is_beaten_by(best_hope) {
                    break;
                }
                checked_length = length;
            }
            let ends_chain =
                if is_on { graph.rivals(start).contains(&number) } else { number == start };
            chain_end = chain_end.or(ends_chain.then_some(next));
            let may_go_on = length + 2 <= self.longest;
            for &rival in graph.rivals(number) {
                let hop = |to: usize| Hop { off: !graph.nodes[rival], on: graph.nodes[to], to };
                if self.closes[rival] == self.searches && length >= 3 {
                    self.enter_cycle(next, hop(start), best);
                }
                if may_go_on
                    && std::mem::replace(&mut self.seen_off[rival], self.searches) != self.searches
                {
                    graph
                        .partners(rival)
                        .iter()
                        .for_each(|&to| self.reach(hop(to), Some(next), length + 2));
                }
            }
            next += 1;
        }
        if let Some((end, technique)) = chain_end.zip(chain) {
            self.enter_chain(supposed, end, technique, best);
        }
    }

    #[inline]
    fn reach(&mut self, hop: Hop, from: Option<usize>, length: usize) {
        if std::mem::replace(&mut self.seen[hop.to], self.searches) != self.searches {
            self.queue.push(Reached { hop, from, length });
        }
    }

    /// The nodes from the supposed one to this place in the queue.
    fn path_to(&self, place: usize) -> Vec<Node> {
        let steps = std::iter::successors(Some(self.queue[place]), |reached| {
            Some(self.queue[reached.from?])
        });
        let mut path = Vec::with_capacity(self.queue[place].length + 3);
        steps.for_each(|reached| path.extend([reached.hop.on, reached.hop.off]));
        path.dedup();
        path.reverse();
        path
    }

    fn via(&self, from: Node, to: Node) -> Option<Via> {
        let (link_types, mut found) =
            (if from.is_on() { self.family.on_to_off } else { self.family.off_to_on }, None);
        each_consequence(self.position, from, link_types, |node, via| {
            found = found.or((node == to).then_some(via))
        });
        found
    }

    fn proof(&self, argument: Argument, path: &[Node]) -> Proof {
        let supposed = Link { node: path[0], cause: Cause::Supposed, parents: Vec::new() };
        let links = path.windows(2).map(|pair| Link {
            node: pair[1],
            cause: self.via(pair[0], pair[1]).map_or(Cause::Supposed, Cause::Via),
            parents: vec![pair[0]],
        });
        Proof { argument, branches: vec![[supposed].into_iter().chain(links).collect()] }
    }

    fn enter_cycle(&self, last: usize, closing: Hop, best: &mut Best) {
        let cost = Cost::new(self.family.cycle, self.queue[last].length + 1, self.family.kind);
        if !best.is_beaten_by(cost) {
            return;
        }
        let mut path = self.path_to(last);
        if path.contains(&closing.off) {
            return;
        }
        path.extend([closing.off, closing.on]);
        // Either all the nodes that are on are true, or all those that are off.
        let (geometry, cells): (_, CellSet) =
            (self.position.geometry, path.iter().map(|node| node.candidate().cell).collect());
        let mut eliminations = Vec::new();
        let holders = |house, symbol| self.position.holders(house, symbol);
        for Candidate { cell, symbol } in path.iter().skip(2).step_by(2).map(|on| on.candidate()) {
            let offs = path
                .iter()
                .skip(1)
                .step_by(2)
                .map(|off| off.candidate())
                .filter(|off| off.symbol == symbol);
            let seen =
                offs.fold(CellSet::default(), |seen, off| seen | geometry.peers(off.cell)) - cells;
            for (house, _) in geometry.places_of(cell) {
                eliminations.extend(
                    holders(house, symbol)
                        .filter(|&cell| seen.contains(cell))
                        .map(|cell| Candidate { cell, symbol }),
                );
            }
        }
        eliminations.sort();
        eliminations.dedup();
        if !eliminations.is_empty() {
            best.lead(
                cost,
                self.family.cycle,
                self.proof(Argument::Cycle, &path),
                None,
                eliminations,
            );
        }
    }

    fn enter_chain(&self, supposed: Node, end: usize, technique: Technique, best: &mut Best) {
        let nodes = self.queue[end].length + usize::from(supposed.is_on());
        let cost = Cost::new(technique, nodes, self.family.kind);
        if best.is_beaten_by(cost) {
            let mut path = self.path_to(end);
            path.extend(supposed.is_on().then_some(!supposed));
            let technique = if technique == Technique::XChain && nodes == 6 {
                Technique::TurbotFish
            } else {
                technique
            };
            best.lead_with(cost, technique, self.proof(Argument::Contradiction, &path), !supposed);
        }
    }
}
