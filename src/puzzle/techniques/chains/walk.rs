//! The search for cycles and forcing chains, which are single lines of links.

use super::findings::{Cost, Findings, Source, class};
use super::graph::{Family, Graph};
use super::numbering::{BLOCK_BITS, Block, NodeId, Numbers, intersection, union};
use super::spread::{Hop, Reached, Spread};
use crate::support::budget::{Budget, GaveUp};

/// Of chains from one candidate, a cycle is first, then that from on, then that from off.
fn order(start: usize, turn: usize) -> usize {
    start << 22 | turn
}
const FROM_ON: usize = 1 << 21;

/// Buffers, which one search after another uses.
#[derive(Default)]
pub struct Walk {
    spread: Spread,
    /// The candidates that end a search.
    ends: Vec<Block>,
    starts: Vec<usize>,
    removed: Vec<NodeId>,
}

impl Walk {
    pub fn search(
        &mut self,
        graph: Graph<'_>,
        to: &mut Findings,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        let Graph { marks, exclusions, .. } = graph;
        let mut starts = std::mem::take(&mut self.starts);
        starts.clear();
        exclusions.each_refuted(&marks.live, |number| starts.push(number));
        let refuted = starts.len();
        if refuted > 0 {
            marks
                .live
                .each(|number| starts.extend(exclusions.paired.has(number).then_some(number)));
            self.spread.restart(graph);
            self.ends.clone_from(&marks.live);
        }
        // The chains from on are first, as they remove all that can go, and so bound the others.
        for (place, &start) in starts.iter().enumerate() {
            if place % 32 == 31 {
                budget.check()?;
            }
            if place < refuted {
                self.chain_from_on(graph, Family::X, start, to);
                self.chain_from_on(graph, Family::Mixed, start, to);
            } else {
                self.return_to(graph, start, to);
            }
        }
        self.starts = starts;
        to.finish(graph.grid());
        Ok(())
    }

    fn chain_from_on(&mut self, graph: Graph<'_>, family: Family, start: usize, to: &mut Findings) {
        let (supposed, order) = (NodeId::on(start), order(start, FROM_ON));
        let limit = to.limit(graph.grid(), !supposed, family as usize);
        let longest = graph.longest(family, false, order, limit);
        if longest == 0 {
            return;
        }
        self.spread.open.copy_from_slice(graph.exclusions.of(start));
        self.ends.fill(Block::default());
        graph.each_rival(start, |rival, is_repeat| {
            if is_repeat || family == Family::Mixed {
                self.ends.put(rival.number());
            }
        });
        self.spread.run(graph, (family, supposed), longest - 1, |spread, place| {
            let is_end = self.ends.has(spread.queue[place].hop.on.number());
            if is_end {
                spread.trace(place);
                spread.path.push(!supposed);
                add_chain(&spread.path, graph, family, order, to);
            }
            is_end
        });
    }

    /// Opens the candidates that lead to this one's being on, and makes its partners the ends.
    fn open_towards(&mut self, graph: Graph<'_>, family: Family, start: usize) -> bool {
        self.spread.open.fill(Block::default());
        self.ends.fill(Block::default());
        graph.links.each_partner(graph.marks, start, |partner, choice| {
            if graph.families_by(choice) & family.bit() != 0 {
                self.ends.put(partner);
                let rows = self.spread.open.iter_mut().zip(graph.exclusions.of(partner));
                rows.for_each(|(open, &more)| *open = union(*open, more));
            }
        });
        self.ends.has_any()
    }

    /// The chains that end in this candidate's being on: from its being off, or round a cycle.
    fn return_to(&mut self, graph: Graph<'_>, start: usize, to: &mut Findings) {
        for family in Family::ALL.into_iter().rev() {
            // Whatever these remove is excluded both by the candidate and by a partner.
            let has_partner = self.open_towards(graph, family, start);
            let mut limit = None;
            let sets =
                self.spread.open.iter().zip(graph.exclusions.of(start)).zip(&graph.marks.live);
            for (block, ((&open, &own), &live)) in sets.enumerate() {
                [intersection(intersection(open, own), live)].each(|bit| {
                    let node = NodeId::off(BLOCK_BITS * block + bit);
                    limit =
                        limit.max(Some(to.limit(graph.grid(), node, class(family as usize, true))));
                });
            }
            match limit.filter(|_| has_partner) {
                None if family == Family::Mixed => return,
                None => continue,
                Some(limit) => self.cycles(graph, family, start, limit, to),
            }
            if family != Family::Y {
                self.chain_from_off(graph, family, start, to);
            }
        }
    }

