//! Cycles and forcing chains: single lines of links, on the position as it stands.

use std::mem::replace;

use super::graph::Graph;
use super::links::{LinkTypes, Links, each_consequence};
use super::numbering::Numbering;
use crate::puzzle::grid::Candidate;
use crate::puzzle::techniques::best::Best;
use crate::puzzle::techniques::technique::{Definition, Ranking, Search, Searched};
use crate::puzzle::techniques::{
    Argument, Cause, Deduction, Link, Node, Pattern, Position, Proof, Technique, Via,
};

pub static X_CYCLE: Technique = Technique(&Definition {
    word: "x-cycle",
    name: "Bidirectional X-Cycle",
    idea: "The places of one digit form a loop that is true at every second cell, one way or the other. A cell that sees both kinds cannot have the digit.",
    lesson: "7298..6.14...763296.39.2...874351962.....718...1..87...........13.7..29.5.726..1.",
    search: simple_chains,
});

pub static Y_CYCLE: Technique = Technique(&Definition {
    word: "y-cycle",
    name: "Bidirectional Y-Cycle",
    idea: "Cells with two candidates form a loop that can be filled in two ways. A candidate that both ways rule out goes.",
    lesson: "5..472689928...457746...3126852491731..5..9242943178654...2.5.8852...7.636....2.1",
    search: simple_chains,
});

pub static TURBOT_FISH: Technique = Technique(&Definition {
    word: "turbot-fish",
    name: "Turbot Fish",
    idea: "The shortest chain on one digit, through two units that have two places for it. Skyscrapers and kites are of this kind.",
    lesson: "1.3...84...61...3.9....3.16.149..3.7..7.1.598.9..3.1.4..9286471.613.5.8.2.8.91653",
    search: simple_chains,
});

pub static X_CHAIN: Technique = Technique(&Definition {
    word: "x-chain",
    name: "Forcing X-Chain",
    idea: "Supposing a digit in a cell leads, from one place of that digit to the next, to the opposite.",
    lesson: "1.3...84...61...3.9....3.16.149..3.7..7.1.598.9..3.1.4..9286471.613.5.8.2.8.91653",
    search: simple_chains,
});

pub static CYCLE: Technique = Technique(&Definition {
    word: "bidirectional-cycle",
    name: "Bidirectional Cycle",
    idea: "A loop through both cells and units that can be filled in two ways. A candidate that both ways rule out goes.",
    lesson: ".9..6..85..5.8.9...6.5192.......58.4..31..5..459628.7.52...16..9...56.12136972458",
    search: simple_chains,
});

pub static FORCING_CHAIN: Technique = Technique(&Definition {
    word: "forcing-chain",
    name: "Forcing Chain",
    idea: "Supposing that a candidate is true, or false, leads link by link to the opposite.",
    lesson: ".9..6..85..5.8.....6..1.2..........4..31..5..459628.7.52...16..9...56.1.13697..5.",
    search: simple_chains,
});

/// The chains that some types of link make.
struct Family {
    link_types: Links,
    cycle: Technique,
    chain: Option<Technique>,
}

/// From the simplest.
static FAMILIES: [Family; 3] = {
    let (house, cell, all) = (LinkTypes::HOUSE, LinkTypes::CELL, LinkTypes::ALL);
    [
        Family { link_types: [house, house], cycle: X_CYCLE, chain: Some(X_CHAIN) },
        Family { link_types: [cell, house], cycle: Y_CYCLE, chain: None },
        Family { link_types: [all, all], cycle: CYCLE, chain: Some(FORCING_CHAIN) },
    ]
};

/// A chain's value, and its nodes. Of equals the simpler family wins, as it is searched first.
type Cost = (f64, usize);

fn cost(ranking: &dyn Ranking, value: f64, nodes: usize) -> Cost {
    (value + ranking.length_bonus(nodes), nodes)
}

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

