//! The search for forcing chains: which trees are grown, how far, and on which thread.

use std::sync::Mutex;

use super::findings::{Goal, Source};
use super::forest::Forest;
use super::mode::Mode;
use super::numbering::{NodeId, Numbers};
use super::propagation::{Start, empty_places};
use super::task::Task;
use super::tree::{Growth, Place, Tree};
use crate::support::budget::GaveUp;

pub trait Grow: Default + Send {
    /// Takes the tree further. One that is not begun may be left unmeasured, and any may be paused
    /// once its further nodes would weigh more than the `limit`.
    fn grow(
        &mut self,
        task: Task<'_>,
        start: Start<'_>,
        supposed: NodeId,
        limit: usize,
        tree: &mut Tree,
    ) -> Result<(), GaveUp>;
}

/// One search after another may use it, and its buffers.
#[derive(Default)]
pub struct Stage<G> {
    pub forest: Forest,
    /// One for each thread.
    growers: Vec<G>,
    /// Those that may yet prove something.
    sources: Vec<Source>,
    places: Vec<Place>,
}

impl<G: Grow> Stage<G> {
    pub fn search(&mut self, task: Task<'_>, goal: Goal, threads: usize) -> Result<(), GaveUp> {
        let (links, marks) = task.grid();
        self.forest.findings.restart(goal, links);
        self.growers.resize_with(threads, G::default);
        self.list_sources_from_on(task);
        if !self.sources.is_empty() {
            empty_places(links, marks, &mut self.places);
            self.forest.trees.resize_with(2 * links.candidates.len(), Tree::default);
            self.forest.trees.iter_mut().for_each(|tree| tree.growth = Growth::NotBegun);
            self.try_sources(task)?;
            self.list_sources_from_off(task);
            self.try_sources(task)?;
        }
        self.forest.findings.finish(task.grid());
        Ok(())
    }

    /// Contradictions are first, since their trees are measured anyway, and set a bound.
    fn list_sources_from_on(&mut self, task: Task<'_>) {
        let ((links, marks), sources) = (task.grid(), &mut self.sources);
        sources.clear();
        if task.mode != Mode::Static {
            marks.live.each(|number| {
                sources
                    .extend(task.scans(number).then_some(Source::Contradiction(NodeId::on(number))))
            });
        }
        for own in marks.choices().filter(|&own| task.mode != Mode::Nishio && task.takes(own)) {
            let mut may_prove = task.mode != Mode::Static;
            if !may_prove {
                task.exclusions.each_common(links, &marks.live, own, |_| may_prove = true);
            }
            sources.extend(may_prove.then_some(Source::Choice(own.choice)));
        }
    }

    fn list_sources_from_off(&mut self, task: Task<'_>) {
        let (links, marks) = task.grid();
        if task.mode == Mode::Static {
            return;
        }
        marks.live.each(|number| {
            // Without a partner, only an inner step could lead anywhere.
            let leads_on = task.mode >= Mode::DynamicPlus || links.has_partner(marks, number);
            if !leads_on || !task.scans(number) {
                return;
            }
            let has_double =
                task.mode != Mode::Nishio && Task { mode: Mode::Static, ..task }.scans(number);
            let [may_contradict, may_share] = self.forest.hopes_if_off(task, number);
            self.sources
                .extend(may_contradict.then_some(Source::Contradiction(NodeId::off(number))));
            self.sources.extend((has_double && may_share).then_some(Source::Double(number)));
        });
    }

    /// Grows the trees in passes, each to a higher weight, until none could beat the best chain.
    fn try_sources(&mut self, task: Task<'_>) -> Result<(), GaveUp> {
        let (mut sources, mut limit) = (std::mem::take(&mut self.sources), 32);
        self.forest.is_wanted.clear();
        self.forest.is_wanted.resize(self.forest.trees.len(), false);
        for &source in &sources {
            let mut want = |case: usize| {
                self.forest.is_wanted[case] = self.forest.trees[case].growth == Growth::NotBegun
            };
            task.each_case(source, |case| want(case.index()));
        }
        while !sources.is_empty() {
            self.grow_wanted(
                task,
                self.forest.findings.most_nodes().map_or(usize::MAX, |most| most.min(limit)),
            )?;
            self.forest.is_wanted.fill(false);
            sources.retain(|&source| {
                !self.forest.try_source(task, source) | self.has_paused(task, source)
            });
            let (most, mut least) = (self.forest.findings.most_nodes().unwrap_or(0), usize::MAX);
            let paused =
                |tree: &Tree| if let Growth::Paused(own) = tree.growth { own } else { usize::MAX };
            if !sources.is_empty() {
                least = self.forest.trees.iter().map(paused).fold(least, usize::min);
            }
            // Trees that wait to be measured may well lower the bound.
            if !self.forest.is_wanted.contains(&true) {
                limit = limit.max(least).saturating_add(limit / 3);
            }
            for (tree, is_wanted) in
                self.forest.trees.iter().zip(&mut self.forest.is_wanted).filter(|_| least < most)
            {
                *is_wanted |= paused(tree) < limit.min(most);
            }
        }
        self.sources = sources;
        Ok(())
    }

    /// Whether one of the source's trees is paused, and may yet beat the best chain.
    fn has_paused(&self, task: Task<'_>, source: Source) -> bool {
        let mut has = false;
        if let Some(most) =
            self.forest.findings.most_nodes().filter(|_| task.mode > Mode::DynamicPlus)
        {
            task.each_case(source, |case| {
                has |=
                    matches!(self.forest.trees[case.index()].growth, Growth::Paused(least) if least < most)
            });
        }
        has
    }

    fn grow_wanted(&mut self, task: Task<'_>, limit: usize) -> Result<(), GaveUp> {
        let ((links, marks), is_dynamic) = (task.grid(), task.mode != Mode::Static);
        let start = Start { links, marks, places: &self.places, is_dynamic };
        let node = |index: usize| {
            if index % 2 == 1 { NodeId::on(index / 2) } else { NodeId::off(index / 2) }
        };
        let mut wanted = self
            .forest
            .trees
            .iter_mut()
            .enumerate()
            .filter(|&(index, _)| self.forest.is_wanted[index]);
        let [grower, helpers @ ..] = &mut self.growers[..] else { return Ok(()) };
        if helpers.is_empty() {
            for (count, (index, tree)) in wanted.enumerate() {
                // Reading the clock takes as long as growing a small tree.
                if count % 64 == 63 || task.mode > Mode::DynamicPlus {
                    task.context.budget.check()?;
                }
                grower.grow(task, start, node(index), limit, tree)?;
            }
            return Ok(());
        }
        let count = self.forest.is_wanted.iter().filter(|&&own| own).count();
        let wanted = Mutex::new(&mut wanted);
        let work = |grower: &mut G| {
            while let Some((index, tree)) = wanted.lock().ok().and_then(|mut own| own.next()) {
                task.context.budget.check()?;
                grower.grow(task, start, node(index), limit, tree)?;
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            // If the system has no more threads to give, those it gave do the work.
            let spawn = |own| std::thread::Builder::new().spawn_scoped(scope, || work(own)).ok();
            let helpers = Vec::from_iter(helpers.iter_mut().take(count / 4).filter_map(spawn));
            let (own, joined) = (work(grower), helpers.into_iter().map(|helper| helper.join()));
            joined
                .map(|end| end.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .fold(own, Result::and)
        })
    }
}
