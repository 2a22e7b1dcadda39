//! The search for forcing chains: a tree for each supposition, and what several trees prove.

use std::sync::Mutex;

use super::exclusions::Exclusions;
use super::findings::{Cost, Findings, Goal, Source};
use super::links::{Links, Marks, Options};
use super::mode::Mode;
use super::numbering::{NodeId, Numbers};
use super::patterns::Patterns;
use super::propagation::{Start, empty_places};
use super::tree::{Entry, Growth, Place, Reason, Tree};
use super::walk::Values;
use crate::support::bits;
use crate::support::budget::{Budget, GaveUp};

/// What is the same for a search and for all those inside it.
pub struct Context<'a> {
    pub links: &'a Links<'a>,
    pub patterns: Option<Patterns>,
    pub values: Option<Values>,
    pub budget: &'a Budget,
}

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub context: &'a Context<'a>,
    pub mode: Mode,
    pub marks: &'a Marks,
    /// Those of these marks, if the mode needs them.
    pub exclusions: &'a Exclusions,
}

impl<'a> Task<'a> {
    pub fn grid(&self) -> (&'a Links<'a>, &'a Marks) {
        (self.context.links, self.marks)
    }

    /// Whether Sudoku Explainer's scan stops at this candidate's cell.
    #[inline]
    fn scans(&self, number: usize) -> bool {
        let (links, marks) = self.grid();
        let cell = links.candidates[number].cell;
        match self.mode {
            Mode::Nishio => links.position.marks(cell).has_several(),
            mode => {
                bits::count(marks.of(links.of_cell(cell))) >= 2 + usize::from(mode == Mode::Static)
            }
        }
    }

    /// The scan takes a choice when it comes to the first option, and so may miss it.
    #[inline]
    pub fn takes(&self, Options { choice, bits }: Options) -> bool {
        bits & bits.wrapping_sub(1) != 0 && self.scans(self.context.links.member(choice, bits))
    }

    /// The suppositions of the branches.
    #[inline(always)]
    pub fn each_case(&self, source: Source, mut visit: impl FnMut(NodeId)) {
        match source {
            Source::Contradiction(node) => visit(node),
            Source::Double(number) => {
                [NodeId::on(number), NodeId::off(number)].into_iter().for_each(visit)
            }
            Source::Choice(choice) => self
                .context
                .links
                .members(choice, self.marks.of(choice))
                .map(NodeId::on)
                .for_each(visit),
            Source::Path { .. } => {}
        }
    }

    /// Its kind, and its place in the scan. The lowest 16 bits are left for the conclusion.
    fn rank(&self, source: Source) -> (usize, usize) {
        let links = self.context.links;
        let (kind, number, turn) = match source {
            Source::Double(number) => (0, number, 0),
            Source::Choice(choice) => {
                let house = (choice.index() / links.side).saturating_sub(links.side);
                (
                    2 - usize::from(links.is_of_cell(choice)),
                    links.member(choice, self.marks.of(choice)),
                    house,
                )
            }
            Source::Contradiction(node) => (3, node.number(), usize::from(!node.is_on())),
            Source::Path { .. } => (0, 0, 0),
        };
        (kind, number << 23 | turn << 16)
    }
}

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
    /// By the index of what is supposed.
    pub trees: Vec<Tree>,
    pub findings: Findings,
    /// One for each thread.
    growers: Vec<G>,
    /// Those that may yet prove something.
    sources: Vec<Source>,
    /// For each tree, whether it is to be grown next.
    is_wanted: Vec<bool>,
    places: Vec<Place>,
    cases: Vec<NodeId>,
    ends: Vec<(NodeId, usize)>,
    sets: Vec<u64>,
    chains: Vec<(u64, u32)>,
}

