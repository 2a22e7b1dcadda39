//! All that follows from one supposed node, as a tree of reasons.

use std::cell::RefCell;

use super::implications::{Consequence, Implications, Mode};
use super::links::each_consequence;
use super::numbering::Numbering;
use crate::puzzle::grid::{Candidate, Cell, House, Symbol};
use crate::puzzle::techniques::intersections::{CLAIMING, POINTING, locked};
use crate::puzzle::techniques::{
    Cause, Deduction, Link, Node, Pattern, Position, Via, fish, subsets,
};
use crate::support::bits::ones;

/// A place in a tree's entries.
pub type Place = u16;
const ABSENT: Place = Place::MAX;

#[derive(Clone, Copy)]
enum Reason {
    Supposed,
    Via(Via),
    /// A place in the tree's patterns.
    Pattern(u16),
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub node: Node,
    reason: Reason,
    /// The nodes on its longest line of reasons: no more than all its ancestors.
    depth: u16,
    parent_count: u16,
    first_parent: u32,
}

#[derive(Clone)]
pub struct Tree {
    pub entries: Vec<Entry>,
    parents: Vec<Place>,
    patterns: Vec<Deduction>,
    /// By the number of the node.
    places: Vec<Place>,
    /// Two entries that contradict each other. The second is the last, and counts as no consequence.
    pub clash: Option<[Place; 2]>,
}

impl Tree {
    pub fn grow(links: &Implications<'_>, supposed: Node) -> Tree {
        let Implications { position, numbering, .. } = links;
        let (entries, parents) = (Vec::with_capacity(80), Vec::with_capacity(160));
        let places = vec![ABSENT; numbering.nodes];
        let tree = Tree { entries, parents, patterns: Vec::new(), places, clash: None };
        let is_dynamic = links.mode != Mode::Static;
        let mut builder = TreeBuilder { tree, numbering, original: position, is_dynamic };
        builder.add(supposed, numbering.of(supposed), Reason::Supposed, 0);
        let mut working = links.working.as_ref().map(RefCell::borrow_mut);
        builder.run(links, working.as_deref_mut());
        working.iter_mut().for_each(|working| working.restore(position));
        builder.tree
    }

    #[inline]
    pub fn place_of(&self, number: usize) -> Option<Place> {
        Some(self.places[number]).filter(|&place| place != ABSENT)
    }

    fn parents_of(&self, place: Place) -> &[Place] {
        let entry = &self.entries[usize::from(place)];
        &self.parents[entry.first_parent as usize..][..entry.parent_count.into()]
    }

    #[inline]
    pub fn depth(&self, place: Place) -> usize {
        self.entries[usize::from(place)].depth.into()
    }

    /// The number of nodes that an entry rests on, itself included.
    pub fn weight(&self, end: Place) -> usize {
        const WORDS: usize = 8;
        if usize::from(end) >= 64 * WORDS {
            return self.ancestry(&[end]).count();
        }
        // Parents come before their children, so one sweep from the end meets each once.
        let (mut waiting, mut weight) = ([0u64; WORDS], 0);
        waiting[usize::from(end / 64)] = 1 << (end % 64);
        for word in (0..=usize::from(end / 64)).rev() {
            while let Some(bit) = waiting[word].checked_ilog2() {
                waiting[word] ^= 1 << bit;
                weight += 1;
                for &parent in self.parents_of(64 * word as Place + bit as Place) {
                    waiting[usize::from(parent / 64) % WORDS] |= 1 << (parent % 64);
                }
            }
        }
        weight
    }

    /// These entries and all that they rest on, in the order in which they were found.
    fn ancestry(&self, ends: &[Place]) -> impl Iterator<Item = Place> {
        let mut is_needed = vec![false; self.entries.len()];
        ends.iter().for_each(|&end| is_needed[usize::from(end)] = true);
        let places = 0..=ends.iter().copied().max().unwrap_or(0);
        for place in places.clone().rev() {
            if is_needed[usize::from(place)] {
                self.parents_of(place).iter().for_each(|&own| is_needed[usize::from(own)] = true);
            }
        }
        places.filter(move |&place| is_needed[usize::from(place)])
    }

