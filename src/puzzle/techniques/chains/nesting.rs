//! Grows a tree with inner steps: whenever nothing more follows link by link, patterns and then
//! whole chains are looked for among the candidates that are left.

use super::exclusions::Exclusions;
use super::findings::{Findings, Goal, each_removed};
use super::graph::Graph;
use super::inner_steps::{add_step, rest_on, rest_on_chain};
use super::links::is_two;
use super::mode::{InnerStage, Mode};
use super::numbering::NodeId;
use super::patterns::{Appeared, Patterns, Shape};
use super::propagation::{Propagation, Start};
use super::stage::{Grow, Stage};
use super::task::Task;
use super::tree::{ABSENT, Entry, Growth, InnerKind, Place, Reason, Tree};
use super::walk::Walk;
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
        let (Task { context, marks, exclusions, .. }, findings) =
            (task, &mut self.stage.forest.findings);
        match (stage, &context.values) {
            (InnerStage::Forcing(mode), _) => {
                self.stage.search(Task { mode, ..task }, Goal::Removals, 1)?
            }
            (InnerStage::Simple, values) => {
                let values = values.as_ref().expect("a nested search is given values");
                findings.restart(Goal::Removals, context.links);
                self.walk.search(
                    Graph { links: context.links, marks, exclusions, values },
                    findings,
                    context.budget,
                )?;
            }
        }
        Ok(&self.stage.forest.findings)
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
                task.context.budget.check()?;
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
        let (links, marks) = (task.context.links, &self.propagation.marks);
        let inner = Task { marks, exclusions: &self.exclusions, ..task };
        let search = self.inner.get_or_insert_default();
        search.run(stage, inner)?;
        let (findings, entries) = (&search.stage.forest.findings, tree.len as Place);
        for &finding in findings.found() {
            let conclusions = findings.nodes(finding.conclusions);
            self.numbers.clear();
            conclusions
                .iter()
                .for_each(|&own| each_removed(links, marks, own, |own| self.numbers.push(own)));
            if self.numbers.iter().all(|&own| tree.places[NodeId::off(own).index()] != ABSENT) {
                continue;
            }
            let hash = rest_on_chain(
                task.marks,
                inner,
                &search.stage.forest,
                finding,
                &mut self.waiting,
                tree,
            );
            let length = (finding.cost.nodes() as u32, hash);
            add_step(InnerKind::Chain { stage, entries }, length, &self.numbers, tree);
        }
        Ok(())
    }
}