    fn chain_from_off(
        &mut self,
        graph: Graph<'_>,
        family: Family,
        start: usize,
        to: &mut Findings,
    ) {
        let (supposed, order) = (NodeId::off(start), order(start, FROM_ON + 1));
        let mut is_proved = true;
        graph.links.each_partner(graph.marks, start, |partner, _| {
            is_proved &= graph.exclusions.refuted.has(partner)
        });
        if !is_proved {
            return;
        }
        let limit = to.limit(graph.grid(), !supposed, family as usize);
        let longest = graph.longest(family, false, order, limit);
        if longest == 0 {
            return;
        }
        self.open_towards(graph, family, start);
        self.spread.run(graph, (family, supposed), longest, |spread, place| {
            let is_end = spread.queue[place].hop.on == !supposed;
            if is_end {
                spread.trace(place);
                add_chain(&spread.path, graph, family, order, to);
            }
            is_end
        });
    }

    fn cycles(
        &mut self,
        graph: Graph<'_>,
        family: Family,
        start: usize,
        limit: Cost,
        to: &mut Findings,
    ) {
        let (supposed, mut turn) = (NodeId::on(start), 0);
        let longest = graph.longest(family, true, order(start, 0), limit);
        if longest == 0 {
            return;
        }
        self.spread.run(graph, (family, supposed), longest - 1, |spread, place| {
            let Reached { hop, length, .. } = spread.queue[place];
            let mut last = supposed;
            for index in if length >= 3 { spread.hops_from(graph, hop.on.number()) } else { 0..0 } {
                let Hop { off, on, families } = spread.hops[index];
                if on == supposed && families & family.bit() != 0 && off != last {
                    (last, turn) = (off, turn + 1);
                    let cost =
                        graph.cost(family, true, usize::from(length) + 1, order(start, turn));
                    spread.trace(place);
                    if !spread.path.contains(&off) {
                        spread.path.extend([off, supposed]);
                        add_cycle(&spread.path, graph, cost, &mut self.removed, to);
                    }
                }
            }
            false
        });
    }
}

fn add_chain(path: &[NodeId], graph: Graph<'_>, family: Family, order: usize, to: &mut Findings) {
    let cost = graph.cost(family, false, path.len(), order);
    let source = Source::Path { nodes: to.keep(path), is_cycle: false };
    to.add(graph.grid(), cost, source, &[!path[0]]);
}

fn add_cycle(
    cycle: &[NodeId],
    graph: Graph<'_>,
    cost: Cost,
    removed: &mut Vec<NodeId>,
    to: &mut Findings,
) {
    // Either all the nodes that are on are true, or all those that are off.
    let (Graph { links, marks, exclusions, .. }, path) = (graph, &cycle[1..]);
    let candidate = |node: &NodeId| links.candidates[node.number()];
    let mut is_wanted = false;
    removed.clear();
    for on in path.iter().skip(1).step_by(2) {
        graph.each_rival(on.number(), |rival, is_repeat| {
            let (number, own) = (rival.number(), candidate(&rival));
            if is_repeat & exclusions.refuted.has(number) & marks.live.has(number)
                && path.iter().step_by(2).map(candidate).any(|off| {
                    off.symbol == own.symbol && links.position.geometry.sees(off.cell, own.cell)
                })
                && path.iter().all(|other| candidate(other).cell != own.cell)
            {
                removed.push(rival);
                is_wanted |= cost < to.limit(graph.grid(), rival, class(cost.kind(), true));
            }
        });
    }
    if is_wanted {
        removed.sort_unstable();
        removed.dedup();
        let source = Source::Path { nodes: to.keep(cycle), is_cycle: true };
        to.add(graph.grid(), cost, source, removed);
    }
}
