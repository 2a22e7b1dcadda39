//! The search for cycles and forcing chains, which are single lines of links.

use super::exclusions::Exclusions;
use super::findings::{Cost, Findings, Goal, Source};
use super::links::{Choice, Links, Marks};
use super::numbering::{Block, NodeId, Numbers, intersection, union};
use crate::puzzle::techniques::Via;
use crate::puzzle::techniques::rivals::each_rival;

/// Which links a chain uses. Of equal chains, that of the earlier family wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// It keeps to one symbol.
    X,
    /// From on to off by houses, and from off to on by cells. It has only cycles.
    Y,
    Mixed,
}

impl Family {
    pub const ALL: [Family; 3] = [Family::X, Family::Y, Family::Mixed];

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// What a scale gives for a chain.
pub struct Values {
    /// By family.
    pub cycles: [f64; 3],
    pub chains: [f64; 3],
    /// By the number of hops, which is half the nodes.
    pub bonuses: Vec<f64>,
}

/// Two links: to a node that is off, and from there to one that is on.
#[derive(Clone, Copy, Default)]
struct Hop {
    off: NodeId,
    on: NodeId,
    families: u8,
}

#[derive(Clone, Copy, Default)]
struct Reached {
    hop: Hop,
    /// The place in the queue of the one before. The first nodes have their own.
    from: u16,
    /// The nodes of the path, from the supposed one to this.
    length: u16,
}

/// Where a search looks.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub links: &'a Links<'a>,
    pub marks: &'a Marks,
    pub exclusions: &'a Exclusions,
    pub values: &'a Values,
}

impl<'a> Field<'a> {
    fn grid(&self) -> (&'a Links<'a>, &'a Marks) {
        (self.links, self.marks)
    }

    /// Visits the candidate's rivals, each with whether the family X has that link.
    #[inline(always)]
    fn each_rival(&self, number: usize, mut visit: impl FnMut(NodeId, bool)) {
        let (position, candidates) = (self.links.position, &self.links.candidates);
        let mut repeats = Vec::new();
        if position.has_constraints() {
            each_rival(position, candidates[number], false, &mut |own, _| repeats.push(own));
        }
        for rival in self.links.rivals.of(number) {
            let is_repeat = match rival.via {
                Via::Rule => repeats.contains(&candidates[rival.off.number()]),
                via => via != Via::Cell,
            };
            visit(rival.off, is_repeat);
        }
    }

    fn families_by(&self, choice: Choice) -> u8 {
        Family::Mixed.bit()
            | if self.links.is_of_cell(choice) { Family::Y } else { Family::X }.bit()
    }

    fn cost(&self, family: Family, is_cycle: bool, nodes: usize, order: usize) -> Cost {
        let Values { cycles, chains, bonuses } = self.values;
        let value = if is_cycle { cycles } else { chains }[family as usize];
        Cost::new(
            value + bonuses[(nodes / 2).min(bonuses.len() - 1)],
            nodes,
            family as usize,
            order,
        )
    }
}

/// Of chains from one candidate, a cycle is first, then that from on, then that from off.
fn order(start: usize, turn: usize) -> usize {
    start << 22 | turn
}
const FROM_ON: usize = 1 << 21;

/// Buffers, which one search after another uses.
#[derive(Default)]
pub struct Walk {
    /// Those from each candidate, once a search has come there.
    hops: Vec<Hop>,
    spans: Vec<Option<(u32, u32)>>,
    queue: Vec<Reached>,
    /// The candidates that lead to the goal, and that the search has yet to reach.
    open: Vec<Block>,
    /// The candidates that end it.
    ends: Vec<Block>,
    refuted: Vec<usize>,
    path: Vec<NodeId>,
    removed: Vec<NodeId>,
}

impl Walk {
    pub fn search(&mut self, field: Field<'_>, findings: &mut Findings) {
        let Field { links, marks, exclusions, .. } = field;
        let mut refuted = std::mem::take(&mut self.refuted);
        refuted.clear();
        exclusions.each_refuted(&marks.live, |number| refuted.push(number));
        if !refuted.is_empty() {
            self.hops.clear();
            self.spans.clear();
            self.spans.resize(links.candidates.len(), None);
            self.queue.resize(links.candidates.len() + 1, Reached::default());
            self.open.clone_from(&marks.live);
            self.ends.clone_from(&marks.live);
            for family in [Family::X, Family::Mixed] {
                refuted
                    .iter()
                    .for_each(|&start| self.chain_from_on(field, family, start, findings));
            }
            marks.live.each(|start| {
                if exclusions.paired.has(start) {
                    self.return_to(field, start, findings);
                }
            });
        }
        self.refuted = refuted;
        findings.finish(field.grid());
    }

