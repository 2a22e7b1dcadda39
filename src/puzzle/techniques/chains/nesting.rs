//! Grows a tree with inner steps: whenever nothing more follows link by link, patterns and then
//! whole chains are looked for among the candidates that are left.

use super::exclusions::Exclusions;
use super::findings::{Finding, Findings, Goal, Source, each_removed};
use super::links::{Choice, Links, Options, is_two};
use super::mode::{InnerStage, Mode};
use super::numbering::NodeId;
use super::patterns::{Appeared, Patterns, Shape};
use super::propagation::{Propagation, Start};
use super::stage::{Grow, Stage, Task, each_branch};
use super::tree::{ABSENT, Entry, Growth, Inner, InnerKind, Place, Reason, Tree};
use super::walk::{Field, Walk, choice_between};
use crate::support::budget::GaveUp;

#[derive(Default)]
pub struct Grower {
    propagation: Propagation,
    /// For each shape of pattern, how many of the narrowed choices have been looked at.
    looked_at: [usize; Shape::ALL.len()],
    exclusions: Exclusions,
    /// How many of them the exclusions have taken in, if these are the present tree's.
    joined: Option<usize>,
    inner: Option<Box<InnerSearch>>,
    appeared: Vec<Appeared>,
    numbers: Vec<usize>,
    waiting: Vec<u64>,
}

/// The buffers of either kind of inner stage.
#[derive(Default)]
pub struct InnerSearch {
    walk: Walk,
    pub stage: Stage<Grower>,
}

impl InnerSearch {
    /// Finds the best step that removes each candidate.
    pub fn run(&mut self, stage: InnerStage, task: Task<'_>) -> Result<&Findings, GaveUp> {
        let (Task { context, marks, exclusions, .. }, findings) = (task, &mut self.stage.findings);
        match (stage, &context.values) {
            (InnerStage::Forcing(mode), _) => {
                self.stage.search(Task { mode, ..task }, Goal::Removals, 1)?
            }
            (InnerStage::Simple, values) => {
                let values = values.as_ref().expect("a nested search is given values");
                findings.restart(Goal::Removals, context.links);
                self.walk
                    .search(Field { links: context.links, marks, exclusions, values }, findings);
            }
        }
        Ok(&self.stage.findings)
    }
}

impl Grow for Grower {
    #[inline]
    fn grow(
        &mut self,
        task: Task<'_>,
        start: Start<'_>,
        supposed: NodeId,
        limit: usize,
        tree: &mut Tree,
    ) -> Result<(), GaveUp> {
        if task.mode < Mode::DynamicPlus {
            self.propagation.begin(start, supposed, tree);
            self.propagation.run(start, tree);
            return Ok(());
        }
        // Most trees prove nothing, which their nodes alone show.
        if tree.growth == Growth::NotBegun && task.mode.needs_exclusions() {
            self.propagation.begin(start, supposed, tree);
            self.go_on(task, start, None, tree)?;
            if tree.clash.is_none() || tree.growth == Growth::Done {
                return Ok(());
            }
        }
        match tree.growth {
            Growth::Paused(_) => self.propagation.resume(start, tree),
            _ => self.propagation.begin(start, supposed, tree),
        }
        self.go_on(task, start, Some(limit), tree)
    }
}

impl Grower {
    /// Without a `limit`, inner chains are left unmeasured.
    fn go_on(
        &mut self,
        task: Task<'_>,
        start: Start<'_>,
        limit: Option<usize>,
        tree: &mut Tree,
    ) -> Result<(), GaveUp> {
        (self.looked_at, self.joined) = Default::default();
        let patterns = task.context.patterns.as_ref().expect("this mode is given patterns");
        // The entries that all further ones will rest on.
        let mut latest = 0..0;
        loop {
            self.propagation.run(start, tree);
            if tree.clash.is_some() {
                return Ok(());
            }
            self.propagation.settle(start, tree);
            let before = tree.len;
            for shape in Shape::ALL {
                if tree.len == before {
                    self.add_patterns(patterns, shape, start, tree);
                }
            }
            if tree.len == before && !latest.is_empty() {
                tree.weigh(task.grid(), &mut self.waiting);
                let weights = tree.weights[std::mem::take(&mut latest)].iter();
                let least = weights.map(|own| (own.outer + own.nested) as usize).min();
                if let Some(least) = least.filter(|_| least >= limit) {
                    tree.growth = Growth::Paused(least);
                    return Ok(());
                }
            }
            for &stage in task.mode.inner_stages() {
                if tree.len > before {
                    break;
                }
                self.update_exclusions(task, stage);
                if limit.is_none() {
                    self.add_unmeasured(task, stage, tree);
                    continue;
                }
                self.add_chains(task, stage, tree)?;
                if task.mode.last_stage() == Some(stage) {
                    latest = before..tree.len;
                }
            }
            if tree.len == before {
                return Ok(());
            }
        }
    }

    fn add_patterns(
        &mut self,
        patterns: &Patterns,
        shape: Shape,
        start: Start<'_>,
        tree: &mut Tree,
    ) {
        let (Propagation { marks, narrowed, .. }, links) = (&self.propagation, start.links);
        let first = std::mem::replace(&mut self.looked_at[shape as usize], narrowed.len());
        self.appeared.clear();
        for &own in narrowed[first..].iter().filter(|own| own.bits == marks.of(own.choice)) {
            patterns.find(shape, (links, marks), own, &mut self.appeared);
        }
        self.appeared.sort_unstable_by_key(|own| own.order);
        for &appeared in &self.appeared {
            appeared.list_removed(links, &mut self.numbers);
            appeared
                .confined()
                .iter()
                .for_each(|&own| rest_on(start.marks.of(own.choice), own, start.links, tree));
            add_step(InnerKind::Pattern(appeared), (0, 0), &self.numbers, tree);
        }
    }

