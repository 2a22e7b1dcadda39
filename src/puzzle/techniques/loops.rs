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
    // The swap might break a rule, and then gives no second solution.
    if position.has_constraints() {
        return Ok(None);
    }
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
    for start in position.cells_with(2..=2) {
        walk.pair = position.marks(start);
        let known = usable_by_pair.iter().find(|own| own.0 == walk.pair).map(|own| own.1);
        walk.usable = known.unwrap_or_else(|| usable_cells(position, walk.pair, start));
        if walk.usable.contains(start) {
            usable_by_pair.extend(known.is_none().then_some((walk.pair, walk.usable)));
            walk.enter(start, None, MOST_ROOFS, SymbolSet::EMPTY)?;
        }
    }
    Ok(walk.best.deduction())
}

/// The places in a house that have both symbols.
fn with_pair(position: &Position, house: House, pair: SymbolSet) -> Places {
    Places(pair.fold(u32::MAX, |places, symbol| places & position.places(house, symbol).0))
}

/// The cells that could be in a loop from `start`: each has the pair, and so has another of them
/// in each of its three houses. Most starts are ruled out by this alone.
fn usable_cells(position: &Position, pair: SymbolSet, start: Cell) -> CellSet {
    let (geometry, mut usable) = (&*position.geometry, [Places(0); House::COUNT]);
    if geometry.houses_of(start).iter().any(|&house| with_pair(position, house, pair).size() < 2) {
        return CellSet::default();
    }
    for house in geometry.blocks_first() {
        usable[house.index()] = with_pair(position, house, pair);
    }
    let cells_of = |row: House| geometry.cells_at(row, usable[row.index()]);
    let mut cells: CellSet = geometry.houses(&[HouseKind::Row]).flat_map(cells_of).collect();
    loop {
        let before = cells;
        for cell in before {
            let houses = geometry.places_of(cell);
            if houses.iter().any(|&(house, own)| usable[house.index()] == own) {
                houses.iter().for_each(|&(house, own)| usable[house.index()].0 &= !own.0);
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
        if !self.is_free(cell, colour) {
            return Ok(());
        }
        if self.path.len() >= 8 {
            self.search.budget.check()?;
        }
        houses.iter().for_each(|house| self.visits[house.index()][colour] = true);
        self.path.push(cell);
        // Looking ahead costs more than it saves while the path is short.
        let may_add_roofs = roofs_left > 0 || extras.size() <= 1;
        let may_go_on = self.path.len() < 3 || self.can_be_completed(may_add_roofs);
        for house in houses.into_iter().filter(|house| may_go_on && Some(house.kind()) != came_by) {
            for next in position.geometry.cells_at(house, with_pair(position, house, self.pair)) {
                if next == self.path[0] && self.path.len() >= 4 {
                    self.close();
                } else if next != cell && !self.path.contains(&next) {
                    // As in Sudoku Explainer, the extras of cells tried before this one still count.
                    let own = position.marks(next) - self.pair;
                    extras = extras | own;
                    if own.is_empty() || extras.size() == 1 || roofs_left > 0 {
                        let roofs_left = roofs_left - isize::from(!own.is_empty());
                        self.enter(next, Some(house.kind()), roofs_left, extras)?;
                    }
                }
            }
        }
        self.path.pop();
        houses.iter().for_each(|house| self.visits[house.index()][colour] = false);
        Ok(())
    }

    /// Whether the cell is usable, and sees no cell of the path that has this colour.
    fn is_free(&self, cell: Cell, colour: usize) -> bool {
        let houses = self.search.position.geometry.houses_of(cell);
        self.usable.contains(cell) && houses.iter().all(|own| !self.visits[own.index()][colour])
    }

    /// Whether each house with just one cell of the path still has a cell that could be its second.
    fn can_be_completed(&self, may_add_roofs: bool) -> bool {
        let (position, geometry) = (self.search.position, &*self.search.position.geometry);
        let has_second = |house: House, colour: usize| {
            geometry.cells_at(house, with_pair(position, house, self.pair)).any(|cell| {
                self.is_free(cell, colour)
                    && (may_add_roofs || position.marks(cell) == self.pair)
                    && !self.path.contains(&cell)
            })
        };
        self.path.iter().enumerate().all(|(place, &cell)| {
            let (wanted, houses) = ((place + 1) % 2, geometry.houses_of(cell));
            houses.iter().all(|&own| self.visits[own.index()][wanted] || has_second(own, wanted))
        })
    }

    fn close(&mut self) {
        let geometry = &*self.search.position.geometry;
        let mut houses = self.path.iter().flat_map(|&cell| geometry.houses_of(cell));
        if houses.any(|house| self.visits[house.index()] != [true; 2]) {
            return;
        }
        let this = (self.pair, self.path.iter().copied().collect());
        if self.closed.contains(&this) {
            return;
        }
        self.closed.push(this);
        let technique = if self.path.len() == 4 { UNIQUE_RECTANGLE } else { UNIQUE_LOOP };
        let extras = self.search.position.besides(self.path.iter().copied(), self.pair);
        for (variant, eliminations) in deductions(self.search.position, self.pair, &extras) {
            let type_number = variant.type_number();
            let uniqueness = || Uniqueness { extras: extras.clone(), variant };
            let (cells, pair) = (&self.path, self.pair);
            let pattern = || Pattern::Loop { cells: cells.clone(), pair, uniqueness: uniqueness() };
            let found = Deduction::removing(technique, eliminations, pattern);
            if let Some(found) = found.and_then(|found| self.search.offer(found)) {
                self.best.offer((self.search.ranking.rate(&found), type_number), found);
            }
        }
    }
}
