//! A breadth-first search along links, in which a node keeps the first path that reaches it.

use std::ops::Range;

use super::graph::{Family, Graph};
use super::numbering::{Block, NodeId, Numbers};

/// Two links: to a node that is off, and from there to one that is on.
#[derive(Clone, Copy, Default)]
pub struct Hop {
    pub off: NodeId,
    pub on: NodeId,
    pub families: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Reached {
    pub hop: Hop,
    /// The place in the queue of the one before. The first nodes have their own.
    from: u16,
    /// The nodes of the path, from the supposed one to this.
    pub length: u16,
}

#[derive(Default)]
pub struct Spread {
    /// Those from each candidate, once a search has come there.
    pub hops: Vec<Hop>,
    spans: Vec<Option<(u32, u32)>>,
    pub queue: Vec<Reached>,
    /// The candidates that lead to the goal, and that the search has yet to reach.
    pub open: Vec<Block>,
    pub path: Vec<NodeId>,
}

impl Spread {
    pub fn restart(&mut self, graph: Graph<'_>) {
        let count = graph.links.candidates.len();
        self.hops.clear();
        self.spans.clear();
        self.spans.resize(count, None);
        self.queue.resize(count + 1, Reached::default());
        self.open.clone_from(&graph.marks.live);
    }

    #[inline(always)]
    pub fn hops_from(&mut self, graph: Graph<'_>, number: usize) -> Range<usize> {
        let (start, end) = self.spans[number].unwrap_or_else(|| self.list_hops(graph, number));
        start as usize..end as usize
    }

    fn list_hops(&mut self, graph: Graph<'_>, number: usize) -> (u32, u32) {
        let (Graph { links, marks, exclusions, .. }, start) = (graph, self.hops.len());
        graph.each_rival(number, |off, is_repeat| {
            if exclusions.paired.has(off.number()) & marks.live.has(off.number()) {
                let allowed = if is_repeat { !0 } else { Family::Mixed.bit() };
                links.each_partner(marks, off.number(), |partner, choice| {
                    let families = graph.families_by(choice) & allowed;
                    // Straight back is no way.
                    if partner != number {
                        self.hops.push(Hop { off, on: NodeId::on(partner), families });
                    }
                });
            }
        });
        *self.spans[number].insert((start as u32, self.hops.len() as u32))
    }

    /// Searches breadth first from a node, over the `open` candidates, and no further than paths of
    /// `longest` nodes. `visit` gets each place in the queue in turn, and may end the search.
    #[inline(always)]
    pub fn run(
        &mut self,
        graph: Graph<'_>,
        (family, supposed): (Family, NodeId),
        longest: usize,
        mut visit: impl FnMut(&mut Spread, usize) -> bool,
    ) {
        let mut count = 0;
        let mut begin = |on: NodeId, length| {
            if self.open.has(on.number()) || length == 1 {
                self.open.take(on.number());
                let hop = Hop { off: supposed, on, families: 0 };
                self.queue[count] = Reached { hop, from: count as u16, length };
                count += 1;
            }
        };
        if supposed.is_on() {
            begin(supposed, 1);
        } else {
            graph.links.each_partner(graph.marks, supposed.number(), |partner, choice| {
                if graph.families_by(choice) & family.bit() != 0 {
                    begin(NodeId::on(partner), 2);
                }
            });
        }
        let mut next = 0;
        while next < count && !visit(self, next) {
            let Reached { hop, length, .. } = self.queue[next];
            if usize::from(length) + 2 <= longest {
                let hops = self.hops_from(graph, hop.on.number());
                let open = self.open.as_flattened_mut();
                for &hop in &self.hops[hops] {
                    // Which are new is hard to predict, so they are kept without a branch.
                    let (word, bit) = (&mut open[hop.on.number() / 64], hop.on.number() % 64);
                    let is_new = *word >> bit & u64::from(hop.families >> family as u8) & 1;
                    *word ^= is_new << bit;
                    self.queue[count] = Reached { hop, from: next as u16, length: length + 2 };
                    count += is_new as usize;
                }
            }
            next += 1;
        }
    }

    /// Makes `path` the nodes from the supposed one to this place in the queue.
    pub fn trace(&mut self, mut place: usize) {
        self.path.clear();
        self.path.resize(self.queue[place].length.into(), NodeId::default());
        for pair in self.path.rchunks_mut(2) {
            let Reached { hop, from, .. } = self.queue[place];
            pair[0] = hop.off;
            pair[pair.len() - 1] = hop.on;
            place = from.into();
        }
    }
}