    fn update_exclusions(&mut self, task: Task<'_>, stage: InnerStage) {
        let (Propagation { marks, narrowed, .. }, links) = (&self.propagation, task.context.links);
        if stage == InnerStage::Forcing(Mode::NestedSimple) {
            self.exclusions = Exclusions::new(links, marks);
        } else if stage == InnerStage::Simple {
            let first = self.joined.replace(narrowed.len()).unwrap_or_else(|| {
                self.exclusions.copy_from(task.exclusions);
                0
            });
            for &own in &narrowed[first..] {
                if is_two(own.bits) & (own.bits == marks.of(own.choice)) {
                    self.exclusions.join(links, &marks.live, own);
                }
            }
        }
    }

    /// Adds what the stage removes, without a search for its steps.
    fn add_unmeasured(&mut self, task: Task<'_>, stage: InnerStage, tree: &mut Tree) {
        let (links, marks, exclusions) =
            (task.context.links, &self.propagation.marks, &self.exclusions);
        let mut remove = |number| {
            tree.growth = Growth::Unmeasured;
            tree.derive(Entry { node: NodeId::off(number), from: 0, reason: Reason::Unmeasured });
        };
        let InnerStage::Forcing(mode) = stage else {
            return exclusions.each_refuted(&marks.live, remove);
        };
        let inner = Task { mode, marks, exclusions, ..task };
        // What a choice of two proves, a simple chain has removed.
        for own in marks.choices().filter(|&own| !is_two(own.bits) && inner.takes(own)) {
            exclusions.each_common(links, &marks.live, own, &mut remove);
        }
    }

    fn add_chains(
        &mut self,
        task: Task<'_>,
        stage: InnerStage,
        tree: &mut Tree,
    ) -> Result<(), GaveUp> {
        task.context.budget.check()?;
        let (links, marks) = (task.context.links, &self.propagation.marks);
        let inner = Task { marks, exclusions: &self.exclusions, ..task };
        let search = self.inner.get_or_insert_default();
        search.run(stage, inner)?;
        let (Stage { findings, trees, .. }, entries) = (&search.stage, tree.len as Place);
        for &Finding { cost, source, conclusions } in findings.found() {
            let conclusions = findings.nodes(conclusions);
            self.numbers.clear();
            conclusions
                .iter()
                .for_each(|&own| each_removed(links, marks, own, |own| self.numbers.push(own)));
            if self.numbers.iter().all(|&own| tree.places[NodeId::off(own).index()] != ABSENT) {
                continue;
            }
            let mut uses = |choice: Choice| {
                rest_on(
                    task.marks.of(choice),
                    Options { choice, bits: marks.of(choice) },
                    links,
                    tree,
                )
            };
            let mut hash = 0;
            if let Source::Path { nodes, is_cycle } = source {
                let path = findings.nodes(nodes);
                // A cycle is read both ways.
                for pair in path.windows(2).filter(|pair| is_cycle || pair[1].is_on()) {
                    choice_between(links, marks, pair[0], pair[1]).into_iter().for_each(&mut uses);
                }
                hash = with_branch(
                    0,
                    path[path.len() - 1],
                    path.iter().map(|&own| spread(own)).fold(0, u64::wrapping_add),
                );
            } else if let Source::Choice(choice) = source {
                uses(choice);
            }
            each_branch(inner, trees, (source, conclusions[0]), |branch, end| {
                let mut nodes = 0u64;
                branch.each_ancestor(inner.grid(), end, &mut self.waiting, |_, entry| {
                    nodes = nodes.wrapping_add(spread(entry.node));
                    if let Reason::Last(choice) = entry.reason {
                        uses(choice);
                    }
                });
                hash = with_branch(hash, branch.entries[end].node, nodes);
            });
            add_step(
                InnerKind::Chain { stage, entries },
                (cost.nodes() as u32, hash),
                &self.numbers,
                tree,
            );
        }
        Ok(())
    }
}

/// A node's share of the hash of a set of nodes, which is their sum.
#[inline]
fn spread(node: NodeId) -> u64 {
    mix(node.index() as u64 + 1)
}

/// Two chains are the same if, branch by branch, they have the same last node and the same nodes.
fn with_branch(hash: u64, last: NodeId, nodes: u64) -> u64 {
    mix(mix(hash ^ spread(last)) ^ nodes)
}

#[inline]
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(31)
}

/// Makes the options that a choice has lost parents of the next inner step.
#[inline]
fn rest_on(before: u32, kept: Options, links: &Links<'_>, tree: &mut Tree) {
    for lost in links.members(kept.choice, before & !kept.bits) {
        tree.inner_parents.push(tree.places[NodeId::off(lost).index()]);
    }
}

/// The step removes those of these candidates that no better one has removed.
fn add_step(kind: InnerKind, (nodes, hash): (u32, u64), removed: &[usize], tree: &mut Tree) {
    let (first_parent, before) = (tree.inner.last().map_or(0, |last| last.parents_end), tree.len);
    let parents_end = tree.inner_parents.len() as u32;
    // A step that was there before the supposition is no consequence of it.
    if parents_end > first_parent {
        let reason = Reason::Inner(tree.inner.len() as u16);
        removed
            .iter()
            .for_each(|&own| tree.derive(Entry { node: NodeId::off(own), from: 0, reason }));
    }
    if tree.len > before {
        tree.inner.push(Inner { parents_end, nodes, hash, kind });
    } else {
        tree.inner_parents.truncate(first_parent as usize);
    }
}
