//! The smallest counts, which are cheap enough to make before every guess.
//!
//! If a group's open members all lie in a second group, that one's other members are false: those
//! are locked candidates. The same goes for two groups within two others: naked and hidden pairs.

use super::groups::{Group, Groups, Literal, MOST_GROUPS, Variable};
use super::state::State;
use crate::support::bits::ones;

/// Looks at the groups that have shrunk to two or three members since it last did. The state is
/// propagated, so nothing that this rules out is true.
pub fn rule_out_by_subsets(state: &mut State<'_>) {
    let but_lowest = |bits: u32| bits & bits.wrapping_sub(1);
    let mut small = [0u64; MOST_GROUPS.div_ceil(64)];
    for literal in &state.trail[state.examined..] {
        for membership in state.groups.memberships[literal.variable()] {
            let group = Group::from(membership.group);
            let rest = but_lowest(state.open[group]);
            let is_small = (rest != 0) & (but_lowest(but_lowest(rest)) == 0);
            small[group / 64] |= u64::from(is_small) << (group % 64);
        }
    }
    state.examined = state.trail.len();
    for (word, &bits) in small[..state.groups.count().div_ceil(64)].iter().enumerate() {
        ones(bits).for_each(|bit| examine(state, 64 * word + bit));
    }
}

/// The `base` has three open members at most.
fn examine(state: &mut State<'_>, base: Group) {
    let (groups, open) = (state.groups, state.open[base]);
    let mut members = groups.members_at(base, open).map(|own| &groups.memberships[own]);
    let (Some(first), Some(second)) = (members.next(), members.next()) else { return };
    let (third, is_cell) = (members.next(), base < groups.size.cell_count());
    if !is_cell {
        for kind in 1..4 {
            let [cover, middle, last] =
                [first, second, third.unwrap_or(second)].map(|own| Group::from(own[kind].group));
            if (cover != base) & (cover == middle) & (cover == last) {
                confine(state, [base], [cover]);
            }
        }
    }
    if third.is_none() {
        // Houses cover a naked pair, and cells a hidden one.
        for kind in if is_cell { 1..4 } else { 0..1 } {
            let covers = [first, second].map(|own| Group::from(own[kind].group));
            let shared = state.open[covers[0]] & state.open[covers[1]] & !first[kind].bit();
            for twin in groups.members_at(covers[0], shared).map(|own| groups.parallel(base, own)) {
                if state.open[twin] == open {
                    confine(state, [base, twin], covers);
                }
            }
        }
    }
}

/// The open members of the `bases` lie in the `covers`, which so have no room for others.
fn confine<const N: usize>(state: &mut State<'_>, bases: [Group; N], covers: [Group; N]) {
    let (groups, mut reason) = (state.groups, None);
    for cover in covers {
        for rival in outside(groups, cover, state.open[cover], bases) {
            let reason = *reason.get_or_insert_with(|| {
                let escapes = bases.map(|base| outside(groups, base, state.lost(base), covers));
                state.unless(escapes.into_iter().flatten())
            });
            state.assign(Literal::new(rival, false), reason);
        }
    }
}

/// Those of the group's members that `bits` picks, and that are in none of the `others`.
fn outside<const N: usize>(
    groups: &Groups,
    group: Group,
    bits: u32,
    others: [Group; N],
) -> impl Iterator<Item = Variable> {
    let is_outside = move |&own: &Variable| !others.contains(&groups.parallel(others[0], own));
    groups.members_at(group, bits).filter(is_outside)
}
