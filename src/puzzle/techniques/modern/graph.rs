//! The search for alternating chains among some strong links: breadth first from each node.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;
use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::links::StrongSet;
use crate::puzzle::grid::{Candidate, CellSet, Size};
use crate::puzzle::techniques::best::Best;
use crate::puzzle::techniques::technique::{Search, Searched};
use crate::puzzle::techniques::{
    Chain, ChainNode, Deduction, Position, StrongLink, Technique, Within,
};

/// Which chains count as a technique. Their lengths are in strong links.
#[derive(Clone, Copy)]
pub struct Shape {
    pub shortest: usize,
    pub longest: usize,
    /// Whether two candidates of one cell are weakly linked, and may be the chain's ends.
    pub links_in_cells: bool,
}

/// A chain that leaves a single is worth this many more links than one that does not.
const LINKS_FOR_A_SINGLE: usize = 2;

/// By their places in the graph.
type Nodes = FixedBitSet;

struct Vertex {
    node: ChainNode,
    /// If the node is no group, and links in cells count.
    candidate: Option<Candidate>,
    /// The other places of its symbol that it rules out.
    rivals: CellSet,
    /// The strong sets that it is in.
    sets: Vec<usize>,
    strong: Nodes,
    weak: Nodes,
}

struct Graph<'a> {
    position: &'a Position,
    vertices: Vec<Vertex>,
    withins: Vec<Within>,
}

/// The shortest chain of those that help most.
pub fn best_chain(
    search: &Search<'_>,
    technique: Technique,
    shape: Shape,
    sets: &mut dyn Iterator<Item = StrongSet>,
) -> Searched {
    let (position, graph) = (search.position, Graph::new(search.position, sets, shape));
    let (mut best, mut longest, mut layers) = (Best::NONE, shape.longest, Vec::new());
    for start in 0..graph.vertices.len() {
        search.budget.check()?;
        let reached = graph.spread(start, Shape { longest, ..shape }, &mut layers);
        for length in shape.shortest..=reached {
            let layers = &layers[..2 * length];
            // Each chain is met from both of its ends.
            for end in layers[2 * length - 1].ones().filter(|&end| end >= start) {
                // Two doubly linked sets may remove only symbols that are not in the chain.
                let may_lock = length == 2 && graph.vertices[start].weak[end];
                if length <= longest
                    && (may_lock || graph.have_common_rival(start, end))
                    && let Some(chain) = graph.trace(layers, end)
                    && let cells = cell_count(&chain)
                    && let Some(found) = Deduction::of_chain(technique, chain, position)
                    && let Some(found) = search.offer(found)
                {
                    let cost = length
                        + if leaves_single(&found, position) { 0 } else { LINKS_FOR_A_SINGLE };
                    longest = longest.min(cost);
                    best.offer((cost, cells, Reverse(found.eliminations.len())), found);
                }
            }
        }
    }
    Ok(best.deduction())
}

fn cell_count(chain: &Chain) -> usize {
    let cells = |link: &StrongLink| match link.within {
        Within::House(_) => link.ends[0].cells | link.ends[1].cells,
        Within::Cells(cells) => cells,
    };
    chain.links.iter().flat_map(cells).count()
}

fn leaves_single(deduction: &Deduction, position: &Position) -> bool {
    deduction.placement.is_some()
        || deduction.eliminations.iter().any(|&Candidate { cell, symbol }| {
            let mut houses = position.geometry.all_houses_of(cell);
            position.marks(cell).size() == 2
                || houses.any(|house| position.places(house, symbol).size() == 2)
        })
}

