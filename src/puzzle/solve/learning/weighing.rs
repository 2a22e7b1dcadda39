//! Counts over many houses and symbols at once, which no one matching sees.
//!
//! Give each group any weight, and each variable the sum of its four groups' weights. A solution
//! has one variable in each group, so it weighs just what all the groups do. It cannot weigh more
//! than the heaviest candidates of all the cells; what those have to spare is the slack. So a
//! candidate is false if it is lighter than its cell's heaviest by more than the slack.
//!
//! That holds for any weights, and is checked in integers. To find good ones, each candidate gets
//! a share, and each group in turn scales its members' shares to a sum of 1. If there is room,
//! the scaling dies down. Where there is too little, the groups that need it keep scaling up and
//! those that supply it keep scaling down. The logarithms of those factors are the weights.

use super::groups::{Literal, Variable};
use super::state::{Conflict, Reason, State};

/// Sweeps before the weights are first tried. Each later try comes after twice as many.
const FIRST_SWEEPS: u64 = 4;
const MOST_GROUPS: usize = 4 * 256;

struct Share {
    variable: Variable,
    groups: [u16; 4],
    share: f64,
}

/// Rules out what weights can, in about so many `sweeps`. The state is at level 0, and propagated.
pub fn weigh(state: &mut State, sweeps: u64) -> Result<(), Conflict> {
    let groups = state.groups;
    let cells = 0..groups.size.cell_count();
    let open = cells.flat_map(|cell| groups.members_at(cell, state.open[cell]));
    let mut shares: Vec<Share> = open
        .filter(|&variable| state.value(Literal::new(variable, true)).is_none())
        .map(|variable| Share {
            variable,
            groups: groups.memberships[variable].map(|own| own.group),
            share: 1.0,
        })
        .collect();
    let known = state.trail.len();
    let mut run = FIRST_SWEEPS;
    while 2 * run <= sweeps && state.trail.len() == known {
        let factors = scale(&mut shares, groups.members.len(), run);
        let weights: Vec<i64> = factors.into_iter().map(logarithm).collect();
        let weight =
            |own: &Share| own.groups.iter().map(|&group| weights[usize::from(group)]).sum();
        let heaviest = |cell: &[Share]| cell.iter().map(weight).max().unwrap_or(0i64);
        let cells = || shares.chunk_by(|one, next| one.groups[0] == next.groups[0]);
        let slack = cells().map(heaviest).sum::<i64>() - weights.iter().sum::<i64>();
        for cell in cells() {
            let least = heaviest(cell) - slack;
            for light in cell.iter().filter(|own| weight(own) < least) {
                state.require(Literal::new(light.variable, false), Reason::Guess)?;
            }
        }
        run *= 2;
    }
    Ok(())
}

/// By how much each group has scaled its members in all. For a settled group that is 1.
fn scale(shares: &mut [Share], groups: usize, sweeps: u64) -> Vec<f64> {
    let (mut totals, mut factors, of_kind) = (vec![1.0; groups], [1.0; MOST_GROUPS], groups / 4);
    // The remainder spares a bounds check.
    let group = |own: &Share, kind: usize| usize::from(own.groups[kind % 4]) % MOST_GROUPS;
    for kind in (0..sweeps).flat_map(|_| 0..4) {
        let range = kind * of_kind..(kind + 1) * of_kind;
        factors[range.clone()].fill(0.0);
        // One pass scales by the kind before, and sums for this one.
        for own in shares.iter_mut() {
            own.share *= factors[group(own, kind + 3)];
            factors[group(own, kind)] += own.share;
        }
        for (factor, total) in factors[range.clone()].iter_mut().zip(&mut totals[range]) {
            *factor = if *factor > 0.0 { 1.0 / *factor } else { 1.0 };
            *total *= *factor;
        }
    }
    shares.iter_mut().for_each(|own| own.share *= factors[group(own, 3)]);
    totals
}

/// Nearly a multiple of the logarithm. Unlike `ln`, roots are the same on every machine.
fn logarithm(factor: f64) -> i64 {
    let root = factor.sqrt().sqrt().sqrt().sqrt();
    i64::from((1e6 * (root - 1.0 / root)) as i32)
}
