//! Cages that cover a solved grid. Each is connected, and has two cells or more.

use super::judge::{judge, judge_if_proper};
use super::{PuzzleOptions, logic};
use crate::puzzle::grid::{Cell, CellSet, Grid};
use crate::puzzle::rules::{Kind, Parameter};
use crate::support::budget::{Budget, GaveUp};
use crate::support::random::Rng;

/// Of new cages. Small ones have few combinations, and give a solver somewhere to start.
const LENGTHS: [usize; 5] = [2, 2, 2, 3, 3];
const MOST_RECUTS: usize = 100;

#[derive(Clone)]
pub struct Cages<'a> {
    solution: &'a Grid,
    cages: Vec<CellSet>,
}

impl<'a> Cages<'a> {
    pub fn random(solution: &'a Grid, rng: &mut Rng) -> Cages<'a> {
        loop {
            let none = Cages { solution, cages: Vec::new() };
            if let Some(cages) = none.covering(solution.size().cells().collect(), rng) {
                return cages;
            }
        }
    }

    /// The solved grid with these cages.
    pub fn solved(&self) -> Grid {
        let mut cages = Vec::from_iter(self.cages.iter().map(|&own| Vec::from_iter(own)));
        cages.sort();
        let sum = |cells: &[Cell]| {
            Parameter::Number(cells.iter().map(|&own| self.solution.number(own)).sum())
        };
        self.solution.and_rules(
            cages.iter().map(|own| self.solution.rule(Kind::Cage, sum(own), own)).collect(),
        )
    }

    pub fn without_givens(&self) -> Grid {
        self.solved().emptied()
    }

    /// Whether the cells have no symbol twice, and are not too many for a cage.
    fn is_cage(&self, cells: CellSet, most: usize) -> bool {
        let symbols = cells.fold(0u32, |all, own| all | 1 << self.solution.number(own));
        symbols.count_ones() as usize == cells.count() && cells.count() <= most
    }

    /// `None` if a cell is left alone that no cage beside it can take.
    fn covering(mut self, mut free: CellSet, rng: &mut Rng) -> Option<Cages<'a>> {
        let (size, mut order) = (self.solution.size(), Vec::from_iter(free));
        rng.shuffle(&mut order);
        // A cell with little room goes first, before it has none.
        let room = |cell: Cell, free: CellSet| {
            cell.neighbours(size).filter(|&own| free.contains(own)).count()
        };
        while let Some(&first) =
            order.iter().filter(|&&own| free.contains(own)).min_by_key(|&&own| room(own, free))
        {
            let mut cage = CellSet::from_iter([first]);
            for _ in 1..LENGTHS[rng.below(LENGTHS.len())] {
                let grown =
                    (cage.neighbours() & (free - cage)).map(|own| cage | CellSet::from_iter([own]));
                let grown = Vec::from_iter(grown.filter(|&own| self.is_cage(own, 3)));
                cage = if grown.is_empty() { cage } else { grown[rng.below(grown.len())] };
            }
            free = free - cage;
            if cage.count() == 1 {
                let takes =
                    |own: CellSet| own.neighbours().contains(first) && self.is_cage(own | cage, 4);
                let places = (0..self.cages.len()).filter(|&place| takes(self.cages[place]));
                let smallest = places.min_by_key(|&place| self.cages[place].count())?;
                cage = cage | self.cages.swap_remove(smallest);
            }
            self.cages.push(cage);
        }
        Some(self)
    }

    /// Cuts the cages anew wherever the steps get stuck, until they need no givens. Then joins
    /// them while the options allow. `None` if the steps stay stuck.
    pub fn needing_no_givens(
        mut self,
        options: &PuzzleOptions,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Cages<'a>>, GaveUp> {
        let follow = |cages: &Cages<'_>| {
            logic::reach(&cages.without_givens(), options.gentle_ceiling(), budget)
        };
        let mut stuck = follow(&self)?;
        for _ in 0..MOST_RECUTS {
            let open = Vec::from_iter(stuck.empty_cells());
            if open.is_empty() {
                break;
            }
            let around = CellSet::from_iter([open[rng.below(open.len())]]).neighbours();
            let (gone, cages): (Vec<_>, _) =
                self.cages.iter().partition(|&&own| !(own & around).is_empty());
            let Some(other) =
                (Cages { cages, ..self }).covering(gone.into_iter().flatten().collect(), rng)
            else {
                continue;
            };
            let position = follow(&other)?;
            if position.candidates().count() <= stuck.candidates().count() {
                (self, stuck) = (other, position);
            }
        }
        if !stuck.is_full() {
            return Ok(None);
        }
        let (side, bounded) = (self.solution.size().side(), options.bounded());
        for pair in self.touching_pairs(rng) {
            let most = if options.gentle_ceiling() > PuzzleOptions::USUAL_CEILING { 5 } else { 4 };
            if let Some(joined) = self.joined(pair, most.min(side - 1))
                && follow(&joined)?.is_full()
            {
                self = joined;
            }
        }
        let mut distance = judge(&self.without_givens(), options, budget)?.distance;
        for pair in self.touching_pairs(rng) {
            if let Some(joined) = self.joined(pair, side.min(7)).filter(|_| distance > 0)
                && let Some(verdict) = judge_if_proper(&joined.without_givens(), &bounded, budget)?
            {
                (self, distance) = (joined, verdict.distance);
            }
        }
        Ok(Some(self))
    }

    /// The first cells of each two cages that touch, in a random order.
    fn touching_pairs(&self, rng: &mut Rng) -> Vec<[Cell; 2]> {
        let mut edges =
            Vec::from_iter(self.solution.size().neighbours().map(|edge| {
                edge.map(|cell| self.cages[self.place_of(cell)].min().unwrap_or(cell))
            }));
        edges.sort();
        edges.dedup();
        rng.shuffle(&mut edges);
        edges
    }

    fn place_of(&self, cell: Cell) -> usize {
        self.cages.iter().take_while(|own| !own.contains(cell)).count()
    }

    fn joined(&self, pair: [Cell; 2], most: usize) -> Option<Cages<'a>> {
        let ([one, other], mut joined) = (pair.map(|cell| self.place_of(cell)), self.clone());
        joined.cages[one] = self.cages[one] | self.cages[other];
        let is_cage = one != other && self.is_cage(joined.cages[one], most);
        joined.cages.swap_remove(other);
        is_cage.then_some(joined)
    }
}
