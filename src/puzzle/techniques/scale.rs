//! A method of solving: which techniques are tried, in what order, and what their steps are worth.

use std::ops::RangeInclusive;

use super::technique::Ranking;
use super::{Deduction, Pattern, Position, Rating, Technique};

pub struct Scale {
    pub(super) entries: &'static [Entry],
    /// The tenths that a pattern other than a chain adds to its technique's lowest rating.
    pub(super) pattern_bonus: fn(&Pattern) -> usize,
    pub(super) length_bonus: fn(usize) -> f64,
}

pub(super) struct Entry {
    pub technique: Technique,
    /// The ratings that a step of it can have.
    pub ratings: RangeInclusive<Rating>,
    pub is_stage: bool,
    pub is_for_rules: bool,
}

impl Entry {
    /// A technique whose search is run if no earlier one finds anything.
    pub const fn stage(technique: Technique, tenths: RangeInclusive<u8>) -> Entry {
        Entry { is_stage: true, ..Entry::alongside(technique, tenths) }
    }

    /// A technique that needs no search after that of the stage before it.
    pub const fn alongside(technique: Technique, tenths: RangeInclusive<u8>) -> Entry {
        let ratings = Rating(*tenths.start())..=Rating(*tenths.end());
        Entry { technique, ratings, is_stage: false, is_for_rules: false }
    }

    pub fn applies_to(&self, position: &Position) -> bool {
        !self.is_for_rules || position.has_constraints()
    }

    /// A stage for grids with rules only.
    pub const fn for_rules(technique: Technique, tenths: RangeInclusive<u8>) -> Entry {
        Entry { is_for_rules: true, ..Entry::stage(technique, tenths) }
    }
}

impl Scale {
    /// The place in its order, if it has a technique with that word.
    pub fn place(&self, technique: Technique) -> Option<usize> {
        self.entries.iter().position(|entry| entry.technique == technique)
    }

    /// Those for classic grids, in the order in which they are tried.
    pub fn techniques(&self) -> impl Iterator<Item = Technique> {
        let is_first =
            |(place, entry): &(usize, &Entry)| self.place(entry.technique) == Some(*place);
        let entries = self.entries.iter().enumerate().filter(is_first).map(|(_, entry)| entry);
        entries.filter(|entry| !entry.is_for_rules).map(|entry| entry.technique)
    }

    pub fn techniques_for_rules(&self) -> impl Iterator<Item = Technique> {
        self.entries.iter().filter(|entry| entry.is_for_rules).map(|entry| entry.technique)
    }

    pub fn ratings(&self, technique: Technique) -> RangeInclusive<Rating> {
        let entry = self.entries.iter().find(|entry| entry.technique == technique);
        entry.expect("a scale lists every technique that its searches find").ratings.clone()
    }

    pub fn lowest(&self, technique: Technique) -> Rating {
        *self.ratings(technique).start()
    }
}

impl Ranking for Scale {
    fn rate(&self, deduction: &Deduction) -> Rating {
        let bonus = match &deduction.pattern {
            Pattern::Chain(proof) => (10.0 * self.length_bonus(proof.nodes)).round() as u8,
            pattern => (self.pattern_bonus)(pattern) as u8,
        };
        Rating(self.lowest(deduction.technique).0 + bonus)
    }

    fn value(&self, technique: Technique) -> f64 {
        self.lowest(technique).value()
    }

    fn length_bonus(&self, nodes: usize) -> f64 {
        (self.length_bonus)(nodes)
    }
}
