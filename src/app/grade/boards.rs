//! Random boards that break just the rules that they are meant to.

use crate::puzzle::generate::solved_grid;
use crate::puzzle::grid::{Cell, Geometry, Grid, House, Size, Symbol};
use crate::support::budget::Budget;
use crate::support::random::Rng;
use crate::support::sort::sort_by_key;

/// A symbol, and the cells that are to hold it.
pub type Repeat<'a> = (Symbol, &'a [Cell]);

pub struct Boards {
    pub rng: Rng,
    pub size: Size,
    pub geometry: &'static Geometry,
    solution: Grid,
}

impl Boards {
    pub fn new(size: Size, mut rng: Rng) -> Boards {
        let solution = solved_grid(size, &mut rng, &Budget::default());
        let solution = solution.expect("a budget with no end cannot run out");
        Boards { rng, size, geometry: Geometry::of(size), solution }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.below(items.len())]
    }

    pub fn cell(&mut self) -> Cell {
        Cell::at_index(self.rng.below(self.size.cell_count()), self.size)
    }

    /// So many different symbols, the smallest first.
    pub fn symbols<const N: usize>(&mut self) -> [Symbol; N] {
        let mut all: Vec<Symbol> = self.size.symbols().collect();
        self.rng.shuffle(&mut all);
        sort_by_key(&mut all[..N], |&own| own);
        std::array::from_fn(|place| all[place])
    }

    /// The wanted cells of a solved grid, whose symbols are shuffled anew each time.
    pub fn part(&mut self, mut is_wanted: impl FnMut(Cell) -> bool) -> Grid {
        let mut symbols: Vec<Symbol> = self.size.symbols().collect();
        self.rng.shuffle(&mut symbols);
        let mut grid = Grid::empty(self.size);
        for cell in self.size.cells().filter(|&cell| is_wanted(cell)) {
            grid.put(cell, self.solution.get(cell).map(|symbol| symbols[symbol.rank()]));
        }
        grid
    }

    /// A legal board with about this share of its cells filled.
    pub fn filled(&mut self, percent: usize) -> Grid {
        let kept = Vec::from_iter(Size::SIXTEEN.cells().map(|_| self.rng.below(100) < percent));
        self.part(|cell| kept[cell.index(Size::SIXTEEN)])
    }

    /// A board with the repeats alone, and now and then one with other clues around them.
    pub fn with_repeats(&mut self, repeats: &[Repeat<'_>]) -> Vec<Grid> {
        let mut grids = vec![Grid::empty(self.size)];
        if self.rng.below(8) == 0 {
            let percent = self.pick(&[30, 60, 100]);
            grids.push(self.filled(percent));
        }
        for grid in &mut grids {
            for &(symbol, cells) in repeats {
                for cell in self.size.cells() {
                    if cells.contains(&cell) || grid.get(cell) == Some(symbol) {
                        grid.put(cell, cells.contains(&cell).then_some(symbol));
                    }
                }
            }
        }
        grids
    }

    /// Whether two cells of a house have no other house in common.
    pub fn share_one_house(&self, pair: [Cell; 2]) -> bool {
        self.geometry.shared_houses(&pair).count() == 1
    }

    /// So many cells of the house, none of them `taken`, where a repeat breaks no other house.
    pub fn cells_in(&mut self, house: House, count: usize, taken: &[Cell]) -> Vec<Cell> {
        let mut free: Vec<Cell> =
            self.geometry.cells(house).filter(|cell| !taken.contains(cell)).collect();
        loop {
            self.rng.shuffle(&mut free);
            if pairs(&free[..count]).all(|pair| self.share_one_house(pair)) {
                return free[..count].to_vec();
            }
        }
    }
}

/// Each two of the items, in their order.
pub fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = [T; 2]> {
    (0..items.len())
        .flat_map(move |last| items[..last].iter().map(move |&first| [first, items[last]]))
}