impl Graph<'_> {
    fn new<'a>(
        position: &'a Position,
        sets: &mut dyn Iterator<Item = StrongSet>,
        shape: Shape,
    ) -> Graph<'a> {
        let mut nodes = IndexSet::with_hasher(FixedState::default());
        let (members, withins): (Vec<Vec<usize>>, _) = sets
            .map(|set| {
                (set.nodes.iter().map(|&own| nodes.insert_full(own).0).collect(), set.within)
            })
            .unzip();
        let mut holders = [CellSet::default(); Size::MAX_SIDE];
        position.candidates().for_each(|own| holders[own.symbol.rank()].insert(own.cell));
        let vertex = |&node: &ChainNode| Vertex {
            node,
            candidate: node.candidate().filter(|_| shape.links_in_cells),
            rivals: node.peers(position) & holders[node.symbol.rank()],
            sets: Vec::new(),
            strong: Nodes::with_capacity(nodes.len()),
            weak: Nodes::with_capacity(nodes.len()),
        };
        let mut graph = Graph { position, vertices: nodes.iter().map(vertex).collect(), withins };
        for (set, members) in members.iter().enumerate() {
            for &one in members {
                let vertex = &mut graph.vertices[one];
                vertex.sets.push(set);
                members
                    .iter()
                    .filter(|&&own| own != one)
                    .for_each(|&own| vertex.strong.insert(own));
            }
        }
        graph.add_weak_links();
        graph
    }

    fn add_weak_links(&mut self) {
        let mut by_symbol = vec![Vec::new(); Size::MAX_SIDE];
        let mut by_cell = vec![Vec::new(); self.position.size().key_count()];
        for one in 0..self.vertices.len() {
            let Vertex { node, candidate, rivals, .. } = self.vertices[one];
            let (same_symbol, mut linked) = (&mut by_symbol[node.symbol.rank()], Vec::new());
            let is_ruled_out = |own: &&usize| (self.vertices[**own].node.cells - rivals).is_empty();
            linked.extend(same_symbol.iter().filter(is_ruled_out));
            same_symbol.push(one);
            if let Some(same_cell) = candidate.map(|own| &mut by_cell[own.cell.key()]) {
                linked.extend(&*same_cell);
                same_cell.push(one);
            }
            for other in linked {
                self.vertices[one].weak.insert(other);
                self.vertices[other].weak.insert(one);
            }
        }
    }

    /// Fills `layers` with the nodes that are false and true in turn if `start` is false, and
    /// gives the number of strong links that it has followed.
    fn spread(&self, start: usize, shape: Shape, layers: &mut Vec<Nodes>) -> usize {
        let none = || Nodes::with_capacity(self.vertices.len());
        let mut known = [none(), none()];
        for place in 0.. {
            if place / 2 == shape.longest {
                break;
            }
            layers.extend((place == layers.len()).then(none));
            let (before, [layer, ..]) = layers.split_at_mut(place) else { break };
            layer.clear();
            layer.set(start, place == 0);
            for own in before.last().into_iter().flat_map(Nodes::ones) {
                let Vertex { strong, weak, .. } = &self.vertices[own];
                layer.union_with(if place % 2 == 1 { strong } else { weak });
            }
            layer.difference_with(&known[place % 2]);
            if layer.is_clear() {
                return place / 2;
            }
            // What too short a chain reaches may yet be reached by one that is long enough.
            if place / 2 + 1 >= shape.shortest {
                known[place % 2].union_with(layer);
            }
        }
        shape.longest
    }

    fn have_common_rival(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|own| &self.vertices[own]);
        match (one.candidate, other.candidate) {
            _ if one.node.symbol == other.node.symbol => !(one.rivals & other.rivals).is_empty(),
            (Some(own), Some(its)) if own.cell == its.cell => {
                self.position.marks(own.cell).size() > 2
            }
            (own, its) => {
                own.is_some_and(|own| other.rivals.contains(own.cell))
                    || its.is_some_and(|its| one.rivals.contains(its.cell))
            }
        }
    }

    /// A chain through the layers to `end`, with no node twice unless it proves its first.
    fn trace(&self, layers: &[Nodes], end: usize) -> Option<Chain> {
        let start = layers[0].minimum()?;
        let mut path = vec![end];
        for (place, layer) in layers.iter().enumerate().rev().skip(1) {
            let Vertex { strong, weak, .. } = &self.vertices[path[path.len() - 1]];
            let mut before = if place % 2 == 0 { strong } else { weak }.intersection(layer);
            // The only proof of a node may be that its neighbour contradicts itself.
            let skipped = usize::from(start == end);
            let taken = path.iter().rev().skip(skipped).step_by(1 + skipped);
            let is_new = |own: &usize| *own != start && !taken.clone().any(|taken| taken == own);
            path.push(before.find(|own| place == 0 || is_new(own))?);
        }
        let link = |ends: &[usize]| {
            let [one, other] = [ends[1], ends[0]].map(|own| &self.vertices[own]);
            let set = one.sets.iter().find(|set| other.sets.contains(set))?;
            Some(StrongLink { ends: [one.node, other.node], within: self.withins[*set] })
        };
        let links = path.rchunks(2).map(link).collect::<Option<_>>()?;
        Some(Chain { links, is_loop: self.vertices[start].weak[end] })
    }
}
