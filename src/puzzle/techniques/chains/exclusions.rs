//! Which candidates exclude each other by way of a chain. These sets say *what* chains prove far
//! sooner than a search does, which then has only to measure them.

use super::links::{Links, Marks, Options, is_two};
use super::numbering::{BLOCK_BITS, Block, Numbers, intersection, union};

#[derive(Default)]
pub struct Exclusions {
    blocks: usize,
    /// For each candidate, those that are off if it is on. It may have some that are gone.
    rows: Vec<Block>,
    /// Those that exclude themselves. It too may have some that are gone.
    pub refuted: Vec<Block>,
    /// Those that have a partner, or had one.
    pub paired: Vec<Block>,
    scratch: Vec<Block>,
}

impl Exclusions {
    pub fn new(links: &Links<'_>, marks: &Marks) -> Exclusions {
        let (blocks, count) = (marks.live.len(), links.candidates.len());
        let empty = |sets: usize| vec![Block::default(); sets * blocks];
        let (mut rows, refuted, paired, scratch) = (empty(count), empty(1), empty(1), empty(2));
        marks.live.each(|number| {
            for rival in links.rivals.of(number).iter().map(|rival| rival.off.number()) {
                rows[number * blocks..].put(rival);
                // A rule may show this only one way round.
                if links.position.has_constraints() {
                    rows[rival * blocks..].put(number);
                }
            }
        });
        let mut exclusions = Exclusions { blocks, rows, refuted, paired, scratch };
        for pair in marks.choices().filter(|own| is_two(own.bits)) {
            exclusions.join(links, &marks.live, pair);
        }
        exclusions
    }

    pub fn copy_from(&mut self, other: &Exclusions) {
        self.blocks = other.blocks;
        self.rows.clone_from(&other.rows);
        self.refuted.clone_from(&other.refuted);
        self.paired.clone_from(&other.paired);
        self.scratch.clone_from(&other.scratch);
    }

    #[inline(always)]
    pub fn of(&self, number: usize) -> &[Block] {
        &self.rows[number * self.blocks..][..self.blocks]
    }

    /// Takes in a choice of two: what excludes the one now excludes what excludes the other.
    /// As in Warshall's algorithm, once for each is enough, in any order.
    pub fn join(&mut self, links: &Links<'_>, live: &[Block], pair: Options) {
        let Options { choice, bits } = pair;
        let ends = [links.member(choice, bits), links.member(choice, bits & (bits - 1))];
        // A constant spares the loops over blocks.
        match self.blocks {
            1 => self.join_in(1, live, ends),
            blocks => self.join_in(blocks, live, ends),
        }
    }

    #[inline(always)]
    fn join_in(&mut self, blocks: usize, live: &[Block], ends: [usize; 2]) {
        let rows = &mut self.rows[..];
        let is_refuted = ends.map(|end| self.refuted.has(end));
        let (first, second) = self.scratch[..2 * blocks].split_at_mut(blocks);
        for block in 0..blocks {
            let [one, other] =
                ends.map(|end| intersection(rows[end * blocks + block], live[block]));
            first[block] = if is_refuted[0] { union(one, other) } else { one };
            second[block] = if is_refuted[1] { union(one, other) } else { other };
            let both = intersection(first[block], second[block]);
            self.refuted[block] = union(self.refuted[block], both);
        }
        ends.into_iter().for_each(|end| self.paired.put(end));
        for (from, to) in [(&*first, &*second), (&*second, &*first)] {
            for (block, &more) in to.iter().enumerate() {
                from.each(|number| {
                    let row = &mut rows[number * blocks + block];
                    *row = union(*row, more);
                });
            }
        }
    }

    /// Visits the live candidates that exclude themselves.
    #[inline(always)]
    pub fn each_refuted(&self, live: &[Block], mut visit: impl FnMut(usize)) {
        for (block, (&refuted, &live)) in self.refuted.iter().zip(live).enumerate() {
            [intersection(refuted, live)].each(|bit| visit(BLOCK_BITS * block + bit));
        }
    }

    /// Visits the live candidates that each of these options excludes.
    #[inline(always)]
    pub fn each_common(
        &self,
        links: &Links<'_>,
        live: &[Block],
        Options { choice, bits }: Options,
        mut visit: impl FnMut(usize),
    ) {
        for (block, &live) in live.iter().enumerate() {
            let rows = links.members(choice, bits).map(|own| self.rows[own * self.blocks + block]);
            let common = [rows.fold(live, intersection)];
            if common.has_any() {
                common.each(|bit| visit(BLOCK_BITS * block + bit));
            }
        }
    }
}
