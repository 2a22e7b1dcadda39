//! Adds an inner step to a tree: first its parents, and then what it removes.

use super::findings::{Finding, Source};
use super::forest::{Forest, each_branch};
use super::graph::choice_between;
use super::links::{Choice, Links, Marks, Options};
use super::numbering::NodeId;
use super::task::Task;
use super::tree::{Entry, Inner, InnerKind, Reason, Tree};

/// Makes the options that a choice has lost parents of the next inner step.
#[inline]
pub fn rest_on(before: u32, kept: Options, links: &Links<'_>, tree: &mut Tree) {
    for lost in links.members(kept.choice, before & !kept.bits) {
        tree.inner_parents.push(tree.places[NodeId::off(lost).index()]);
    }
}

/// The step removes those of these candidates that no better one has removed.
pub fn add_step(kind: InnerKind, (nodes, hash): (u32, u64), removed: &[usize], tree: &mut Tree) {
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

/// Makes parents of what each choice that the chain uses has lost since the `outer` marks.
/// It gives the chain's hash.
pub fn rest_on_chain(
    outer: &Marks,
    inner: Task<'_>,
    Forest { findings, trees, .. }: &Forest,
    Finding { source, conclusions, .. }: Finding,
    waiting: &mut Vec<u64>,
    tree: &mut Tree,
) -> u64 {
    let ((links, marks), conclusions) = (inner.grid(), findings.nodes(conclusions));
    let mut uses = |choice: Choice| {
        rest_on(outer.of(choice), Options { choice, bits: marks.of(choice) }, links, tree)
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
            path.iter().map(|&own| share(own)).fold(0, u64::wrapping_add),
        );
    } else if let Source::Choice(choice) = source {
        uses(choice);
    }
    each_branch(inner, trees, (source, conclusions[0]), |branch, end| {
        let mut nodes = 0u64;
        branch.each_ancestor(inner.grid(), end, waiting, |_, entry| {
            nodes = nodes.wrapping_add(share(entry.node));
            if let Reason::Last(choice) = entry.reason {
                uses(choice);
            }
        });
        hash = with_branch(hash, branch.entries[end].node, nodes);
    });
    hash
}

/// A node's share of the hash of a set of nodes, which is their sum.
#[inline]
fn share(node: NodeId) -> u64 {
    mix(node.index() as u64 + 1)
}

/// Two chains are the same if, branch by branch, they have the same last node and the same nodes.
fn with_branch(hash: u64, last: NodeId, nodes: u64) -> u64 {
    mix(mix(hash ^ share(last)) ^ nodes)
}

#[inline]
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(31)
}
