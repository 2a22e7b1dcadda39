//! The few things that all rules come down to.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::{PairTable, Sum};
use crate::puzzle::geometry::{Cell, Size, SymbolSet};

/// Takes candidates that cannot be right from some cells, given in their order. It is exact once
/// each has one left, and empties some cell to say that there is no way.
type Narrow = dyn Fn(&mut [SymbolSet]) + Send + Sync + UnwindSafe + RefUnwindSafe;

pub enum Constraint {
    /// No two of the cells hold the same symbol.
    Distinct(Vec<Cell>),
    Sum(Sum),
    Pair([Cell; 2], PairTable),
    /// A rule's own reasoning about its cells.
    Other(Vec<Cell>, Box<Narrow>),
}

impl Constraint {
    pub fn on_pairs(
        pairs: impl Iterator<Item = [Cell; 2]>,
        size: Size,
        allows: impl Fn(u32, u32) -> bool,
    ) -> Vec<Constraint> {
        let table = PairTable::new(size, allows);
        pairs.map(|pair| Constraint::Pair(pair, table.clone())).collect()
    }

    pub fn other(
        cells: &[Cell],
        narrow: impl Fn(&mut [SymbolSet]) + Send + Sync + UnwindSafe + RefUnwindSafe + 'static,
    ) -> Constraint {
        Constraint::Other(cells.to_vec(), Box::new(narrow))
    }

    /// Each of the cells holds one of the symbols.
    pub fn only(cells: &[Cell], symbols: SymbolSet) -> Vec<Constraint> {
        let only = |&cell: &Cell| Constraint::other(&[cell], move |own| own[0] = own[0] & symbols);
        cells.iter().map(only).collect()
    }

    /// No cell is there twice.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Constraint::Distinct(cells) | Constraint::Other(cells, _) => cells,
            Constraint::Sum(sum) => &sum.cells,
            Constraint::Pair(cells, _) => cells,
        }
    }

    pub fn distinct_cells(&self) -> Option<&[Cell]> {
        if let Constraint::Distinct(cells) = self { Some(cells) } else { None }
    }

    /// Does for any constraint what `Narrow` says. No cell's candidates are empty before.
    pub fn narrow(&self, marks: &mut [SymbolSet]) {
        match self {
            Constraint::Distinct(_) => {
                for place in 0..marks.len() {
                    let own = marks[place];
                    if !own.has_several() {
                        marks.iter_mut().for_each(|other| *other = *other - own);
                        marks[place] = own;
                    }
                }
            }
            Constraint::Sum(sum) => sum.narrow(marks),
            Constraint::Pair(_, table) => {
                [marks[0], marks[1]] = table.narrowed([marks[0], marks[1]])
            }
            Constraint::Other(_, narrow) => narrow(marks),
        }
    }
}