impl<G: Grow> Stage<G> {
    pub fn search(&mut self, task: Task<'_>, goal: Goal, threads: usize) -> Result<(), GaveUp> {
        let (links, marks) = task.grid();
        self.findings.restart(goal, links);
        self.growers.resize_with(threads, G::default);
        self.list_sources_from_on(task);
        if !self.sources.is_empty() {
            empty_places(links, marks, &mut self.places);
            self.trees.resize_with(2 * links.candidates.len(), Tree::default);
            self.trees.iter_mut().for_each(|tree| tree.growth = Growth::NotBegun);
            self.try_sources(task)?;
            self.list_sources_from_off(task);
            self.try_sources(task)?;
        }
        self.findings.finish(task.grid());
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
            let may_contradict = !self.bound_by_rivals(task, number);
            self.sources
                .extend(may_contradict.then_some(Source::Contradiction(NodeId::off(number))));
            self.cases.push(NodeId::on(number));
            if has_double && (may_contradict || self.next_shared(self.smallest_case(), 0).is_some())
            {
                self.sources.push(Source::Double(number));
            }
        });
    }

    /// Makes the `cases` a few rivals whose trees have all that the candidate's being off leads to,
    /// and says whether there are any. Then that has no contradiction either.
    fn bound_by_rivals(&mut self, task: Task<'_>, number: usize) -> bool {
        let rivals = task.context.links.rivals.of(number).iter().map(|rival| !rival.off);
        let is_whole = |rival: &NodeId| {
            let tree = &self.trees[rival.index()];
            matches!(tree.growth, Growth::Done | Growth::Unmeasured)
                && tree.clash.is_none()
                && tree.place_of(NodeId::off(number)).is_some()
        };
        self.cases.clear();
        self.cases.extend(rivals.filter(is_whole).take(4 * usize::from(task.mode.is_monotonic())));
        !self.cases.is_empty()
    }

    /// Grows the trees in passes, each to a higher weight, until none could beat the best chain.
    fn try_sources(&mut self, task: Task<'_>) -> Result<(), GaveUp> {
        let (mut sources, mut limit) = (std::mem::take(&mut self.sources), 32);
        self.is_wanted.clear();
        self.is_wanted.resize(self.trees.len(), false);
        for &source in &sources {
            let mut want =
                |case: usize| self.is_wanted[case] = self.trees[case].growth == Growth::NotBegun;
            task.each_case(source, |case| want(case.index()));
        }
        while !sources.is_empty() {
            self.grow_wanted(
                task,
                self.findings.most_nodes().map_or(usize::MAX, |most| most.min(limit)),
            )?;
            self.is_wanted.fill(false);
            sources
                .retain(|&source| !self.try_source(task, source) | self.has_paused(task, source));
            let (most, mut least) = (self.findings.most_nodes().unwrap_or(0), usize::MAX);
            let paused =
                |tree: &Tree| if let Growth::Paused(own) = tree.growth { own } else { usize::MAX };
            if !sources.is_empty() {
                least = self.trees.iter().map(paused).fold(least, usize::min);
            }
            // Trees that wait to be measured may well lower the bound.
            if !self.is_wanted.contains(&true) {
                limit = limit.max(least).saturating_add(limit / 3);
            }
            for (tree, is_wanted) in
                self.trees.iter().zip(&mut self.is_wanted).filter(|_| least < most)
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
        if let Some(most) = self.findings.most_nodes().filter(|_| task.mode > Mode::DynamicPlus) {
            task.each_case(source, |case| {
                has |=
                    matches!(self.trees[case.index()].growth, Growth::Paused(least) if least < most)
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
        let mut wanted =
            self.trees.iter_mut().enumerate().filter(|&(index, _)| self.is_wanted[index]);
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
        let count = self.is_wanted.iter().filter(|&&own| own).count();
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

    /// Offers what the source proves. If trees have to be measured first, it asks for that and says no.
    fn try_source(&mut self, task: Task<'_>, source: Source) -> bool {
        self.ends.clear();
        if let Source::Contradiction(supposed) = source {
            if let Some(clash) = self.trees[supposed.index()].clash {
                self.ends.extend(clash.map(|end| (supposed, end.into())));
                self.offer(task, source, !supposed, 0);
            }
            return true;
        }
        self.cases.clear();
        task.each_case(source, |case| self.cases.push(case));
        let (smallest, mut next) = (self.smallest_case(), 0);
        while let Some(place) = self.next_shared(smallest, next) {
            next = place + 1;
            let node = self.trees[smallest].entries[place].node;
            let end = |&case: &NodeId| Some((case, self.trees[case.index()].place_of(node)?));
            self.ends.clear();
            self.ends.extend(self.cases.iter().filter_map(end));
            // Those that are on come first, in the order of the first branch.
            if !self.offer(task, source, node, usize::from(!node.is_on()) << 15 | self.ends[0].1) {
                let mut want = |case: usize| {
                    self.is_wanted[case] |= self.trees[case].growth == Growth::Unmeasured
                };
                self.cases.iter().for_each(|case| want(case.index()));
                return false;
            }
        }
        true
    }

    fn smallest_case(&self) -> usize {
        let trees = self.cases.iter().map(|case| case.index());
        trees.min_by_key(|&own| self.trees[own].len).unwrap_or(0)
    }

    /// The next entry of a tree, from this place on, that all the `cases` lead to.
    #[inline]
    fn next_shared(&self, tree: usize, first: usize) -> Option<usize> {
        let (entries, mut cases) = (self.trees[tree].consequences(), self.cases.iter());
        let tree_of = |case: &NodeId| &self.trees[case.index()];
        // Most entries fail at the first other tree that is asked.
        let other = tree_of(cases.rfind(|case| case.index() != tree)?);
        let is_shared = |&Entry { node, .. }: &Entry| {
            other.place_of(node).is_some()
                && cases.clone().all(|own| tree_of(own).place_of(node).is_some())
        };
        Some(first + entries[first..].iter().position(is_shared)?)
    }

    /// Adds the chain whose branches have the `ends`, if it is cheap enough. It says no if that
    /// depends on a tree that is unmeasured.
    fn offer(&mut self, task: Task<'_>, source: Source, node: NodeId, turn: usize) -> bool {
        let (mut outer, mut most_nested, mut all_nested, mut is_measured) = (0, 0, 0, true);
        for &(case, end) in &self.ends {
            let tree = &mut self.trees[case.index()];
            if tree.growth == Growth::Unmeasured {
                is_measured = false;
                continue;
            }
            tree.weigh(task.grid(), &mut self.sets);
            let weight = tree.weights[end];
            (outer, all_nested) = (outer + weight.outer, all_nested + weight.nested);
            most_nested = most_nested.max(weight.nested);
        }
        let (kind, order) = task.rank(source);
        // Within a mode, the longer chain never has the lower value.
        let cost = |nested: u32| Cost::new(0.0, (outer + nested) as usize, kind, order | turn);
        let limit = self.findings.limit(task.grid(), node, kind);
        if cost(most_nested) >= limit {
            return true;
        }
        if is_measured {
            let cost =
                cost(if all_nested == most_nested { most_nested } else { self.nested_nodes(task) });
            if cost < limit {
                self.findings.add(task.grid(), cost, source, &[node]);
            }
        }
        is_measured
    }

    /// Those of the inner chains that the `ends` rest on. Each counts once, whatever it serves.
    fn nested_nodes(&mut self, task: Task<'_>) -> u32 {
        self.chains.clear();
        for &(case, end) in &self.ends {
            let tree = &self.trees[case.index()];
            tree.each_ancestor(task.grid(), end, &mut self.sets, |_, entry| {
                if let Reason::Inner(step) = entry.reason {
                    let step = &tree.inner[usize::from(step)];
                    self.chains.push((step.hash, step.nodes));
                }
            });
        }
        self.chains.sort_unstable();
        self.chains.dedup();
        self.chains.iter().map(|chain| chain.1).sum()
    }
}

/// Visits the tree and the last entry of each branch of a chain that proves the node.
#[inline(always)]
pub fn each_branch<'t>(
    task: Task<'_>,
    trees: &'t [Tree],
    (source, node): (Source, NodeId),
    mut visit: impl FnMut(&'t Tree, usize),
) {
    task.each_case(source, |case| {
        let tree = &trees[case.index()];
        match (source, tree.clash) {
            (Source::Contradiction(_), Some(mut ends)) => {
                ends.sort_unstable_by_key(|&end| tree.entries[usize::from(end)].node);
                ends.into_iter().for_each(|end| visit(tree, end.into()));
            }
            _ => tree.place_of(node).into_iter().for_each(|end| visit(tree, end)),
        }
    });
}
