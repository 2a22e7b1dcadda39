//! What a conflict teaches: a clause, and where to guess next.

use wide::f32x16;

use super::groups::{Groups, Literal, Variable};
use super::shares::Shares;
use super::state::{Conflict, Reason, State};
use crate::puzzle::grid::Grid;
use crate::support::bits::ones;

/// Each conflict counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.03;
/// A preferred candidate counts as if it had been in so many conflicts.
const PREFERENCE: f32 = 100.0;
const RESCALE_AT: f32 = 1e20;

pub struct Analysis {
    /// How often, and how lately, each variable took part in a conflict.
    activity: Vec<f32>,
    /// The same for each cell: the sum over its candidates. It is padded to whole vectors.
    cell_activity: Vec<f32>,
    /// Room for a score for each cell.
    scores: Vec<f32x16>,
    increment: f32,
    seen: Vec<bool>,
    touched: Vec<Variable>,
    learnt: Vec<Literal>,
}

impl Analysis {
    pub fn new(groups: &Groups) -> Analysis {
        let variables = groups.variables();
        let (activity, seen) = (vec![0.0; variables], vec![false; variables]);
        let cell_activity = vec![1.0; groups.size.cell_count().next_multiple_of(16)];
        let scores = vec![f32x16::ZERO; cell_activity.len() / 16];
        Analysis {
            activity,
            cell_activity,
            scores,
            increment: 1.0,
            seen,
            touched: vec![],
            learnt: vec![],
        }
    }

    /// Makes guesses follow the solution, until conflicts point elsewhere.
    pub fn prefer(&mut self, solution: &Grid) {
        let stride = self.activity.len() / solution.values().len();
        self.activity.fill(0.0);
        for (cell, &value) in self.activity.chunks_mut(stride).zip(solution.values()) {
            cell[usize::from(value) - 1] = PREFERENCE * self.increment;
        }
    }

    /// Makes guesses follow the shares, which keep clear of what a tight count cannot afford.
    pub fn prefer_shares(&mut self, shares: &Shares) {
        for own in &shares.cells {
            self.activity.as_chunks_mut().0[own.cell] =
                own.shares.map(|share| share * PREFERENCE * self.increment);
        }
    }

    /// The first of the open cells with the most activity for their size.
    fn busiest_cell(&mut self, state: &State<'_>) -> Option<usize> {
        let sizes = state.cell_sizes.as_chunks::<16>().0;
        let activities = self.cell_activity.as_chunks::<16>().0;
        let mut best = -f32x16::ONE;
        for ((score, &size), &activity) in self.scores.iter_mut().zip(sizes).zip(activities) {
            let (size, one) = (f32x16::from(size), f32x16::ONE);
            *score = size.simd_gt(one).select(f32x16::from(activity) * (one / (size * size)), -one);
            best = best.fast_max(*score);
        }
        let best = best.to_array().into_iter().reduce(f32::max).filter(|&best| best >= 0.0)?;
        let mut runs =
            self.scores.iter().map(|run| run.simd_eq(f32x16::splat(best)).to_bitmask()).enumerate();
        runs.find_map(|(run, bits)| Some(16 * run + ones(bits).next()?))
    }

    /// The most active candidate of the busiest cell. `None` if the board is full.
    pub fn best_guess(&mut self, state: &State<'_>) -> Option<Literal> {
        let cell = self.busiest_cell(state)?;
        let candidates = state.groups.members_at(cell, state.open[cell]);
        let busier = |one: Variable, other: Variable| {
            if self.activity[other] > self.activity[one] { other } else { one }
        };
        Some(Literal::new(candidates.reduce(busier)?, true))
    }

    /// Learns a clause, jumps back to the level where it forces a literal, and asserts that.
    /// The state is above level 0. Reasons are followed to this `depth`, to show that a literal of
    /// the clause is implied by the others.
    pub fn learn(&mut self, state: &mut State<'_>, conflict: Conflict, depth: usize) {
        self.trace(state, conflict);
        let mut learnt = std::mem::take(&mut self.learnt);
        let asserted = learnt[0];
        learnt.retain(|&literal| {
            literal == asserted || !self.is_implied(state, literal.variable(), depth)
        });
        self.touched.drain(..).for_each(|variable| self.seen[variable] = false);

        let level_of = |literal: &Literal| state.levels[literal.variable()];
        learnt[1..].sort_by_key(|literal| std::cmp::Reverse(level_of(literal)));
        let glue = learnt.chunk_by(|one, next| level_of(one) == level_of(next)).count();
        state.backtrack_to(learnt.get(1).map_or(0, level_of).into());
        let reason = match learnt.len() {
            1 => Reason::Guess,
            _ => Reason::Clause(state.clauses.add(&learnt, glue)),
        };
        state.assign(asserted, reason);
        self.learnt = learnt;

        self.increment *= GROWTH;
        if self.increment > RESCALE_AT {
            let scores = self.activity.iter_mut().chain(&mut self.cell_activity);
            scores.for_each(|score| *score /= RESCALE_AT);
            self.increment /= RESCALE_AT;
        }
    }

    /// Follows reasons back until one literal of the latest level stands for all of them.
    /// That literal comes first in `learnt`.
    fn trace(&mut self, state: &State<'_>, (wrong, reason): Conflict) {
        self.learnt.clear();
        self.learnt.push(wrong);
        let mut unresolved = self.note(state, wrong);
        let mut step = (wrong.variable(), reason);
        for &literal in state.trail.iter().rev() {
            if step.1 != Reason::Guess {
                state.all_causes(step, |cause| {
                    unresolved += self.note(state, cause);
                    true
                });
                step.1 = Reason::Guess;
            }
            if !self.seen[literal.variable()] {
                continue;
            }
            unresolved -= 1;
            if unresolved == 0 {
                self.learnt[0] = !literal;
                return;
            }
            step = (literal.variable(), state.reasons[literal.variable()]);
        }
    }

    /// Takes in a false literal. Gives 1 if it is new and of the latest level, else 0.
    #[inline]
    fn note(&mut self, state: &State<'_>, literal: Literal) -> usize {
        let variable = literal.variable();
        let level = usize::from(state.levels[variable]);
        if level == 0 || std::mem::replace(&mut self.seen[variable], true) {
            return 0;
        }
        self.touched.push(variable);
        self.activity[variable] += self.increment;
        self.cell_activity[variable >> state.groups.shift] += self.increment;
        if level < state.level() {
            self.learnt.push(literal);
        }
        usize::from(level == state.level())
    }

    fn is_implied(&mut self, state: &State<'_>, variable: Variable, depth: usize) -> bool {
        state.all_causes((variable, state.reasons[variable]), |cause| {
            let cause = cause.variable();
            if self.seen[cause] || state.levels[cause] == 0 {
                return true;
            }
            let is_implied = depth > 0 && self.is_implied(state, cause, depth - 1);
            if is_implied {
                self.seen[cause] = true;
                self.touched.push(cause);
            }
            is_implied
        })
    }
}
