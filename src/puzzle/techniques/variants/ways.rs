//! The ways to fill the cells of one constraint, with no repeat among those that see each other.

use super::search::open_sum;
use super::{Listing, Way};
use crate::puzzle::grid::{Candidate, Cell, Symbol, SymbolSet};
use crate::puzzle::rules::{Constraint, combinations};
use crate::puzzle::techniques::Position;

/// Nobody lists more combinations than this, or tries out more cells without a list.
const MOST_COMBINATIONS: usize = 24;
const MOST_CELLS: usize = 6;
const MOST_LISTED: usize = 8;
/// After so many tries, whatever has not been refuted counts as possible.
const MOST_TRIES: usize = 5_000;

/// The symbols that each cell of the constraint may hold.
type Marks = Vec<SymbolSet>;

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

    pub fn listing(&mut self) -> Listing {
        let Some(mut all) = self.combinations.clone() else {
            return self.all(None, MOST_LISTED).map_or(Listing::TooLong, Listing::Ways);
        };
        all.retain(|&own| self.fill(self.limited_to(own)).is_some());
        Listing::Combinations(all)
    }

    pub fn exist(&mut self) -> bool {
        self.starts(!SymbolSet::EMPTY).into_iter().any(|own| self.fill(own).is_some())
    }

    /// All the ways, or those `with` a candidate; but `None` if there are over `most`.
    pub fn all(&mut self, with: Option<Candidate>, most: usize) -> Option<Vec<Way>> {
        let (position, cells, mut ways) = (self.position, self.constraint.cells(), Vec::new());
        for mut start in self.starts(!SymbolSet::EMPTY) {
            for (own, cell) in start.iter_mut().zip(cells) {
                *own = with
                    .filter(|with| with.cell == *cell)
                    .map_or(*own, |with| *own & with.symbol.into());
            }
            let cut_short = self.search(start, &mut |marks| {
                let each = cells
                    .iter()
                    .zip(marks)
                    .flat_map(|(&cell, &own)| (position.marks(cell) & own).at(cell));
                ways.push(each.collect());
                ways.len() > most
            });
            cut_short.is_none().then_some(())?;
        }
        ways.sort();
        Some(ways)
    }

    /// For each cell, the symbols that it has in some way.
    pub fn possible(&mut self) -> Marks {
        let mut kept = vec![SymbolSet::EMPTY; self.constraint.cells().len()];
        for start in self.starts(!SymbolSet::EMPTY) {
            for place in 0..start.len() {
                for symbol in start[place] {
                    if !kept[place].contains(symbol) {
                        let way = self.fill(with(&start, place, symbol)).unwrap_or_default();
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
    fn starts(&self, allowed: SymbolSet) -> Vec<Marks> {
        let Some(combinations) = &self.combinations else { return vec![self.limited_to(allowed)] };
        let combinations = combinations.iter().filter(|&&own| (own - allowed).is_empty());
        combinations.map(|&own| self.limited_to(own)).collect()
    }

    fn limited_to(&self, symbols: SymbolSet) -> Marks {
        let own = |&cell: &Cell| {
            self.position
                .grid
                .get(cell)
                .map_or(self.position.marks(cell) & symbols, SymbolSet::from)
        };
        self.constraint.cells().iter().map(own).collect()
    }

    /// One way, if there is any.
    fn fill(&mut self, marks: Marks) -> Option<Marks> {
        self.search(marks, &mut |_| true)
    }

    /// The first way that is accepted; or, once the tries have run out, marks that may hold one.
    fn search(
        &mut self,
        mut marks: Marks,
        accept: &mut dyn FnMut(&Marks) -> bool,
    ) -> Option<Marks> {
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
        let Some(place) = open.min_by_key(|&place| marks[place].size()) else {
            return Some(marks).filter(|marks| accept(marks));
        };
        let Some(tries_left) = self.tries_left.checked_sub(1) else { return Some(marks) };
        self.tries_left = tries_left;
        marks[place].into_iter().find_map(|own| self.search(with(&marks, place, own), accept))
    }
}

fn with(marks: &Marks, place: usize, symbol: Symbol) -> Marks {
    let mut marks = marks.clone();
    marks[place] = symbol.into();
    marks
}
