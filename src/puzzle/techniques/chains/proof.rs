//! A finding as a proof that can be put into words. Only the few steps that are taken come here,
//! so an inner chain is not kept, but found again.

use std::collections::BTreeSet;

use super::exclusions::Exclusions;
use super::findings::{Finding, Source, each_removed};
use super::forest::{Forest, each_branch};
use super::graph::choice_between;
use super::links::{Choice, Links, Marks, Options};
use super::mode::InnerStage;
use super::nesting::InnerSearch;
use super::numbering::NodeId;
use super::propagation::marks_after;
use super::task::Task;
use super::tree::{Entry, InnerKind, Place, Reason, Tree};
use crate::puzzle::grid::{Candidate, SymbolSet};
use crate::puzzle::techniques::{Argument, Cause, Link, Node, Proof, Via};
use crate::support::budget::GaveUp;

/// The position's other options, off. A link names them all, even inside another chain.
fn others(links: &Links<'_>, Options { choice, bits }: Options) -> impl Iterator<Item = Node> {
    links.members(choice, links.marks.of(choice) & !bits).map(|own| links.node(NodeId::off(own)))
}

fn last_option(links: &Links<'_>, node: NodeId, choice: Choice) -> Link {
    let (node, all) = (links.node(node), others(links, Options { choice, bits: 0 }));
    let parents = all.filter(|&own| own != !node).collect();
    Link { node, cause: Cause::Via(links.via(choice)), parents }
}

pub fn of_path(links: &Links<'_>, marks: &Marks, path: &[NodeId], is_cycle: bool) -> Proof {
    let supposed = Link { node: links.node(path[0]), cause: Cause::Supposed, parents: Vec::new() };
    let link = |from: NodeId, to: NodeId| match choice_between(links, marks, from, to) {
        Some(choice) if to.is_on() => last_option(links, to, choice),
        choice => {
            let cause = Cause::Via(choice.map_or(Via::Rule, |choice| links.via(choice)));
            Link { node: links.node(to), cause, parents: vec![links.node(from)] }
        }
    };
    let branch = [supposed].into_iter().chain(path.windows(2).map(|pair| link(pair[0], pair[1])));
    let argument = if is_cycle { Argument::Cycle } else { Argument::Contradiction };
    // A cycle ends where it starts, and that node counts once.
    Proof { argument, branches: vec![branch.collect()], nodes: path.len() - usize::from(is_cycle) }
}

pub fn of_finding(
    task: Task<'_>,
    Forest { trees, findings, .. }: &Forest,
    finding: Finding,
) -> Result<Proof, GaveUp> {
    let ((links, marks), Finding { cost, source, conclusions }) = (task.grid(), finding);
    let argument = match source {
        Source::Path { nodes, is_cycle } => {
            return Ok(of_path(links, marks, findings.nodes(nodes), is_cycle));
        }
        Source::Contradiction(_) => Argument::Contradiction,
        Source::Double(_) => Argument::Double,
        Source::Choice(choice) => {
            let first = links.candidates[links.member(choice, marks.of(choice))];
            match links.via(choice) {
                Via::House(house) => Argument::Region(house, first.symbol),
                _ => Argument::Cell(first.cell),
            }
        }
    };
    let mut branches: Vec<(&Tree, BTreeSet<usize>)> = Vec::new();
    each_branch(task, trees, (source, findings.nodes(conclusions)[0]), |tree, end| {
        match branches.last_mut() {
            // The two ends of a contradiction are told as one branch.
            Some((_, ends)) if argument == Argument::Contradiction => drop(ends.insert(end)),
            _ => branches.push((tree, BTreeSet::from([0, end]))),
        }
    });
    let branches =
        branches.into_iter().map(|(tree, ends)| Branch { task, tree, inner: None }.links(ends));
    Ok(Proof { argument, branches: branches.collect::<Result<_, _>>()?, nodes: cost.nodes() })
}

