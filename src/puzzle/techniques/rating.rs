use std::fmt;
use std::ops::RangeInclusive;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::support::choice::Choice;

/// A difficulty on Sudoku Explainer's scale, from 1.0 for a house's last cell.
///
/// It displays with one decimal. A puzzle that reaches 9.5, or needs more, is rated `9.5+`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// Where the scale is cut off: a puzzle that is this hard or harder is rated `9.5+`.
    pub(crate) const CUTOFF: Rating = Rating(95);

    /// What a puzzle is rated whose hardest step has this rating.
    pub(crate) fn capped(self) -> Rating {
        self.min(Rating::CUTOFF)
    }

    /// The rating as a number, such as 4.2. It is 9.5 for `9.5+`, and 0 for a full grid.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The rating that this number is, if it has one decimal at most. It may be above the cutoff.
    pub(crate) fn from_decimal(number: f64) -> Option<Rating> {
        let tenths = 10.0 * number;
        ((tenths - tenths.round()).abs() < 1e-6).then(|| Rating(tenths.round() as u8))
    }

    /// Whether it stands for itself or more.
    pub(crate) fn is_lower_bound(self) -> bool {
        self >= Rating::CUTOFF
    }

    pub(crate) fn level(self) -> Level {
        Level::iter().find(|level| self <= *level.ratings().end()).unwrap_or(Level::Extreme)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rating(tenths) = self.capped();
        write!(f, "{}.{}{}", tenths / 10, tenths % 10, if self.is_lower_bound() { "+" } else { "" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Choice for Level {}

impl Level {
    pub fn ratings(self) -> RangeInclusive<Rating> {
        const STARTS: [u8; 6] = [10, 15, 25, 50, 75, Rating::CUTOFF.0 + 1];
        Rating(STARTS[self as usize])..=Rating(STARTS[self as usize + 1] - 1)
    }
}
