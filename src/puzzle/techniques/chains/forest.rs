//! The trees of all suppositions, and what several of them prove together.

use super::findings::{Cost, Findings, Source};
use super::numbering::NodeId;
use super::task::Task;
use super::tree::{Entry, Growth, Reason, Tree};

#[derive(Default)]
pub struct Forest {
    /// By the index of what is supposed.
    pub trees: Vec<Tree>,
    /// For each tree, whether it is to be grown next.
    pub is_wanted: Vec<bool>,
    pub findings: Findings,
    /// The suppositions that are being compared, and the last entry of the branch of each.
    cases: Vec<NodeId>,
    ends: Vec<(NodeId, usize)>,
    sets: Vec<u64>,
    chains: Vec<(u64, u32)>,
}

impl Forest {
    /// Whether the candidate's being off may lead to a contradiction, and whether to a node that its
    /// being on leads to. It leads to no more than a rival's being on does.
    pub fn hopes_if_off(&mut self, task: Task<'_>, number: usize) -> [bool; 2] {
        let rivals = task.context.links.rivals.of(number).iter().map(|rival| !rival.off);
        let is_whole = |rival: &NodeId| {
            let tree = &self.trees[rival.index()];
            matches!(tree.growth, Growth::Done | Growth::Unmeasured)
                && tree.clash.is_none()
                && tree.place_of(NodeId::off(number)).is_some()
        };
        self.cases.clear();
        self.cases.extend(rivals.filter(is_whole).take(4 * usize::from(task.mode.is_monotonic())));
        if self.cases.is_empty() {
            return [true; 2];
        }
        self.cases.push(NodeId::on(number));
        [false, self.next_shared(self.smallest_case(), 0).is_some()]
    }

    /// Offers what the source proves. If trees have to be measured first, it asks for that and says no.
    pub fn try_source(&mut self, task: Task<'_>, source: Source) -> bool {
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
