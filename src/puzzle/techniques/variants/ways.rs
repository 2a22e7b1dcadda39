//! The ways to fill the cells of one constraint, with no repeat among those that see each other.

use super::group::open_sum;
use crate::puzzle::grid::{Cell, Symbol, SymbolSet};
use crate::puzzle::rules::{Constraint, combinations};
use crate::puzzle::techniques::Position;

/// Nobody lists more combinations than this, or tries out more cells without a list.
const MOST_COMBINATIONS: usize = 24;
const MOST_CELLS: usize = 6;
/// After so many tries, whatever has not been refuted counts as possible.
const MOST_TRIES: usize = 5_000;

pub struct Ways<'a> {
    position: &'a Position,
    constraint: &'a Constraint,
    /// Those that the candidates have, whether or not they can be arranged.
    combinations: Option<Vec<SymbolSet>>,
    tries_left: usize,
}

impl<'a> Ways<'a> {
    /// `None` if there are too many to think of.
    pub fn new(position: &'a Position, constraint: &'a Constraint) -> Option<Ways<'a>> {
        let open = position.empty_among(constraint.cells()).count();
        let sum = open_sum(position, constraint).filter(|sum| sum.is_plain());
        let combinations = sum.and_then(|sum| {
            position.grid.variant()?.are_distinct(&sum.cells).then_some(())?;
            let symbols = sum.cells.iter().flat_map(|&cell| position.marks(cell)).collect();
            combinations(symbols, open, sum.total, MOST_COMBINATIONS)
        });
        let ways = Ways { position, constraint, combinations, tries_left: MOST_TRIES };
        (open <= MOST_CELLS || ways.combinations.is_some()).then_some(ways)
    }

    pub fn combination_count(&self) -> Option<usize> {
        self.combinations.as_ref().map(Vec::len)
    }

    /// The combinations that can be arranged in the cells.
    pub fn combinations(&mut self) -> Option<Vec<SymbolSet>> {
        let mut all = self.combinations.clone()?;
        all.retain(|&own| self.fill(self.limited_to(own)).is_some());
        all.reverse();
        Some(all)
    }

    /// For each cell, the symbols that it has in some way.
    pub fn possible(&mut self) -> Vec<SymbolSet> {
        let mut kept = vec![SymbolSet::EMPTY; self.constraint.cells().len()];
        for start in self.starts(!SymbolSet::EMPTY) {
            for place in 0..start.len() {
                for symbol in start[place] {
                    if !kept[place].contains(symbol) {
                        let way = self.fill_with(start.clone(), place, symbol).unwrap_or_default();
                        kept.iter_mut().zip(way).for_each(|(all, own)| *all = *all | own);
                    }
                }
            }
        }
        kept
    }

    pub fn all_have(&mut self, symbol: Symbol) -> bool {
        self.starts(!SymbolSet::from(symbol)).into_iter().all(|own| self.fill(own).is_none())
    }

    /// The cells' options for each combination, or just once.
    fn starts(&self, allowed: SymbolSet) -> Vec<Vec<SymbolSet>> {
        let Some(combinations) = &self.combinations else { return vec![self.limited_to(allowed)] };
        let combinations = combinations.iter().filter(|&&own| (own - allowed).is_empty());
        combinations.map(|&own| self.limited_to(own)).collect()
    }

    fn limited_to(&self, symbols: SymbolSet) -> Vec<SymbolSet> {
        let own = |&cell: &Cell| {
            self.position
                .grid
                .get(cell)
                .map_or(self.position.marks(cell) & symbols, SymbolSet::from)
        };
        self.constraint.cells().iter().map(own).collect()
    }

    fn fill_with(
        &mut self,
        mut marks: Vec<SymbolSet>,
        place: usize,
        symbol: Symbol,
    ) -> Option<Vec<SymbolSet>> {
        marks[place] = symbol.into();
        self.fill(marks)
    }

    /// One way, if there is any.
    fn fill(&mut self, mut marks: Vec<SymbolSet>) -> Option<Vec<SymbolSet>> {
        let (cells, mut before) = (self.constraint.cells(), Vec::new());
        while before != marks {
            before.clone_from(&marks);
            for (&cell, &own) in cells.iter().zip(&before).filter(|(_, own)| !own.has_several()) {
                let peers = self.position.geometry.peers(cell);
                let seen = marks.iter_mut().zip(cells).filter(|(_, other)| peers.contains(**other));
                seen.for_each(|(other, _)| *other = *other - own);
            }
            (!marks.contains(&SymbolSet::EMPTY)).then(|| self.constraint.narrow(&mut marks))?;
            (!marks.contains(&SymbolSet::EMPTY)).then_some(())?;
        }
        let open = (0..marks.len()).filter(|&place| marks[place].has_several());
        match open.min_by_key(|&place| marks[place].size()) {
            Some(place) if self.tries_left > 0 => {
                self.tries_left -= 1;
                marks[place].into_iter().find_map(|own| self.fill_with(marks.clone(), place, own))
            }
            _ => Some(marks),
        }
    }
}
