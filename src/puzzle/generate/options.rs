//! What a puzzle is to be like, and whether any can be.

use std::ops::RangeInclusive;

use super::Symmetry;
use crate::puzzle::grid::Size;
use crate::puzzle::techniques::{Level, Rating, Technique};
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
    /// The ratings that fit both the level and the range, if either was asked for.
    pub fn ratings(&self) -> Option<RangeInclusive<Rating>> {
        let asked = self.level.map(Level::ratings).into_iter().chain(self.rating.clone());
        asked.reduce(|one, other| *one.start().max(other.start())..=*one.end().min(other.end()))
    }

    /// The numbers of clues in the range that the symmetry allows.
    pub(super) fn clue_counts(&self) -> Vec<usize> {
        let mut is_sum = vec![false; self.size.cell_count() + 1];
        is_sum[0] = true;
        for length in self.symmetry.orbits(self.size).iter().map(|orbit| orbit.cells().len()) {
            (length..is_sum.len()).rev().for_each(|count| is_sum[count] |= is_sum[count - length]);
        }
        let is_asked =
            |count: &usize| self.clues.as_ref().is_none_or(|clues| clues.contains(count));
        (self.fewest_clues()..is_sum.len())
            .filter(|count| is_sum[*count] && is_asked(count))
            .collect()
    }

    /// Proved for 9×9; for 16×16, the fewest that anyone has found.
    fn fewest_clues(&self) -> usize {
        if self.size == Size::Nine { 17 } else { 55 }
    }

    /// Refuses what no search could find.
    pub fn check(&self) -> Result<(), String> {
        let (size, fewest, cells) = (self.size, self.fewest_clues(), self.size.cell_count());
        let Some(&least_clues) = self.clue_counts().first() else {
            return Err(match &self.clues {
                Some(clues) if *clues.end() < fewest => {
                    format!("no {size} puzzle is known with fewer than {fewest} clues")
                }
                Some(clues) if *clues.start() > cells => {
                    format!("a {size} grid has only {cells} cells")
                }
                _ => format!(
                    "the symmetry {} does not allow that number of clues",
                    self.symmetry.name()
                ),
            });
        };
        if self.needs == Some(Technique::DirectClaiming) {
            return Err(
                "no puzzle needs direct claiming: a direct pointing always comes first".to_owned()
            );
        }
        let ratings = self.ratings().unwrap_or(Rating(0)..=Rating::TOP);
        if ratings.is_empty() {
            return Err("that level has none of those ratings".to_owned());
        }
        if !(ratings.start().0..=ratings.end().0).any(|tenths| self.can_be_rated(Rating(tenths))) {
            return Err(
                "the scale has no rating in that range; `help techniques` lists those it has"
                    .to_owned(),
            );
        }
        let easiest = self.needs.map_or(Rating(0), Technique::lowest_rating);
        if let Some(technique) = self.needs.filter(|_| easiest > *ratings.end()) {
            return Err(format!(
                "a puzzle that needs {} is rated {easiest} or more",
                technique.word()
            ));
        }
        // Three empty cells or fewer always leave a house with just one.
        let hardest_possible =
            Rating([0, 10, 10, 10].get(cells - least_clues).copied().unwrap_or(Rating::TOP.0));
        if easiest.max(*ratings.start()) > hardest_possible {
            return Err(format!("a puzzle with {least_clues} clues cannot be that hard"));
        }
        Ok(())
    }

    fn can_be_rated(&self, rating: Rating) -> bool {
        match rating.0 {
            ..=19 => [10, 12, 15, 17].contains(&rating.0),
            49 | 55 if self.size == Size::Nine => rating.0 == 49,
            _ => Technique::ALL.iter().any(|technique| technique.ratings().contains(&rating)),
        }
    }
}

/// `LOW-HIGH`, or one number for both.
fn range_of<T: PartialOrd>(
    text: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Option<RangeInclusive<T>> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    Some(read(low)?..=read(high)?).filter(|range| !range.is_empty())
}

/// The error says what is wanted.
pub fn parse_clues(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    range_of(text, |number| number.parse().ok())
        .ok_or("a number of clues, or a range such as 24-28")
}

/// The error says what is wanted. Whatever is above 9.5 counts as `9.5+`.
pub fn parse_ratings(text: &str) -> Result<RangeInclusive<Rating>, &'static str> {
    let read = |number: &str| Rating::from_decimal(number.trim_end_matches('+').parse().ok()?);
    range_of(text, read).ok_or("a rating with one decimal, or a range such as 2.5-4.2")
}
