use std::fmt;
use std::ops::RangeInclusive;

/// A difficulty on Sudoku Explainer's scale, from 1.0 for a house's last cell.
///
/// It displays with one decimal. A puzzle that reaches 9.5, or needs more, is rated `9.5+`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// Where this program's part of the scale ends.
    pub(crate) const TOP: Rating = Rating(95);

    /// The rating as a number, such as 4.2. It is 9.5 for `9.5+`, and 0 for a full grid.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub(crate) fn level(self) -> Level {
        Level::ALL
            .into_iter()
            .find(|level| self <= *level.ratings().end())
            .unwrap_or(Level::Extreme)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self >= Rating::TOP {
            f.write_str("9.5+")
        } else {
            write!(f, "{}.{}", self.0 / 10, self.0 % 10)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Level {
    pub const NAMES: &[&str] = &["easy", "medium", "hard", "expert", "extreme"];
    /// In the order of `NAMES`.
    pub const ALL: [Level; 5] =
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

    pub fn name(self) -> &'static str {
        Level::NAMES[self as usize]
    }

    pub fn ratings(self) -> RangeInclusive<Rating> {
        const STARTS: [u8; 6] = [10, 15, 25, 50, 75, Rating::TOP.0 + 1];
        Rating(STARTS[self as usize])..=Rating(STARTS[self as usize + 1] - 1)
    }
}
