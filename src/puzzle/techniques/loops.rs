//! Unique rectangles and loops. They assume that the grid has exactly one solution.
//!
//! Take empty cells that lie two to a house, and fill them with two symbols in turn. Swapping
//! the two then gives a second solution. So some cell of them, a roof, holds an extra candidate.

use super::best::Best;
use super::technique::{Definition, Search, Searched};
use super::uniqueness::deductions;
use super::{Deduction, Pattern, Position, Rating, Technique, Uniqueness};
use crate::puzzle::grid::{Cell, CellSet, House, HouseKind, Places, SymbolSet};
use crate::support::budget::GaveUp;

pub static UNIQUE_RECTANGLE: Technique = Technique(&Definition {
    word: "unique-rectangle",
    name: "Unique Rectangle",
    idea: "Four cells in two rows, two columns and two blocks cannot all hold just the same two digits, for those could be swapped to give a second solution. So one of them holds something else.",
    lesson: "7.54981.6916..5874...1679.5.7...96.1...68.3.76..57.4.21.98.6743.4791..6886.7...19",
    search: unique_loop,
});

pub static UNIQUE_LOOP: Technique = Technique(&Definition {
    word: "unique-loop",
    name: "Unique Loop",
    idea: "A unique rectangle with six cells or more, two in each unit that they touch.",
    lesson: ".754.6..24.6728...28.5.1476742659.1..6.812745.5.34726962.98...75..27.6...37165.24",
    search: unique_loop,
});

const MOST_ROOFS: isize = 2;

/// The deduction with the lowest rating, and then the lowest type.
fn unique_loop(search: &mut Search<'_>) -> Searched {
    let position = search.position;
    let mut walk = Walk {
        search,
        pair: SymbolSet::EMPTY,
        usable: CellSet::default(),
        path: Vec::new(),
        visits: [[false; 2]; House::COUNT],
        closed: Vec::new(),
        best: Best::NONE,
    };
    let mut usable_by_pair: Vec<(SymbolSet, CellSet)> = Vec::new();
    for start in position.empty_cells().filter(|&cell| position.marks(cell).size() == 2) {
        walk.pair = position.marks(start);
        let known =
            usable_by_pair.iter().find(|(pair, _)| *pair == walk.pair).map(|&(_, cells)| cells);
        walk.usable = known.unwrap_or_else(|| usable_cells(position, walk.pair, start));
        if known.is_none() && walk.usable.contains(start) {
            usable_by_pair.push((walk.pair, walk.usable));
        }
        if !walk.usable.contains(start) {
            continue;
        }
        walk.enter(start, None, MOST_ROOFS, SymbolSet::EMPTY)?;
    }
    Ok(walk.best.deduction())
}

/// The cells that could be in a loop from `start`: each has the pair, and so has another of them
/// in each of its three houses. Most starts are ruled out by this alone.
fn usable_cells(position: &Position, pair: SymbolSet, start: Cell) -> CellSet {
    let (geometry, mut usable) = (position.geometry, [Places(0); House::COUNT]);
    let with_pair = |house: House| {
        pair.fold(u16::MAX, |places, symbol| places & position.places(house, symbol).0)
    };
    if geometry.places_of(start).iter().any(|&(house, _)| Places(with_pair(house)).size() < 2) {
        return CellSet::default();
    }
    geometry.blocks_first().for_each(|house| usable[house.index()] = Places(with_pair(house)));
    let mut cells: CellSet = geometry
        .houses(&[HouseKind::Row])
        .flat_map(|row| geometry.cells_at(row, usable[row.index()]))
        .collect();
    loop {
        let before = cells;
        for cell in before {
            let houses = geometry.places_of(cell);
            if houses.iter().any(|&(house, own)| usable[house.index()] == own) {
                houses
                    .iter()
                    .for_each(|&(house, own)| usable[house.index()] = usable[house.index()] - own);
                cells.remove(cell);
            }
        }
        if cells == before || !cells.contains(start) {
            return cells;
        }
    }
}

