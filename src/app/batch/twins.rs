use crate::formats::text::line_of;
use crate::puzzle::canonical::{HasRules, canonical};
use crate::puzzle::grid::{Grid, Size};
use crate::support::budget::{Budget, GaveUp};

/// A canonical form. It is exact: no two families share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// 27 cells to twelve bytes, as these come in millions.
    Nine([[u8; 12]; 3]),
    Other(Size, Box<[u8]>),
    /// A board whose only twin is itself, such as a position with pencil marks.
    Alone(String),
}

impl Family {
    pub fn of(grid: &Grid, budget: &Budget) -> Result<Result<Family, HasRules>, GaveUp> {
        if grid.shows_marks() && grid.rules().is_empty() {
            return Ok(Ok(Family::Alone(line_of(grid))));
        }
        Ok(canonical(grid, budget)?.map(Family::of_canonical))
    }

    /// A board with rules has no twins, but it may be repeated.
    pub fn or_alone(grid: &Grid, budget: &Budget) -> Result<Family, GaveUp> {
        Ok(Family::of(grid, budget)?.unwrap_or_else(|HasRules| Family::Alone(line_of(grid))))
    }

    /// A number that few other families have, and that is the same on every machine.
    pub fn digest(&self) -> u64 {
        let bytes = match self {
            Family::Nine(bands) => bands.as_flattened(),
            Family::Other(_, values) => values,
            Family::Alone(line) => line.as_bytes(),
        };
        // FNV-1a.
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
    }

    fn of_canonical(form: Grid) -> Family {
        if !form.is_classic_nine() {
            return Family::Other(form.size(), form.values().into());
        }
        let mut bands = [[0; 12]; 3];
        for (bytes, band) in bands.iter_mut().zip(form.values().chunks(27)) {
            let number = band.iter().fold(0u128, |number, &value| 10 * number + u128::from(value));
            bytes.copy_from_slice(&number.to_le_bytes()[..12]);
        }
        Family::Nine(bands)
    }
}