    #[inline(always)]
    fn hops_from(&mut self, field: Field<'_>, number: usize) -> std::ops::Range<usize> {
        let (start, end) = self.spans[number].unwrap_or_else(|| self.list_hops(field, number));
        start as usize..end as usize
    }

    fn list_hops(&mut self, field: Field<'_>, number: usize) -> (u32, u32) {
        let (Field { links, marks, exclusions, .. }, start) = (field, self.hops.len());
        field.each_rival(number, |off, is_repeat| {
            if exclusions.paired.has(off.number()) & marks.live.has(off.number()) {
                let allowed = if is_repeat { !0 } else { Family::Mixed.bit() };
                links.each_partner(marks, off.number(), |partner, choice| {
                    let families = field.families_by(choice) & allowed;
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
    fn spread(
        &mut self,
        field: Field<'_>,
        (family, supposed): (Family, NodeId),
        longest: usize,
        mut visit: impl FnMut(&mut Walk, usize) -> bool,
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
            field.links.each_partner(field.marks, supposed.number(), |partner, choice| {
                if field.families_by(choice) & family.bit() != 0 {
                    begin(NodeId::on(partner), 2);
                }
            });
        }
        let mut next = 0;
        while next < count && !visit(self, next) {
            let Reached { hop, length, .. } = self.queue[next];
            if usize::from(length) + 2 <= longest {
                let hops = self.hops_from(field, hop.on.number());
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
    fn trace(&mut self, mut place: usize) {
        self.path.clear();
        self.path.resize(self.queue[place].length.into(), NodeId::default());
        for pair in self.path.rchunks_mut(2) {
            let Reached { hop, from, .. } = self.queue[place];
            pair[0] = hop.off;
            pair[pair.len() - 1] = hop.on;
            place = from.into();
        }
    }

    /// The most nodes with which a chain stays under the limit.
    fn longest(
        field: Field<'_>,
        family: Family,
        is_cycle: bool,
        first: usize,
        limit: Cost,
    ) -> usize {
        let most = 2 * field.links.candidates.len() + 2;
        let is_under = |nodes: usize| field.cost(family, is_cycle, nodes, first) < limit;
        if is_under(most) {
            return most;
        }
        (4..most).step_by(2).take_while(|&nodes| is_under(nodes)).last().unwrap_or(0)
    }

    fn chain_from_on(&mut self, field: Field<'_>, family: Family, start: usize, to: &mut Findings) {
        let (supposed, order) = (NodeId::on(start), order(start, FROM_ON));
        let limit = to.limit(field.grid(), !supposed, family as usize);
        let longest = Walk::longest(field, family, false, order, limit);
        if longest == 0 {
            return;
        }
        self.open.copy_from_slice(field.exclusions.of(start));
        self.ends.fill(Block::default());
        field.each_rival(start, |rival, is_repeat| {
            if is_repeat || family == Family::Mixed {
                self.ends.put(rival.number());
            }
        });
        self.spread(field, (family, supposed), longest - 1, |walk, place| {
            let is_end = walk.ends.has(walk.queue[place].hop.on.number());
            if is_end {
                walk.trace(place);
                walk.path.push(!supposed);
                walk.add_chain(field, family, order, to);
            }
            is_end
        });
    }

    fn add_chain(&self, field: Field<'_>, family: Family, order: usize, to: &mut Findings) {
        let cost = field.cost(family, false, self.path.len(), order);
        let source = Source::Path { nodes: to.keep(&self.path), is_cycle: false };
        to.add(field.grid(), cost, source, &[!self.path[0]]);
    }

    /// Opens the candidates that lead to this one's being on, and makes its partners the ends.
    fn open_towards(&mut self, field: Field<'_>, family: Family, start: usize) -> bool {
        self.open.fill(Block::default());
        self.ends.fill(Block::default());
        field.links.each_partner(field.marks, start, |partner, choice| {
            if field.families_by(choice) & family.bit() != 0 {
                self.ends.put(partner);
                let rows = self.open.iter_mut().zip(field.exclusions.of(partner));
                rows.for_each(|(open, &more)| *open = union(*open, more));
            }
        });
        self.ends.has_any()
    }

    /// The chains that end in this candidate's being on: from its being off, or round a cycle.
    fn return_to(&mut self, field: Field<'_>, start: usize, to: &mut Findings) {
        for family in Family::ALL.into_iter().rev() {
            // Whatever these remove is excluded both by the candidate and by a partner.
            let has_partner = self.open_towards(field, family, start);
            let mut limit = None;
            let sets = self.open.iter().zip(field.exclusions.of(start)).zip(&field.marks.live);
            for (block, ((&open, &own), &live)) in sets.enumerate() {
                [intersection(intersection(open, own), live)].each(|bit| {
                    let node = NodeId::off(256 * block + bit);
                    limit = limit.max(Some(to.limit(field.grid(), node, family as usize)));
                });
            }
            match limit.filter(|_| has_partner) {
                None if family == Family::Mixed => return,
                None => continue,
                Some(_) if to.goal == Goal::All => self.cycles(field, family, start, Cost::MAX, to),
                Some(limit) => self.cycles(field, family, start, limit, to),
            }
            if family != Family::Y {
                self.chain_from_off(field, family, start, to);
            }
        }
    }

    fn chain_from_off(
        &mut self,
        field: Field<'_>,
        family: Family,
        start: usize,
        to: &mut Findings,
    ) {
        let (supposed, order) = (NodeId::off(start), order(start, FROM_ON + 1));
        let mut is_proved = true;
        field.links.each_partner(field.marks, start, |partner, _| {
            is_proved &= field.exclusions.refuted.has(partner)
        });
        if !is_proved {
            return;
        }
        let limit = to.limit(field.grid(), !supposed, family as usize);
        let longest = Walk::longest(field, family, false, order, limit);
        if longest == 0 {
            return;
        }
        self.open_towards(field, family, start);
        self.spread(field, (family, supposed), longest, |walk, place| {
            let is_end = walk.queue[place].hop.on == !supposed;
            if is_end {
                walk.trace(place);
                walk.add_chain(field, family, order, to);
            }
            is_end
        });
    }

    fn cycles(
        &mut self,
        field: Field<'_>,
        family: Family,
        start: usize,
        limit: Cost,
        to: &mut Findings,
    ) {
        let (supposed, mut turn) = (NodeId::on(start), 0);
        let longest = Walk::longest(field, family, true, order(start, 0), limit);
        if longest == 0 {
            return;
        }
        self.spread(field, (family, supposed), longest - 1, |walk, place| {
            let Reached { hop, length, .. } = walk.queue[place];
            let mut last = supposed;
            for index in if length >= 3 { walk.hops_from(field, hop.on.number()) } else { 0..0 } {
                let Hop { off, on, families } = walk.hops[index];
                if on == supposed && families & family.bit() != 0 && off != last {
                    (last, turn) = (off, turn + 1);
                    let cost =
                        field.cost(family, true, usize::from(length) + 1, order(start, turn));
                    walk.close(field, place, off, cost, to);
                }
            }
            false
        });
    }

    /// Offers the cycle that goes from this place in the queue, by one node, back to its start.
    fn close(
        &mut self,
        field: Field<'_>,
        place: usize,
        off: NodeId,
        cost: Cost,
        to: &mut Findings,
    ) {
        self.trace(place);
        if self.path.contains(&off) {
            return;
        }
        self.path.extend([off, self.path[0]]);
        // Either all the nodes that are on are true, or all those that are off.
        let (Field { links, marks, exclusions, .. }, path) = (field, &self.path[1..]);
        let candidate = |node: &NodeId| links.candidates[node.number()];
        let mut is_wanted = to.goal == Goal::All;
        self.removed.clear();
        for on in path.iter().skip(1).step_by(2) {
            field.each_rival(on.number(), |rival, is_repeat| {
                let (number, own) = (rival.number(), candidate(&rival));
                if is_repeat & exclusions.refuted.has(number) & marks.live.has(number)
                    && path.iter().step_by(2).map(candidate).any(|off| {
                        off.symbol == own.symbol && links.position.geometry.sees(off.cell, own.cell)
                    })
                    && path.iter().all(|other| candidate(other).cell != own.cell)
                {
                    self.removed.push(rival);
                    is_wanted |= cost < to.limit(field.grid(), rival, cost.kind());
                }
            });
        }
        if is_wanted && !self.removed.is_empty() {
            self.removed.sort_unstable();
            self.removed.dedup();
            let source = Source::Path { nodes: to.keep(&self.path), is_cycle: true };
            to.add(field.grid(), cost, source, &self.removed);
        }
    }
}

/// What links two neighbours of a path. `None` for a rule.
pub fn choice_between(
    links: &Links<'_>,
    marks: &Marks,
    from: NodeId,
    to: NodeId,
) -> Option<Choice> {
    let mut found = None;
    if from.is_on() {
        let rival = links.rivals.of(from.number()).iter().find(|rival| rival.off == to)?;
        return links.choice_by(rival.via, from.number());
    }
    links.each_partner(marks, from.number(), |partner, choice| {
        found = found.or((partner == to.number()).then_some(choice));
    });
    found
}
