//! What a puzzle is to be like, and whether any can be.

use std::ops::RangeInclusive;

use super::Symmetry;
use crate::puzzle::grid::Size;
use crate::puzzle::techniques::intersections::DIRECT_CLAIMING;
use crate::puzzle::techniques::{EXPLAINER, Level, Rating, Technique};
use crate::support::choice::Choice;

#[derive(Clone, Debug, Default)]
pub struct PuzzleOptions {
    pub size: Size,
    pub level: Option<Level>,
    pub rating: Option<RangeInclusive<Rating>>,
    pub clues: Option<RangeInclusive<usize>>,
    pub needs: Option<Technique>,
    pub symmetry: Symmetry,
}

impl PuzzleOptions {
    /// Whether any minimal draft will do, so that many can be made together.
    pub fn is_plain(&self) -> bool {
        let is_free = self.ratings().is_none() && self.clues.is_none() && self.needs.is_none();
        self.size == Size::NINE && is_free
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
        (fewest_clues(self.size)..is_sum.len())
            .filter(|&own| is_sum[own] && is_asked(own))
            .collect()
    }

    /// Refuses what no search could find.
    pub fn check(&self) -> Result<(), OptionsError> {
        let (size, cells) = (self.size, self.size.cell_count());
        let counts = self.clue_counts();
        let Some((&least_clues, &most_clues)) = counts.first().zip(counts.last()) else {
            return Err(match &self.clues {
                Some(clues) if *clues.end() < fewest_clues(size) => OptionsError::TooFewClues(size),
                Some(clues) if *clues.start() > cells => OptionsError::TooManyClues(size),
                _ => OptionsError::CluesBreakSymmetry(self.symmetry),
            });
        };
        if self.needs == Some(DIRECT_CLAIMING) {
            return Err(OptionsError::DirectClaiming);
        }
        if let Some((low, high)) = self.ratings().map(RangeInclusive::into_inner) {
            if low > Rating::CUTOFF {
                return Err(OptionsError::BeyondScale);
            }
            if low > high {
                return Err(OptionsError::RatingsOutsideLevel);
            }
            if !(low.0..=high.0).any(|tenths| self.can_be_rated(Rating(tenths))) {
                return Err(OptionsError::NoSuchRating);
            }
        }
        let easiest = self.needs.map_or(Rating(0), |own| EXPLAINER.lowest(own));
        if let Some((technique, limit)) = self.needs.zip(self.rating_limit())
            && easiest > limit
        {
            return Err(OptionsError::TechniqueTooHard(technique));
        }
        // Five empty cells or fewer leave a house with just one, unless they are four in a rectangle.
        // That has a hidden single in a block, or else two solutions.
        let hardest_possible =
            [0, 10, 10, 10, 12, 12].map(Rating).get(cells - least_clues).copied();
        if hardest_possible.is_some_and(|hardest| easiest.max(self.lowest_rating()) > hardest) {
            return Err(OptionsError::TooFullToBeHard(least_clues));
        }
        // Below 1.2 every step fills the last cell of a house, and each house has one last cell.
        let fewest = cells - 3 * size.side();
        if most_clues < fewest && self.rating_limit().is_some_and(|limit| limit < Rating(12)) {
            return Err(OptionsError::TooEmptyToBeEasy(most_clues));
        }
        Ok(())
    }

    fn can_be_rated(&self, rating: Rating) -> bool {
        match rating.0 {
            ..=19 => [10, 12, 15, 17].contains(&rating.0),
            49 | 55 if self.size == Size::NINE => rating.0 == 49,
            _ => EXPLAINER.techniques().any(|own| EXPLAINER.ratings(own).contains(&rating)),
        }
    }
}

/// Proved for 9×9; for 16×16, the fewest that anyone has found.
fn fewest_clues(size: Size) -> usize {
    if size == Size::NINE { 17 } else { 55 }
}

/// Why no puzzle can fit the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionsError {
    #[error("no {0} puzzle is known with fewer than {fewest} clues", fewest = fewest_clues(*.0))]
    TooFewClues(Size),
    #[error("a {0} grid has only {cells} cells", cells = .0.cell_count())]
    TooManyClues(Size),
    #[error("the symmetry {} does not allow that number of clues", .0.name())]
    CluesBreakSymmetry(Symmetry),
    #[error("no puzzle needs direct claiming: a direct pointing always comes first")]
    DirectClaiming,
    #[error("that level has none of those ratings")]
    RatingsOutsideLevel,
    #[error("the scale has no rating in that range; `help techniques` lists those it has")]
    NoSuchRating,
    #[error("a puzzle that needs {} is rated {} or more", .0.word(), EXPLAINER.lowest(*.0))]
    TechniqueTooHard(Technique),
    #[error("a puzzle with {0} clues cannot be that hard")]
    TooFullToBeHard(usize),
    #[error("a puzzle with {0} clues cannot be that easy")]
    TooEmptyToBeEasy(usize),
    #[error("the scale ends at 9.5+, which stands for every harder puzzle too; ask for 9.5+")]
    BeyondScale,
}