    pub fn branch(&self, ends: &[Place]) -> Vec<Link> {
        let node_at = |place: &Place| self.entries[usize::from(*place)].node;
        let link = |place: Place| {
            let Entry { node, reason, .. } = self.entries[usize::from(place)];
            let cause = match reason {
                Reason::Supposed => Cause::Supposed,
                Reason::Via(via) => Cause::Via(via),
                Reason::Pattern(number) => {
                    let Deduction { pattern, technique, .. } = &self.patterns[usize::from(number)];
                    Cause::Pattern(pattern.clone().into(), technique.name())
                }
            };
            Link { node, cause, parents: self.parents_of(place).iter().map(node_at).collect() }
        };
        self.ancestry(ends).map(link).collect()
    }
}

struct TreeBuilder<'a> {
    tree: Tree,
    numbering: &'a Numbering,
    original: &'a Position,
    is_dynamic: bool,
}

impl TreeBuilder<'_> {
    /// Nodes that are on are served before any that is off, each kind in the order found.
    fn run(&mut self, links: &Implications<'_>, mut working: Option<&mut Position>) {
        // Serving one kind adds only nodes of the other, so those that wait and are on always
        // stand together, where the entries ended when the last that is off was served.
        let (mut next_on, mut next_off) = (0, 0);
        // Without a working position to cross it out in, a node with no partner does nothing.
        let is_dynamic = self.is_dynamic;
        let is_worth_serving =
            |entry: &Entry| !entry.node.is_on() & (is_dynamic | !links.forces_nothing(entry.node));
        while self.tree.clash.is_none() {
            let entries = &self.tree.entries;
            let place = if entries.get(next_on).is_some_and(|entry| entry.node.is_on()) {
                next_on += 1;
                next_on - 1
            } else if let Some(offset) = entries[next_off..].iter().position(is_worth_serving) {
                (next_on, next_off) = (entries.len(), next_off + offset + 1);
                next_off - 1
            } else if working.as_ref().is_some_and(|working| {
                links.mode == Mode::DynamicPlus && self.add_from_patterns(working)
            }) {
                continue;
            } else {
                return;
            };
            let node = self.tree.entries[place].node;
            if let Some(working) = working.as_mut().filter(|_| !node.is_on()) {
                each_consequence(working, node, links.mode.link_types(), |node, via| {
                    let number = self.numbering.of(node) as u16;
                    self.derive(place as Place, Consequence { node, number, via });
                });
                working.remove(node.candidate());
            } else {
                // Rivals that the working position has lost are known to be off, and add nothing.
                for some in links.consequences.of(self.numbering.of(node)).chunks(64) {
                    // Which are new is hard to predict, so they are picked out without a branch.
                    let mut fresh = 0u64;
                    for (bit, consequence) in some.iter().enumerate() {
                        fresh |= u64::from(self.is_new(consequence.number.into())) << bit;
                    }
                    ones(fresh).for_each(|bit| self.derive(place as Place, some[bit]));
                }
            }
        }
    }

    /// Whether the node is unknown so far, or contradicts one that is known.
    #[inline(always)]
    fn is_new(&self, number: usize) -> bool {
        self.tree.place_of(number).is_none() | self.tree.place_of(number ^ 1).is_some()
    }

    #[inline(always)]
    fn derive(&mut self, from: Place, Consequence { node, number, via }: Consequence) {
        let number = usize::from(number);
        let opposite = self.tree.place_of(number ^ 1);
        if !self.is_new(number) | self.tree.clash.is_some() {
            return;
        }
        let first_parent = self.tree.parents.len();
        self.tree.parents.push(from);
        if self.is_dynamic && node.is_on() {
            // Its other rivals went before, or it would not be the last one left.
            let Candidate { cell, symbol } = node.candidate();
            let (original, served) = (self.original, self.tree.entries[usize::from(from)].node);
            let mut rest_on = |cell: Cell, symbol: Symbol| {
                let off = Node::new(Candidate { cell, symbol }, false);
                let place = self.tree.place_of(self.numbering.of(off));
                self.tree.parents.extend(place.filter(|_| off != served && off != !node));
            };
            match via {
                Via::Cell => original.marks(cell).for_each(|symbol| rest_on(cell, symbol)),
                Via::House(own) => original.holders(own, symbol).for_each(|at| rest_on(at, symbol)),
                Via::Rule => {}
            }
        }
        let known = self.tree.places[number];
        let place = self.add(node, number, Reason::Via(via), first_parent);
        if let Some(opposite) = opposite {
            self.tree.clash = Some([opposite, place]);
            self.tree.places[number] = known;
        }
    }

    /// The entry's parents are those pushed from `first_parent` on.
    #[inline(always)]
    fn add(&mut self, node: Node, number: usize, reason: Reason, first_parent: usize) -> Place {
        let tree = &mut self.tree;
        let (place, parents) = (tree.entries.len() as Place, &tree.parents[first_parent..]);
        let depth_of = |parent: &Place| tree.entries[usize::from(*parent)].depth;
        let depth = 1 + match parents {
            [only] => depth_of(only),
            _ => parents.iter().map(depth_of).max().unwrap_or(0),
        };
        let (parent_count, first_parent) = (parents.len() as u16, first_parent as u32);
        tree.entries.push(Entry { node, reason, depth, parent_count, first_parent });
        tree.places[number] = place;
        place
    }

    /// Adds what the first kind of pattern that removes anything removes, and says if one did.
    fn add_from_patterns(&mut self, working: &Position) -> bool {
        let before = self.tree.entries.len();
        (0..4).any(|kind| {
            let visit = &mut |step: Deduction| {
                self.add_from_pattern(step);
                None
            };
            match kind {
                0 => locked(working, POINTING, visit).or_else(|| locked(working, CLAIMING, visit)),
                1 => subsets::hidden(working, 2, visit),
                2 => subsets::naked(working, 2, visit),
                _ => fish::fish(working, 2, visit),
            };
            self.tree.entries.len() > before
        })
    }

    fn add_from_pattern(&mut self, step: Deduction) {
        let off = |candidate: &Candidate| Node::new(*candidate, false);
        let place_of = |own: &Candidate| self.tree.place_of(self.numbering.of(off(own)));
        let spoilers = spoilers(self.original, &step.pattern);
        let parents: Vec<Place> = spoilers.iter().filter_map(place_of).collect();
        // A pattern that was there before the supposition is no consequence of it.
        if parents.is_empty() {
            return;
        }
        let reason = Reason::Pattern(self.tree.patterns.len() as u16);
        for node in step.eliminations.iter().map(off) {
            if self.tree.place_of(self.numbering.of(node)).is_none() {
                let first_parent = self.tree.parents.len();
                self.tree.parents.extend(&parents);
                self.add(node, self.numbering.of(node), reason, first_parent);
            }
        }
        self.tree.patterns.push(step);
    }
}

/// The candidates of `original` that had to go before the pattern could appear.
fn spoilers(original: &Position, pattern: &Pattern) -> Vec<Candidate> {
    let geometry = &*original.geometry;
    let outside = |bases: &[House], covers: &[House], symbol: Symbol| {
        let is_outside = |cell: &Cell| !covers.iter().any(|&cover| geometry.has(cover, *cell));
        let cells = bases.iter().flat_map(|&base| geometry.cells(base));
        original.among(cells.filter(is_outside), symbol.into())
    };
    match pattern {
        &Pattern::Locked { symbol, source, target, .. } => outside(&[source], &[target], symbol),
        Pattern::Fish { symbol, bases, covers } => outside(bases, covers, *symbol),
        Pattern::NakedSet(set) => original.besides(set.cells.iter().copied(), set.symbols),
        Pattern::HiddenSet(set) => {
            let others = geometry.cells(set.house).filter(|cell| !set.cells.contains(cell));
            original.among(others, set.symbols)
        }
        _ => Vec::new(),
    }
}