struct Walk<'a> {
    search: &'a Search<'a>,
    pair: SymbolSet,
    usable: CellSet,
    path: Vec<Cell>,
    /// For each house, whether the path has a cell there at an even place, and at an odd one.
    visits: [[bool; 2]; House::COUNT],
    /// A loop is met from each of its cells, and both ways round.
    closed: Vec<(SymbolSet, CellSet)>,
    best: Best<(Rating, u8)>,
}

impl Walk<'_> {
    fn enter(
        &mut self,
        cell: Cell,
        came_by: Option<HouseKind>,
        roofs_left: isize,
        mut extras: SymbolSet,
    ) -> Result<(), GaveUp> {
        let (position, colour) = (self.search.position, self.path.len() % 2);
        let houses = position.geometry.houses_of(cell);
        if !self.usable.contains(cell)
            || houses.iter().any(|house| self.visits[house.index()][colour])
        {
            return Ok(());
        }
        if self.path.len() >= 8 {
            self.search.budget.check()?;
        }
        houses.iter().for_each(|house| self.visits[house.index()][colour] = true);
        self.path.push(cell);
        // Looking ahead costs more than it saves while the path is short.
        let may_go_on =
            self.path.len() < 3 || self.can_be_completed(roofs_left > 0 || extras.size() <= 1);
        for house in houses.into_iter().filter(|house| may_go_on && Some(house.kind()) != came_by) {
            let places = self
                .pair
                .fold(u16::MAX, |places, symbol| places & position.places(house, symbol).0);
            for next in position.geometry.cells_at(house, Places(places)) {
                if next == self.path[0] && self.path.len() >= 4 {
                    self.close();
                } else if next != cell && !self.path.contains(&next) {
                    // As on the scale, the extras of cells tried before this one still count.
                    let own = position.marks(next) - self.pair;
                    extras = extras | own;
                    if own.is_empty() || extras.size() == 1 || roofs_left > 0 {
                        self.enter(
                            next,
                            Some(house.kind()),
                            roofs_left - isize::from(!own.is_empty()),
                            extras,
                        )?;
                    }
                }
            }
        }
        self.path.pop();
        houses.iter().for_each(|house| self.visits[house.index()][colour] = false);
        Ok(())
    }

    /// Whether each house with just one cell of the path still has a cell that could be its second.
    fn can_be_completed(&self, may_add_roofs: bool) -> bool {
        let (position, geometry) = (self.search.position, self.search.position.geometry);
        let has_second = |house: House, colour: usize| {
            let places = self
                .pair
                .fold(u16::MAX, |places, symbol| places & position.places(house, symbol).0);
            geometry.cells_at(house, Places(places)).any(|cell| {
                let is_free = geometry
                    .places_of(cell)
                    .iter()
                    .all(|(own, _)| !self.visits[own.index()][colour]);
                is_free
                    && self.usable.contains(cell)
                    && (may_add_roofs || position.marks(cell) == self.pair)
                    && !self.path.contains(&cell)
            })
        };
        self.path.iter().enumerate().all(|(place, &cell)| {
            let wanted = (place + 1) % 2;
            geometry
                .places_of(cell)
                .iter()
                .all(|&(house, _)| self.visits[house.index()][wanted] || has_second(house, wanted))
        })
    }

    fn close(&mut self) {
        let this = (self.pair, self.path.iter().copied().collect());
        if self.visits.iter().any(|[even, odd]| even != odd) || self.closed.contains(&this) {
            return;
        }
        self.closed.push(this);
        let technique = if self.path.len() == 4 { UNIQUE_RECTANGLE } else { UNIQUE_LOOP };

        let extras = self.search.position.besides(self.path.iter().copied(), self.pair);
        for (variant, eliminations) in deductions(self.search.position, self.pair, &extras) {
            let type_number = variant.type_number();
            let pattern = || Pattern::Loop {
                cells: self.path.clone(),
                pair: self.pair,
                uniqueness: Uniqueness { extras: extras.clone(), variant },
            };
            if let Some(found) = Deduction::removing(technique, eliminations, pattern) {
                self.best.offer((self.search.ranking.rate(&found), type_number), found);
            }
        }
    }
}
