//! All that follows from one supposed node, as a tree of reasons.

use super::links::{Choice, Links, Marks};
use super::mode::InnerStage;
use super::numbering::NodeId;
use super::patterns::Appeared;
use crate::puzzle::techniques::Via;
use crate::support::bits::ones;

/// A place in a tree's entries.
pub type Place = u16;
pub const ABSENT: Place = Place::MAX;
/// Off before the supposition.
pub const GONE: Place = ABSENT - 1;

#[derive(Clone, Copy, Default)]
pub enum Reason {
    #[default]
    Supposed,
    /// Off, as a rival is on.
    Rival(Via),
    /// On, as the last option.
    Last(Choice),
    /// Off by one of the tree's inner steps.
    Inner(u16),
    /// Off by an inner step that has not been looked for.
    Unmeasured,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub node: NodeId,
    /// The entry that set it off, unless an inner step did.
    pub from: Place,
    pub reason: Reason,
}

/// A step that appears once the supposition has removed some candidates.
pub struct Inner {
    /// Where its parents end among the tree's.
    pub parents_end: u32,
    /// The nodes of its own proof, and what tells that from other proofs. 0 for a pattern.
    pub nodes: u32,
    pub hash: u64,
    pub kind: InnerKind,
}

pub enum InnerKind {
    Pattern(Appeared),
    /// Found when the tree had so many entries.
    Chain {
        stage: InnerStage,
        entries: Place,
    },
}

/// What an entry rests on, itself included.
#[derive(Clone, Copy, Default)]
pub struct Weight {
    pub outer: u32,
    /// The nodes of inner chains.
    pub nested: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Growth {
    #[default]
    NotBegun,
    /// It has no contradiction, and all its nodes, but not their reasons or their order.
    Unmeasured,
    /// Each node that is yet to come weighs more than this.
    Paused(usize),
    Done,
}

#[derive(Default)]
pub struct Tree {
    pub growth: Growth,
    /// The first `len` are in use.
    pub entries: Vec<Entry>,
    pub len: usize,
    /// By the index of the node.
    pub places: Vec<Place>,
    pub inner: Vec<Inner>,
    pub inner_parents: Vec<Place>,
    /// Two entries that contradict each other. The second is the last, and counts as no consequence.
    pub clash: Option<[Place; 2]>,
    /// Of each entry, once `weigh` has been called.
    pub weights: Vec<Weight>,
}

impl Tree {
    pub fn entries(&self) -> &[Entry] {
        &self.entries[..self.len]
    }

    pub fn consequences(&self) -> &[Entry] {
        &self.entries[..self.len - usize::from(self.clash.is_some())]
    }

    #[inline(always)]
    pub fn place_of(&self, node: NodeId) -> Option<usize> {
        Some(self.places[node.index()]).filter(|&place| place < GONE).map(usize::from)
    }

    /// Adds a node, unless it is known or the tree has ended in a contradiction.
    #[inline(always)]
    pub fn derive(&mut self, entry: Entry) {
        if (self.places[entry.node.index()] != ABSENT) | self.clash.is_some() {
            return;
        }
        self.make_room(1);
        self.entries[self.len] = entry;
        match self.place_of(!entry.node) {
            Some(opposite) => self.clash = Some([opposite as Place, self.len as Place]),
            None => self.places[entry.node.index()] = self.len as Place,
        }
        self.len += 1;
    }

    #[inline(always)]
    pub fn make_room(&mut self, more: usize) {
        if self.len + more > self.entries.len() {
            self.entries.resize(self.len + more + 64, Entry::default());
        }
    }

    pub fn parents_of_inner(&self, step: usize) -> &[Place] {
        let start = step.checked_sub(1).map_or(0, |before| self.inner[before].parents_end);
        &self.inner_parents[start as usize..self.inner[step].parents_end as usize]
    }

