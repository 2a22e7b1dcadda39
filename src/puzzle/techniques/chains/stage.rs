//! The search for forcing chains: a tree for each supposition, and what several trees prove.

use std::sync::Mutex;

use super::exclusions::Exclusions;
use super::findings::{Cost, Findings, Goal, Source};
use super::links::{Links, Marks, Options};
use super::mode::Mode;
use super::numbering::{NodeId, Numbers};
use super::patterns::Patterns;
use super::propagation::{Start, empty_places};
use super::tree::{Place, Reason, Tree};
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
    /// Unless `is_needed`, a tree without a contradiction may be left unmeasured.
    fn grow(
        &mut self,
        task: Task<'_>,
        start: Start<'_>,
        supposed: NodeId,
        is_needed: bool,
        tree: &mut Tree,
    ) -> Result<(), GaveUp>;
}

/// One search after another may use it, and its buffers.
#[derive(Default)]
pub struct Stage<G> {
    /// By the index of what is supposed.
    pub trees: Vec<Tree>,
    pub findings: Findings,
    grower: G,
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
        self.list_sources(task);
        if !self.sources.is_empty() {
            empty_places(links, marks, &mut self.places);
            self.trees.resize_with(2 * links.candidates.len(), Tree::default);
        }
        // A tree is measured only when it turns out to be needed, which takes a second pass.
        for is_needed in [false, true] {
            let mut sources = std::mem::take(&mut self.sources);
            if !sources.is_empty() {
                self.is_wanted.clear();
                self.is_wanted.resize(self.trees.len(), false);
                for &source in &sources {
                    task.each_case(source, |case| {
                        self.is_wanted[case.index()] =
                            !is_needed || self.trees[case.index()].is_unmeasured
                    });
                }
                self.grow_wanted(task, is_needed, threads)?;
                sources.retain(|&source| !self.try_source(task, source));
            }
            self.sources = sources;
        }
        self.findings.finish(task.grid());
        Ok(())
    }

    /// Contradictions are first, since their trees are measured anyway, and set a bound.
    fn list_sources(&mut self, task: Task<'_>) {
        let ((links, marks), sources) = (task.grid(), &mut self.sources);
        sources.clear();
        let mut doubles = Vec::new();
        if task.mode != Mode::Static {
            marks.live.each(|number| {
                if !task.scans(number) {
                    return;
                }
                sources.push(Source::Contradiction(NodeId::on(number)));
                // Without a partner, only an inner step could lead anywhere.
                if task.mode >= Mode::DynamicPlus || links.has_partner(marks, number) {
                    sources.push(Source::Contradiction(NodeId::off(number)));
                    if task.mode != Mode::Nishio
                        && (Task { mode: Mode::Static, ..task }).scans(number)
                    {
                        doubles.push(Source::Double(number));
                    }
                }
            });
        }
        sources.append(&mut doubles);
        for own in marks.choices().filter(|&own| task.mode != Mode::Nishio && task.takes(own)) {
            let mut may_prove = task.mode != Mode::Static;
            if !may_prove {
                task.exclusions.each_common(links, &marks.live, own, |_| may_prove = true);
            }
            sources.extend(may_prove.then_some(Source::Choice(own.choice)));
        }
    }

    fn grow_wanted(
        &mut self,
        task: Task<'_>,
        is_needed: bool,
        threads: usize,
    ) -> Result<(), GaveUp> {
        let ((links, marks), is_dynamic) = (task.grid(), task.mode != Mode::Static);
        let start = Start { links, marks, places: &self.places, is_dynamic };
        let nodes = (0..).flat_map(|number| [NodeId::off(number), NodeId::on(number)]);
        let mut wanted =
            self.trees.iter_mut().zip(nodes).filter(|(_, node)| self.is_wanted[node.index()]);
        if threads == 1 {
            for (count, (tree, node)) in wanted.enumerate() {
                // Reading the clock takes as long as growing a small tree.
                if count % 64 == 63 {
                    task.context.budget.check()?;
                }
                self.grower.grow(task, start, node, is_needed, tree)?;
            }
            return Ok(());
        }
        let wanted = Mutex::new(&mut wanted);
        let work = |grower: &mut G| {
            while let Some((tree, node)) = wanted.lock().ok().and_then(|mut own| own.next()) {
                grower.grow(task, start, node, is_needed, tree)?;
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            // If the system has no more threads to give, those it gave do the work.
            let spawn = |_| {
                std::thread::Builder::new().spawn_scoped(scope, || work(&mut G::default())).ok()
            };
            let helpers = Vec::from_iter((1..threads).filter_map(spawn));
            let own = work(&mut self.grower);
            let joined = helpers.into_iter().map(|helper| helper.join());
            joined
                .map(|end| end.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .fold(own, Result::and)
        })
    }

    /// Offers what the source proves. It says no if a tree has to be measured first.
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
        let by_size = self.cases.iter().map(|case| (self.trees[case.index()].len, case.index()));
        let Some((len, smallest)) = by_size.min() else { return true };
        let mut next = 0;
        while let Some(place) = self.next_shared(smallest, next..len) {
            next = place + 1;
            let node = self.trees[smallest].entries[place].node;
            let end = |&case: &NodeId| Some((case, self.trees[case.index()].place_of(node)?));
            self.ends.clear();
            self.ends.extend(self.cases.iter().filter_map(end));
            // Those that are on come first, in the order of the first branch.
            if !self.offer(task, source, node, usize::from(!node.is_on()) << 15 | self.ends[0].1) {
                return false;
            }
        }
        true
    }

    /// The first of these entries of a tree that all the cases lead to.
    #[inline]
    fn next_shared(&self, tree: usize, mut places: std::ops::Range<usize>) -> Option<usize> {
        let entries = &self.trees[tree].entries;
        places.find(|&place| {
            let has =
                |case: &NodeId| self.trees[case.index()].place_of(entries[place].node).is_some();
            self.cases.iter().fold(true, |all, case| all & has(case))
        })
    }

    /// Adds the chain whose branches have the `ends`, if it is cheap enough. It says no if that
    /// depends on a tree that is unmeasured.
    fn offer(&mut self, task: Task<'_>, source: Source, node: NodeId, turn: usize) -> bool {
        let (mut outer, mut most_nested, mut all_nested, mut is_measured) = (0, 0, 0, true);
        for &(case, end) in &self.ends {
            let tree = &mut self.trees[case.index()];
            if tree.is_unmeasured {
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
