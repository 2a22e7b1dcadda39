//! The chains that a search has found, and what a further one has to beat.

use super::links::{Choice, Links, Marks};
use super::numbering::NodeId;

/// Ranks chains: by value, then nodes, then kind, then the order of Sudoku Explainer's scan.
/// So a search may find them in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u128);

impl Cost {
    pub const MAX: Cost = Cost(u128::MAX);
    const KINDS: usize = 4;
    /// A list tells cycles from the other chains of their kind.
    const CLASSES: usize = 2 * Cost::KINDS;

    /// The value is not negative, so its bits are in its order.
    #[inline]
    pub fn new(value: f64, nodes: usize, kind: usize, order: usize) -> Cost {
        let rest = (nodes.min(0xff_ffff) as u64) << 40 | (kind as u64) << 38 | order as u64;
        Cost(u128::from(value.to_bits()) << 64 | u128::from(rest))
    }

    #[inline]
    pub fn nodes(self) -> usize {
        (self.0 as u64 >> 40) as usize
    }

    #[inline]
    pub fn kind(self) -> usize {
        (self.0 >> 38) as usize % Cost::KINDS
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// The cheapest chain.
    #[default]
    Best,
    /// The cheapest of each class for each conclusion.
    All,
    /// The cheapest that removes each candidate. To prove one is to remove the rest of its cell.
    Removals,
}

/// What a chain starts from.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// A supposition that contradicts itself.
    Contradiction(NodeId),
    /// A candidate, on and off.
    Double(usize),
    /// Each option, on.
    Choice(Choice),
    /// A single line of links, which may close.
    Path { nodes: Span, is_cycle: bool },
}

/// Some of the nodes that the findings keep.
#[derive(Clone, Copy, Debug)]
pub struct Span(u32, u32);

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub cost: Cost,
    pub source: Source,
    /// Only a cycle has more than one.
    pub conclusions: Span,
}

impl Finding {
    fn class(&self) -> usize {
        class(self.cost.kind(), matches!(self.source, Source::Path { is_cycle: true, .. }))
    }
}

pub fn class(kind: usize, is_cycle: bool) -> usize {
    kind + Cost::KINDS * usize::from(is_cycle)
}

#[derive(Default)]
pub struct Findings {
    goal: Goal,
    /// The lowest cost so far for each thing that the goal tells apart.
    lowest: Vec<Cost>,
    found: Vec<Finding>,
    nodes: Vec<NodeId>,
}

impl Findings {
    pub fn restart(&mut self, goal: Goal, links: &Links<'_>) {
        let count = match goal {
            Goal::Best => 1,
            Goal::All => 2 * Cost::CLASSES * links.candidates.len(),
            Goal::Removals => links.candidates.len(),
        };
        self.goal = goal;
        self.lowest.clear();
        self.lowest.resize(count, Cost::MAX);
        self.found.clear();
        self.nodes.clear();
    }

    #[inline(always)]
    fn each_slot(
        goal: Goal,
        (links, marks): (&Links<'_>, &Marks),
        (node, class): (NodeId, usize),
        mut visit: impl FnMut(usize),
    ) {
        match goal {
            Goal::Best => visit(0),
            Goal::All => visit(node.index() * Cost::CLASSES + class),
            Goal::Removals => each_removed(links, marks, node, visit),
        }
    }

    /// What a chain of this class for this conclusion must stay under.
    #[inline]
    pub fn limit(&self, grid: (&Links<'_>, &Marks), node: NodeId, class: usize) -> Cost {
        let mut limit = Cost(0);
        Self::each_slot(self.goal, grid, (node, class), |slot| {
            limit = limit.max(self.lowest[slot])
        });
        limit
    }

    /// The most that a chain can have, if only the best is wanted and all have one value.
    pub fn most_nodes(&self) -> Option<usize> {
        (self.goal == Goal::Best).then(|| self.lowest[0].nodes())
    }

    pub fn add(&mut self, grid: (&Links<'_>, &Marks), cost: Cost, source: Source, all: &[NodeId]) {
        let finding = Finding { cost, source, conclusions: self.keep(all) };
        for &node in all {
            let lower = |slot: usize| self.lowest[slot] = self.lowest[slot].min(cost);
            Self::each_slot(self.goal, grid, (node, finding.class()), lower);
        }
        self.found.push(finding);
    }

    pub fn keep(&mut self, nodes: &[NodeId]) -> Span {
        self.nodes.extend_from_slice(nodes);
        Span((self.nodes.len() - nodes.len()) as u32, self.nodes.len() as u32)
    }

    pub fn nodes(&self, Span(start, end): Span) -> &[NodeId] {
        &self.nodes[start as usize..end as usize]
    }

    /// Drops those that were beaten later, and puts the cheapest first.
    pub fn finish(&mut self, grid: (&Links<'_>, &Marks)) {
        let mut found = std::mem::take(&mut self.found);
        found.retain(|finding @ &Finding { cost, conclusions, .. }| {
            let mut is_wanted = false;
            for &node in self.nodes(conclusions) {
                let check = |slot: usize| is_wanted |= cost <= self.lowest[slot];
                Self::each_slot(self.goal, grid, (node, finding.class()), check);
            }
            is_wanted
        });
        found.sort_unstable_by_key(|finding| finding.cost);
        self.found = found;
    }

    pub fn found(&self) -> &[Finding] {
        &self.found
    }
}

/// Visits what a conclusion removes: its candidate if it is off, and else the rest of its cell.
#[inline(always)]
pub fn each_removed(links: &Links<'_>, marks: &Marks, node: NodeId, mut visit: impl FnMut(usize)) {
    if !node.is_on() {
        return visit(node.number());
    }
    let own = links.choices.of(node.number())[0];
    links.members(own.choice, marks.of(own.choice) & !own.bits).for_each(visit);
}
