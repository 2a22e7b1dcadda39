//! Where to guess: where guesses have lately failed, and few choices are left.

use super::network::Network;
use super::state::{Culprit, Deduced, State};
use crate::puzzle::grid::{Symbol, SymbolSet};

/// Each failure counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0005;
const RESCALE_AT: f32 = 1e20;
/// A failure counts this much more for each guess by which it comes earlier than usual.
const PER_LEVEL: f32 = 1.35;
const MOST_LEVELS: f32 = 16.0;
/// A rate of failures is taken as if there had been so many more tries.
const ASSUMED_TRIES: f32 = 200.0;
/// Whether a cage holds a symbol says so much more than whether a cell does.
const CAGE_WEIGHT: f32 = 6.0;

#[derive(Clone, Copy)]
pub enum Guess {
    CellHolds(usize, Symbol),
    GroupHolds(usize, Symbol),
}

impl Guess {
    pub fn apply(self, state: &mut State<'_>, truth: bool) -> Deduced {
        state.abandon();
        match (self, truth) {
            (Guess::CellHolds(cell, symbol), true) => state.keep(cell, symbol.into())?,
            (Guess::CellHolds(cell, symbol), false) => {
                state.keep(cell, !SymbolSet::from(symbol))?
            }
            (Guess::GroupHolds(group, symbol), true) => state.require(group, symbol.into()),
            (Guess::GroupHolds(group, symbol), false) => {
                state.remove(&state.network.groups[group].cells, symbol.into())?
            }
        }
        state.propagate()
    }
}

#[derive(Clone, Copy, Default)]
struct Record {
    failures: f32,
    tries: f32,
}

pub struct Activity {
    cells: Vec<Record>,
    groups: Vec<Record>,
    increment: f32,
    /// A running mean of the number of guesses that a failure rests on.
    usual_depth: Option<f32>,
}

impl Activity {
    /// The cells of many small constraints come first.
    pub fn new(network: &Network<'_>) -> Activity {
        let mut cells = vec![Record::default(); network.size.cell_count()];
        for own in (0..network.propagators()).map(|number| network.cells_of(number)) {
            let count = own.clone().count();
            own.for_each(|cell| cells[cell].failures += 1.0 / (count * count) as f32);
        }
        let groups = vec![Record::default(); network.groups.len()];
        Activity { cells, groups, increment: 1.0, usual_depth: None }
    }

    /// `None` if the board is full.
    pub fn best_guess(&self, state: &State<'_>) -> Option<Guess> {
        let assumed = ASSUMED_TRIES * self.increment;
        let score = |own: Record, ways: usize| own.failures / ((own.tries + assumed) * ways as f32);
        // A quarter past the middle, so that no two symbols are as far from it.
        let middle = 2 * state.network.size.side() as u32 + 3;
        let from_middle = |symbol: &Symbol| (4 * symbol.number()).abs_diff(middle);
        let (mut best, mut best_score) = (None, -1.0);
        for (cell, &record) in self.cells.iter().enumerate() {
            let choices = state.symbols(cell);
            let own =
                if choices.has_several() { score(record, choices.size().pow(3)) } else { -1.0 };
            if own > best_score {
                // An extreme symbol moves totals the most.
                let symbol = choices.max_by_key(from_middle)?;
                (best, best_score) = (Some(Guess::CellHolds(cell, symbol)), own);
            }
        }
        for &number in &state.network.cages {
            let cage = &state.network.groups[number];
            let all =
                cage.cells.iter().fold(SymbolSet::EMPTY, |all, &own| all | state.symbols(own));
            let choices = all - state.symbols(cage.required);
            let own = CAGE_WEIGHT * score(self.groups[number], choices.size().pow(2));
            // A middling symbol splits a cage's combinations the most evenly.
            if own > best_score
                && best.is_some()
                && let Some(symbol) = choices.min_by_key(from_middle)
            {
                (best, best_score) = (Some(Guess::GroupHolds(number, symbol)), own);
            }
        }
        best
    }

    /// Takes in how a guess, or its opposite, turned out after `depth` others.
    pub fn note(&mut self, guess: Guess, outcome: Deduced, depth: usize, network: &Network<'_>) {
        let record = match guess {
            Guess::CellHolds(cell, _) => &mut self.cells[cell],
            Guess::GroupHolds(group, _) => &mut self.groups[group],
        };
        record.tries += self.increment;
        let Err(culprit) = outcome else { return };
        let usual = self.usual_depth.get_or_insert(depth as f32);
        *usual += (depth as f32 - *usual) / 100.0;
        // A power by products is the same on every machine, so the first solution is too.
        let levels = (*usual - depth as f32).clamp(-MOST_LEVELS, MOST_LEVELS);
        let factor = (0..levels.abs().round() as u32).fold(1.0, |all, _| all * PER_LEVEL);
        let blame = if levels < 0.0 { self.increment / factor } else { self.increment * factor };
        record.failures += blame;
        match culprit {
            Culprit::Cell(cell) => self.cells[cell].failures += blame,
            Culprit::Propagator(number) => {
                let share = blame / (2 * network.cells_of(number).count()) as f32;
                network.cells_of(number).for_each(|cell| self.cells[cell].failures += share);
                self.groups.get_mut(number).into_iter().for_each(|own| own.failures += blame / 2.0);
            }
        }
        self.increment *= GROWTH;
        if self.increment > RESCALE_AT {
            for own in self.cells.iter_mut().chain(&mut self.groups) {
                *own =
                    Record { failures: own.failures / RESCALE_AT, tries: own.tries / RESCALE_AT };
            }
            self.increment /= RESCALE_AT;
        }
    }
}
