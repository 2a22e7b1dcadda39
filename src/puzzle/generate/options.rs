//! What a puzzle is to be like.

use std::ops::RangeInclusive;

use super::{Symmetry, Variant};
use crate::puzzle::grid::{Cell, Size};
use crate::puzzle::techniques::{Level, Rating, Technique};

#[derive(Clone, Debug, Default)]
pub struct PuzzleOptions {
    pub size: Size,
    pub variants: Vec<Variant>,
    pub level: Option<Level>,
    /// Whether half the cells are to be given, and each of the others a single from the start.
    pub is_for_beginners: bool,
    pub rating: Option<RangeInclusive<Rating>>,
    pub clues: Option<RangeInclusive<usize>>,
    pub needs: Option<Technique>,
    /// Whether the modern technique that it needs is to be the hardest too.
    pub is_for_practice: bool,
    pub symmetry: Symmetry,
    /// The cells of the clues, in reading order.
    pub pattern: Option<Vec<Cell>>,
}

impl PuzzleOptions {
    /// The hardest single.
    pub(super) const SINGLES: Rating = Rating(23);
    /// The end of `medium`, which has the plainest steps of every rule.
    pub(super) const USUAL_CEILING: Rating = Rating(24);
    /// The last rating before the techniques that assume one solution.
    pub(super) const WINGS: Rating = Rating(44);

    /// Whether any minimal draft will do, so that many can be made together.
    pub fn is_plain(&self) -> bool {
        let is_free = self.ratings().is_none() && self.clues.is_none() && self.needs.is_none();
        self.is_classic_nine() && is_free && self.pattern.is_none()
    }

    /// The exercises' two kinds of grid have ways of their own to be made, which their seeds pin.
    pub(super) fn is_of_exercises(&self) -> bool {
        self.size.is_of_exercises() && self.variants.is_empty()
    }

    /// Whether any of these was asked for.
    pub(super) fn has(&self, variants: &[Variant]) -> bool {
        variants.iter().any(|own| self.variants.contains(own))
    }

    pub(super) fn is_classic_nine(&self) -> bool {
        self.size == Size::NINE && self.variants.is_empty()
    }

    /// Whether it is to be a killer with no givens. A large or an easy one needs some.
    pub(super) fn is_bare_killer(&self) -> bool {
        let by_default = self.size.side() <= 9 && self.gentle_ceiling() >= Self::USUAL_CEILING;
        self.has(&[Variant::Killer])
            && self
                .clues
                .as_ref()
                .map_or(by_default, |clues| *clues.end() == 0 || (by_default && clues.contains(&0)))
    }

    /// The highest rating that a draft may reach while its clues go.
    pub(super) fn ceiling(&self) -> Rating {
        // A technique is far likelier to turn up on the way through a puzzle that may need others.
        let expert = *Level::Expert.ratings().end();
        let for_technique = |own: Technique| {
            if own.is_modern() { expert } else { expert.max(*own.ratings().end()) }
        };
        let usual = if self.is_of_exercises() { Self::SINGLES } else { Self::USUAL_CEILING };
        let asked = self
            .ratings()
            .map_or(self.needs.map_or(usual, for_technique), |ratings| *ratings.end());
        let is_provable = !self.is_of_exercises() && self.least_needed() <= Self::WINGS;
        if is_provable { asked.min(Self::WINGS) } else { asked }
    }

    /// The same, but for steps that are quick to find on this size, and assume nothing.
    pub(super) fn gentle_ceiling(&self) -> Rating {
        self.ceiling().min(if self.size.side() <= 9 { Self::WINGS } else { Self::USUAL_CEILING })
    }

    /// These options, with that ceiling.
    pub(super) fn bounded(&self) -> PuzzleOptions {
        PuzzleOptions {
            rating: Some(self.lowest_rating()..=self.ceiling()),
            level: None,
            ..self.clone()
        }
    }

    /// The ratings that fit both the level and the range, if either was asked for.
    pub fn ratings(&self) -> Option<RangeInclusive<Rating>> {
        let asked = self.level.map(Level::ratings).into_iter().chain(self.rating.clone());
        let asked = asked.map(|range| *range.start()..=range.end().capped());
        asked.reduce(|one, other| *one.start().max(other.start())..=*one.end().min(other.end()))
    }

    pub(super) fn lowest_rating(&self) -> Rating {
        self.ratings().map_or(Rating(0), |ratings| *ratings.start())
    }

    /// The lowest rating that both the ratings and the technique allow.
    pub(super) fn least_needed(&self) -> Rating {
        self.lowest_rating().max(self.needs.map_or(Rating(0), Technique::lowest_rating))
    }

    /// The highest rating allowed. A range that ends at `9.5+` has none.
    pub(super) fn rating_limit(&self) -> Option<Rating> {
        Some(*self.ratings()?.end()).filter(|high| !high.is_lower_bound())
    }

    /// The numbers of clues in the range that the symmetry allows.
    pub(super) fn clue_counts(&self) -> Vec<usize> {
        let mut is_sum = vec![false; self.size.cell_count() + 1];
        is_sum[0] = true;
        for length in self.symmetry.orbits(self.size).iter().map(|orbit| orbit.cells().len()) {
            (length..is_sum.len()).rev().for_each(|count| is_sum[count] |= is_sum[count - length]);
        }
        let is_asked = |count: usize| self.clues.as_ref().is_none_or(|own| own.contains(&count));
        (self.fewest_clues()..is_sum.len()).filter(|&own| is_sum[own] && is_asked(own)).collect()
    }

    /// Proved for classic grids of sides 4, 6 and 9; for 8 and 16, the fewest that anyone has
    /// found. Else, two symbols that are never given could be swapped, unless values count.
    pub(super) fn fewest_clues(&self) -> usize {
        match (self.size.side(), self.variants.is_empty() && self.size.has_usual_blocks()) {
            _ if self.is_for_beginners => self.size.cell_count().div_ceil(2),
            (4, true) => 4,
            (6, true) => 8,
            (8, true) => 14,
            (9, true) => 17,
            (16, true) => 55,
            // With no givens, no single is in sight.
            _ if self.has(Variant::COUNTING) => usize::from(self.ceiling() < Self::USUAL_CEILING),
            (side, _) => side - 1,
        }
    }
}
