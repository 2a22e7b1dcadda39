//! Follows a supposition link by link, and crosses out candidates on the way.

use super::links::{Links, Marks, Options, is_one};
use super::numbering::{NodeId, Numbers};
use super::tree::{ABSENT, Entry, GONE, Growth, Place, Reason, Tree};

/// What all the trees of a search start from.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub links: &'a Links<'a>,
    pub marks: &'a Marks,
    /// Those of a tree with no entries.
    pub places: &'a [Place],
    /// Whether candidates that are off are crossed out, which makes new links.
    pub is_dynamic: bool,
}

pub fn empty_places(links: &Links<'_>, marks: &Marks, places: &mut Vec<Place>) {
    places.clear();
    for number in 0..links.candidates.len() {
        places.extend([if marks.live.has(number) { ABSENT } else { GONE }, ABSENT]);
    }
}

#[derive(Default)]
pub struct Propagation {
    /// Without the candidates that are off or on. Only `settle` brings the live ones up to date.
    pub marks: Marks,
    /// Each choice that has lost options and has some left, as `settle` has found it each time.
    pub narrowed: Vec<Options>,
    as_settled: Vec<u32>,
    /// How many entries have been served, and how many settled.
    served: usize,
    settled: usize,
}

impl Propagation {
    pub fn begin(&mut self, start: Start<'_>, supposed: NodeId, tree: &mut Tree) {
        (self.served, self.settled, tree.len, tree.clash) = (0, 0, 0, None);
        if start.is_dynamic {
            self.marks.options.clone_from(&start.marks.options);
        }
        start.places.clone_into(&mut tree.places);
        tree.growth = Growth::Done;
        tree.inner.clear();
        tree.inner_parents.clear();
        tree.weights.clear();
        tree.derive(Entry { node: supposed, from: 0, reason: Reason::Supposed });
        if supposed.is_on() {
            self.serve_on(start, 0, tree);
        }
    }

    /// Takes up a tree again whose entries have all been served.
    pub fn resume(&mut self, start: Start<'_>, tree: &mut Tree) {
        self.marks = marks_after(start.links, start.marks, tree.entries());
        (self.served, self.settled, tree.growth) = (tree.len, 0, Growth::Done);
    }

    /// Goes on to a contradiction, or until nothing more follows. Nodes that are on are served
    /// before any that is off, each kind in the order found.
    pub fn run(&mut self, start: Start<'_>, tree: &mut Tree) {
        while tree.clash.is_none()
            && let Some(from) = self.next_with_partner(start, tree)
        {
            let before = tree.len;
            let marks = if start.is_dynamic { &self.marks } else { start.marks };
            start.links.each_partner(marks, tree.entries[from].node.number(), |partner, choice| {
                let (node, from) = (NodeId::on(partner), from as Place);
                tree.derive(Entry { node, from, reason: Reason::Last(choice) });
            });
            for place in before..tree.len {
                self.serve_on(start, place, tree);
            }
        }
    }

    /// Serves the nodes that are off, up to the first that leaves a choice with one option.
    #[inline(always)]
    fn next_with_partner(&mut self, start: Start<'_>, tree: &Tree) -> Option<usize> {
        let options = &mut self.marks.options[..];
        let found = tree.entries()[self.served..].iter().position(|&Entry { node, .. }| {
            if !start.is_dynamic {
                return !node.is_on() & start.links.has_partner(start.marks, node.number());
            }
            // A node that is on has left nothing of its choices, so it needs no branch of its own.
            let cross_out = |any: bool, own: &Options| {
                let rest = &mut options[own.choice.index()];
                *rest &= !own.bits;
                any | is_one(*rest)
            };
            match start.links.choices.of(node.number()) {
                usual @ [_, _, _, _] => usual.iter().fold(false, cross_out),
                choices => choices.iter().fold(false, cross_out),
            }
        });
        self.served = found.map_or(tree.len, |offset| self.served + offset + 1);
        found.map(|_| self.served - 1)
    }

    #[inline(always)]
    fn serve_on(&mut self, start: Start<'_>, from: usize, tree: &mut Tree) {
        if tree.clash.is_some() {
            return;
        }
        let number = tree.entries[from].node.number();
        if start.is_dynamic {
            // These choices are made, and have nothing more to give.
            for own in start.links.choices.of(number) {
                self.marks.options[own.choice.index()] = 0;
            }
        }
        let rivals = start.links.rivals.of(number);
        tree.make_room(rivals.len());
        let (entries, mut len) = (&mut tree.entries[..], tree.len);
        let places = tree.places.as_chunks_mut().0;
        for rival in rivals {
            // Which are new is hard to predict, so they are kept without a branch.
            let [off, on] = &mut places[rival.off.number()];
            entries[len] =
                Entry { node: rival.off, from: from as Place, reason: Reason::Rival(rival.via) };
            if *on != ABSENT {
                tree.clash = Some([*on, len as Place]);
                len += 1;
                break;
            }
            let is_new = *off == ABSENT;
            *off = std::hint::select_unpredictable(is_new, len as Place, *off);
            len += usize::from(is_new);
        }
        tree.len = len;
    }

    /// After a `run` that met no contradiction: notes what the new entries have changed.
    pub fn settle(&mut self, start: Start<'_>, tree: &Tree) {
        if self.settled == 0 {
            self.marks.live.clone_from(&start.marks.live);
            self.as_settled.clone_from(&start.marks.options);
            self.narrowed.clear();
        }
        for entry in &tree.entries()[self.settled..] {
            self.marks.live.take(entry.node.number());
            for &Options { choice, .. } in start.links.choices.of(entry.node.number()) {
                let bits = self.marks.of(choice);
                let before = std::mem::replace(&mut self.as_settled[choice.index()], bits);
                self.narrowed.push(Options { choice, bits });
                self.narrowed
                    .truncate(self.narrowed.len() - usize::from((bits == before) | (bits == 0)));
            }
        }
        self.settled = tree.len;
    }
}

/// The marks that were left when a tree had just these entries, all served.
pub fn marks_after(links: &Links<'_>, marks: &Marks, entries: &[Entry]) -> Marks {
    let mut marks = marks.clone();
    for node in entries.iter().map(|entry| entry.node) {
        marks.live.take(node.number());
        for own in links.choices.of(node.number()) {
            marks.options[own.choice.index()] &= if node.is_on() { 0 } else { !own.bits };
        }
    }
    marks
}