    /// `marks` are those before the supposition. A parent may come twice.
    #[inline(always)]
    pub fn each_parent(
        &self,
        (links, marks): (&Links<'_>, &Marks),
        Entry { node, from, reason }: Entry,
        mut visit: impl FnMut(usize),
    ) {
        match reason {
            Reason::Supposed | Reason::Unmeasured => {}
            Reason::Rival(_) => visit(from.into()),
            Reason::Last(choice) => {
                for other in links.members(choice, marks.of(choice)) {
                    if other != node.number() {
                        visit(self.places[NodeId::off(other).index()].into());
                    }
                }
            }
            Reason::Inner(step) => {
                self.parents_of_inner(step.into()).iter().for_each(|&own| visit(own.into()))
            }
        }
    }

    /// Visits the entry and all that it rests on, from the last.
    #[inline(always)]
    pub fn each_ancestor(
        &self,
        grid: (&Links<'_>, &Marks),
        end: usize,
        waiting: &mut Vec<u64>,
        mut visit: impl FnMut(usize, Entry),
    ) {
        waiting.clear();
        waiting.resize(end / 64 + 1, 0);
        waiting[end / 64] = 1 << (end % 64);
        // Parents come before their children, so one sweep meets each once.
        for word in (0..waiting.len()).rev() {
            while let Some(bit) = waiting[word].checked_ilog2() {
                waiting[word] ^= 1 << bit;
                let place = 64 * word + bit as usize;
                visit(place, self.entries[place]);
                self.each_parent(grid, self.entries[place], |own| {
                    waiting[own / 64] |= 1 << (own % 64)
                });
            }
        }
    }

    /// Works out the weights of all entries, from the sets of their ancestors.
    #[inline]
    pub fn weigh(&mut self, grid: (&Links<'_>, &Marks), sets: &mut Vec<u64>) {
        if self.weights.len() < self.len {
            self.weigh_afresh(grid, sets);
        }
    }

    fn weigh_afresh(&mut self, grid: (&Links<'_>, &Marks), sets: &mut Vec<u64>) {
        // A set has a bit for each entry, and then one for each inner step.
        match [self.len, self.inner.len()].map(|bits| bits.div_ceil(64)) {
            // Constants spare the loops over words.
            [1, 0] => self.weigh_in([1, 0], grid, sets),
            [2, 0] => self.weigh_in([2, 0], grid, sets),
            [3, 0] => self.weigh_in([3, 0], grid, sets),
            words => self.weigh_in(words, grid, sets),
        }
    }

    #[inline(always)]
    fn weigh_in(
        &mut self,
        [outer_words, inner_words]: [usize; 2],
        grid: (&Links<'_>, &Marks),
        sets: &mut Vec<u64>,
    ) {
        let mut weights = std::mem::take(&mut self.weights);
        weights.clear();
        let words = outer_words + inner_words;
        sets.resize(sets.len().max(words * self.len), 0);
        for (place, &entry) in self.entries().iter().enumerate() {
            let from = usize::from(entry.from);
            if let Reason::Rival(_) = entry.reason {
                // Most are such, and their sets are left to their parents'.
                let Weight { outer, nested } = weights[from];
                weights.push(Weight { outer: outer + 1, nested });
                continue;
            }
            let (earlier, later) = sets.split_at_mut(place * words);
            let own = &mut later[..words];
            own.fill(0);
            own[place / 64] = 1 << (place % 64);
            self.each_parent(grid, entry, |parent| {
                own[parent / 64] |= 1 << (parent % 64);
                let Entry { from, reason, .. } = self.entries[parent];
                let holder = if let Reason::Rival(_) = reason { from.into() } else { parent };
                own.iter_mut()
                    .zip(&earlier[holder * words..][..words])
                    .for_each(|(own, more)| *own |= more);
            });
            let (outer, steps) = own.split_at_mut(outer_words);
            if let Reason::Inner(step) = entry.reason {
                steps[usize::from(step) / 64] |= 1 << (step % 64);
            }
            let mut nested = 0;
            for (word, &bits) in steps.iter().enumerate() {
                ones(bits).for_each(|bit| nested += self.inner[64 * word + bit].nodes);
            }
            weights
                .push(Weight { outer: outer.iter().map(|bits| bits.count_ones()).sum(), nested });
        }
        self.weights = weights;
    }
}