/// What an inner proof takes from outside.
fn premises(links: &Links<'_>, proof: &Proof) -> Vec<Node> {
    let is_case =
        |own: &Candidate| proof.branches.iter().any(|branch| branch[0].node.candidate() == *own);
    let options = match proof.argument {
        Argument::Cell(cell) => links.position.besides([cell], SymbolSet::EMPTY),
        Argument::Region(house, symbol) => {
            links.position.among(links.position.holders(house, symbol), symbol.into())
        }
        _ => Vec::new(),
    };
    let mut nodes = Vec::from_iter(
        options.into_iter().filter(|own| !is_case(own)).map(|own| Node::new(own, false)),
    );
    for branch in &proof.branches {
        for &parent in branch.iter().flat_map(|link| &link.parents) {
            if !nodes.contains(&parent) && branch.iter().all(|link| link.node != parent) {
                nodes.push(parent);
            }
        }
    }
    nodes
}

struct Branch<'a> {
    task: Task<'a>,
    tree: &'a Tree,
    /// The latest inner search, with the number of entries that the tree had then.
    inner: Option<(Place, Marks, InnerSearch)>,
}

impl Branch<'_> {
    /// These entries and all that they rest on, in the order in which they were found.
    fn links(&mut self, mut places: BTreeSet<usize>) -> Result<Vec<Link>, GaveUp> {
        let (links, mut branch) = (self.task.context.links, Vec::new());
        while let Some(place) = places.pop_last() {
            let link = self.link(self.tree.entries[place])?;
            places
                .extend(link.parents.iter().filter_map(|&own| self.tree.place_of(links.id(own)?)));
            branch.push(link);
        }
        branch.reverse();
        Ok(branch)
    }

    fn link(&mut self, Entry { node, from, reason }: Entry) -> Result<Link, GaveUp> {
        let (links, tree) = (self.task.context.links, self.tree);
        let (cause, parents) = match reason {
            Reason::Supposed | Reason::Unmeasured => (Cause::Supposed, Vec::new()),
            Reason::Rival(via) => {
                (Cause::Via(via), vec![links.node(tree.entries[usize::from(from)].node)])
            }
            Reason::Last(choice) => return Ok(last_option(links, node, choice)),
            Reason::Inner(step) => match tree.inner[usize::from(step)].kind {
                InnerKind::Pattern(appeared) => {
                    let (pattern, technique) = appeared.described(links);
                    let gone = appeared.confined().iter().flat_map(|&own| others(links, own));
                    (Cause::Pattern(pattern.into(), technique.name()), gone.collect())
                }
                InnerKind::Chain { stage, entries } => {
                    let proof = self.inner_proof(stage, entries, node)?;
                    let parents = premises(links, &proof);
                    (Cause::Chain(proof.into()), parents)
                }
            },
        };
        Ok(Link { node: links.node(node), cause, parents })
    }

    fn inner_proof(
        &mut self,
        stage: InnerStage,
        entries: Place,
        off: NodeId,
    ) -> Result<Proof, GaveUp> {
        let links = self.task.context.links;
        let (_, marks, search) = match self.inner.take().filter(|own| own.0 == entries) {
            Some(known) => self.inner.insert(known),
            None => {
                let marks =
                    marks_after(links, self.task.marks, &self.tree.entries[..entries.into()]);
                let (exclusions, mut search) =
                    (&Exclusions::new(links, &marks), InnerSearch::default());
                search.run(stage, Task { marks: &marks, exclusions, ..self.task })?;
                self.inner.insert((entries, marks, search))
            }
        };
        let findings = &search.stage.forest.findings;
        let owner = findings.found().iter().find(|finding| {
            let mut removes = false;
            for &node in findings.nodes(finding.conclusions) {
                each_removed(links, marks, node, |own| removes |= own == off.number());
            }
            removes
        });
        let owner = *owner.expect("the same search finds the same steps");
        of_finding(Task { marks, ..self.task }, &search.stage.forest, owner)
    }
}