fn simple_chains(&mut Search { position, ranking, budget, .. }: &mut Search<'_>) -> Searched {
    let (mut best, numbering) = (Best::NONE, Numbering::new(position));
    let mut nodes = Vec::with_capacity(numbering.nodes / 2);
    position.candidates().for_each(|own| nodes.push(Node::new(own, true)));
    for family in &FAMILIES {
        budget.check()?;
        let cycle_value = ranking.value(family.cycle);
        let chain_value = family.chain.map_or(cycle_value, |chain| ranking.value(chain));
        if !best.is_beaten_by(&cost(ranking, cycle_value.min(chain_value), 4)) {
            continue;
        }
        let mut graph = Graph::new(position, &numbering, &nodes, family.link_types);
        // Whatever a cycle removes refutes itself too. Where a cycle is worth no less than a
        // chain, nothing longer than the shortest chain can win.
        let nearest = family.chain.is_some() && chain_value <= cycle_value;
        let Some(longest) = graph.spread(nearest) else { continue };
        let refuted: Vec<usize> = (0..nodes.len()).filter(|&own| graph.refutes_on(own)).collect();
        let may_remove = |to: usize| nearest || refuted.iter().any(|&from| graph.reaches(from, to));
        let unseen = vec![0; nodes.len()];
        let mut walk = Walk {
            position,
            ranking,
            family,
            cycle_value,
            chain_value,
            graph: &graph,
            longest,
            seen: unseen.clone(),
            seen_off: unseen.clone(),
            closes: unseen,
            searches: 0,
            queue: Vec::new(),
        };
        let shortest = nearest.then(|| cost(ranking, chain_value, longest));
        for number in 0..nodes.len() {
            // Once the shortest chain has been matched, only a cycle one hop shorter can win.
            if shortest.is_some_and(|cost| !best.is_beaten_by(&cost)) {
                if graph.reaches(number, number) {
                    walk.follow(number, true, &mut best);
                }
                continue;
            }
            if (may_remove(number) && graph.is_on_cycle(number))
                || (family.chain.is_some() && refuted.contains(&number))
            {
                walk.follow(number, true, &mut best);
            }
            if family.chain.is_some() && graph.refutes_off(number) {
                walk.follow(number, false, &mut best);
            }
        }
    }
    Ok(best.deduction())
}

struct Walk<'a> {
    position: &'a Position,
    ranking: &'a dyn Ranking,
    family: &'a Family,
    cycle_value: f64,
    chain_value: f64,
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

