//! What the plain checkers see, and the checks that several of them share.

use super::Rules;
use crate::puzzle::geometry::{Cell, Size};

pub struct Filled<'a> {
    pub rules: &'a Rules,
    pub values: &'a [u8],
}

impl Filled<'_> {
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    pub fn number(&self, cell: Cell) -> Option<u32> {
        Some(self.values[cell.index(self.size())].into()).filter(|&number| number > 0)
    }

    /// Their sum, if all are filled.
    pub fn sum(&self, cells: &[Cell]) -> Option<u32> {
        cells.iter().map(|&cell| self.number(cell)).sum()
    }

    pub fn among(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.number(cell).is_some()).collect()
    }

    /// The filled cells whose numbers are not allowed.
    pub fn wrong_cells(&self, cells: &[Cell], allows: impl Fn(u32) -> bool) -> Option<Vec<Cell>> {
        let is_wrong = |cell: &Cell| self.number(*cell).is_some_and(|number| !allows(number));
        Some(Vec::from_iter(cells.iter().copied().filter(is_wrong))).filter(|all| !all.is_empty())
    }

    /// The first of the pairs that is filled with numbers that are not allowed.
    pub fn wrong_pair(
        &self,
        mut pairs: impl Iterator<Item = [Cell; 2]>,
        allows: impl Fn(u32, u32) -> bool,
    ) -> Option<Vec<Cell>> {
        let numbers = |&[one, other]: &[Cell; 2]| self.number(one).zip(self.number(other));
        pairs
            .find(|pair| numbers(pair).is_some_and(|(one, other)| !allows(one, other)))
            .map(Vec::from)
    }

    pub fn repeat(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        self.wrong_pair(all_pairs(cells), |one, other| one != other)
    }

    /// The filled cells, if they are over the total, or are all and fall short of it.
    pub fn wrong_sum(&self, cells: &[Cell], total: u32) -> Option<Vec<Cell>> {
        let filled = self.among(cells);
        let sum = self.sum(&filled)?;
        (sum > total || (sum < total && filled.len() == cells.len())).then_some(filled)
    }
}

/// Each cell with each later one.
pub fn all_pairs(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    let later =
        move |place: usize| cells[place + 1..].iter().map(move |&other| [cells[place], other]);
    (0..cells.len()).flat_map(later)
}