impl Walk<'_> {
    /// Searches breadth first from a supposed candidate, for as long as a step could still lead.
    fn follow(&mut self, start: usize, is_on: bool, best: &mut Best<Cost>) {
        let graph = self.graph;
        let supposed = if is_on { graph.nodes[start] } else { !graph.nodes[start] };
        self.searches += 1;
        self.queue.clear();
        let (partners, itself) = (graph.partners(start), [start]);
        if is_on {
            partners.iter().for_each(|&partner| self.closes[partner] = self.searches);
        }
        let (firsts, length) = if is_on { (&itself[..], 1) } else { (partners, 2) };
        for &to in firsts {
            self.reach(Hop { off: supposed, on: graph.nodes[to], to }, None, length);
        }
        // A cycle wins a tie with a chain from the same node, so the chain is offered last.
        let (mut chain_end, mut next, mut checked_length) = (None, 0, 0);
        while let Some(&Reached { hop, length, .. }) = self.queue.get(next) {
            let number = hop.to;
            if length > checked_length {
                let value = if is_on { self.cycle_value } else { self.chain_value };
                let best_hope = cost(self.ranking, value, length + usize::from(is_on));
                if length > self.longest || !best.is_beaten_by(&best_hope) {
                    break;
                }
                checked_length = length;
            }
            let ends = if is_on { graph.rivals(start).contains(&number) } else { number == start };
            chain_end = chain_end.or(ends.then_some(next));
            let may_go_on = length + 2 <= self.longest;
            for &rival in graph.rivals(number) {
                let hop = |to: usize| Hop { off: !graph.nodes[rival], on: graph.nodes[to], to };
                if self.closes[rival] == self.searches && length >= 3 {
                    self.offer_cycle(next, hop(start), best);
                }
                if may_go_on && replace(&mut self.seen_off[rival], self.searches) != self.searches {
                    for &to in graph.partners(rival) {
                        self.reach(hop(to), Some(next), length + 2);
                    }
                }
            }
            next += 1;
        }
        if let Some((end, technique)) = chain_end.zip(self.family.chain) {
            self.offer_chain(supposed, end, technique, best);
        }
    }

    #[inline]
    fn reach(&mut self, hop: Hop, from: Option<usize>, length: usize) {
        if replace(&mut self.seen[hop.to], self.searches) != self.searches {
            self.queue.push(Reached { hop, from, length });
        }
    }

    /// The nodes from the supposed one to this place in the queue.
    fn path_to(&self, place: usize) -> Vec<Node> {
        let before = |reached: &Reached| Some(self.queue[reached.from?]);
        let steps = std::iter::successors(Some(self.queue[place]), before);
        let mut path = Vec::with_capacity(self.queue[place].length + 3);
        steps.for_each(|reached| path.extend([reached.hop.on, reached.hop.off]));
        path.dedup();
        path.reverse();
        path
    }

    fn via(&self, from: Node, to: Node) -> Option<Via> {
        let (link_types, mut found) = (self.family.link_types[usize::from(from.is_on())], None);
        each_consequence(self.position, from, link_types, |node, via| {
            found = found.or((node == to).then_some(via))
        });
        found
    }

    fn proof(&self, argument: Argument, path: &[Node]) -> Proof {
        let supposed = Link { node: path[0], cause: Cause::Supposed, parents: Vec::new() };
        let cause = |from, to| self.via(from, to).map_or(Cause::Supposed, Cause::Via);
        let link = |from, node| Link { node, cause: cause(from, node), parents: vec![from] };
        let links = path.windows(2).map(|pair| link(pair[0], pair[1]));
        // A cycle ends where it starts, and that node counts once.
        let nodes = path.len() - usize::from(argument == Argument::Cycle);
        Proof { argument, branches: vec![[supposed].into_iter().chain(links).collect()], nodes }
    }

    fn offer_cycle(&self, last: usize, closing: Hop, best: &mut Best<Cost>) {
        let cost = cost(self.ranking, self.cycle_value, self.queue[last].length + 1);
        if !best.is_beaten_by(&cost) {
            return;
        }
        let mut path = self.path_to(last);
        if path.contains(&closing.off) {
            return;
        }
        path.extend([closing.off, closing.on]);
        // Either all the nodes that are on are true, or all those that are off.
        let (position, mut eliminations) = (self.position, Vec::new());
        let candidates = || path.iter().map(|node| node.candidate());
        for on in path[2..].iter().step_by(2) {
            let is_seen = |own: Candidate| {
                let mut offs = candidates().skip(1).step_by(2);
                offs.any(|off| {
                    off.symbol == own.symbol && position.geometry.sees(off.cell, own.cell)
                }) && candidates().all(|other| other.cell != own.cell)
            };
            each_consequence(position, *on, LinkTypes::HOUSE, |rival, _| {
                eliminations.extend(Some(rival.candidate()).filter(|&own| is_seen(own)));
            });
        }
        eliminations.sort();
        eliminations.dedup();
        let pattern = || Pattern::Chain(self.proof(Argument::Cycle, &path));
        if let Some(found) = Deduction::removing(self.family.cycle, eliminations, pattern) {
            best.offer(cost, found);
        }
    }

    fn offer_chain(&self, supposed: Node, end: usize, technique: Technique, best: &mut Best<Cost>) {
        let nodes = self.queue[end].length + usize::from(supposed.is_on());
        let cost = cost(self.ranking, self.chain_value, nodes);
        if best.is_beaten_by(&cost) {
            let mut path = self.path_to(end);
            path.extend(supposed.is_on().then_some(!supposed));
            let technique =
                if technique == X_CHAIN && nodes == 6 { TURBOT_FISH } else { technique };
            let proof = self.proof(Argument::Contradiction, &path);
            best.offer(cost, Deduction::proving(technique, !supposed, proof));
        }
    }
}
