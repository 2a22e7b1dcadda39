//! A canonical form for any size, where there are too many twins to find the smallest.
//!
//! Each row, column and symbol gets a colour from the colours that it meets in clues and in its
//! band. Where some still share a colour, each of them in turn is singled out, and that goes on
//! until the colours put the lines in an order. The form is the smallest grid of those orders.

use foldhash::HashMap;

use crate::puzzle::grid::{Grid, Size};
use crate::puzzle::transform::Transform;
use crate::support::budget::{Budget, GaveUp};

type Colour = u64;
/// A row, a column or a symbol: they are numbered on in that order.
type Point = usize;

pub fn form(grid: &Grid, budget: &Budget) -> Result<Grid, GaveUp> {
    let turned = Transform::identity(grid.size()).transposed().grid(grid);
    let mut best = smallest_leaf(grid, budget)?;
    if turned.size() == grid.size() {
        best = best.min(smallest_leaf(&turned, budget)?);
    }
    Ok(grid.with_values(&best))
}

fn smallest_leaf(grid: &Grid, budget: &Budget) -> Result<Vec<u8>, GaveUp> {
    let side = grid.size().side();
    let clues = grid.filled_cells().filter_map(|cell| {
        Some([cell.row(), side + cell.column(), 2 * side + grid.get(cell)?.rank()])
    });
    let (clues, leaves) = (clues.collect(), HashMap::default());
    let mut search = Search { size: grid.size(), clues, path: Vec::new(), leaves, budget };
    search.descend((0..3 * side).map(|point| (point / side) as Colour).collect())?;
    Ok(search.leaves.into_keys().map(|leaf| leaf.values).min().unwrap_or_default())
}

/// A grid in one order of its lines, with the places that the lines which were singled out have there.
#[derive(PartialEq, Eq, Hash)]
struct Leaf {
    values: Vec<u8>,
    places: Vec<usize>,
}

struct Search<'a> {
    size: Size,
    clues: Vec<[Point; 3]>,
    /// The lines that have been singled out.
    path: Vec<Point>,
    /// Each with the path that first led to it.
    leaves: HashMap<Leaf, Vec<Point>>,
    budget: &'a Budget,
}

impl Search<'_> {
    /// Gives the length of the path that the search is to go on from.
    fn descend(&mut self, colours: Vec<Colour>) -> Result<usize, GaveUp> {
        self.budget.check()?;
        let (colours, depth) = (self.refined(colours), self.path.len());
        let mut lines = Vec::from_iter(0..2 * self.size.side());
        lines.sort_by_key(|&line| colours[line]);
        let classes = lines.chunk_by(|&one, &other| colours[one] == colours[other]);
        let Some(largest) = classes.filter(|own| own.len() > 1).max_by_key(|own| own.len()) else {
            // A leaf that is met again shows a symmetry, which makes this branch a copy of that one.
            let first = self.leaves.entry(self.leaf(&colours)).or_insert(self.path.clone());
            return Ok(first.iter().zip(&self.path).take_while(|(one, own)| one == own).count());
        };
        for &line in largest {
            let mut own = colours.clone();
            own[line] = mix(own[line], 1);
            self.path.push(line);
            let goal = self.descend(own)?;
            self.path.pop();
            if goal < depth {
                return Ok(goal);
            }
        }
        Ok(depth)
    }

    /// The rows in their bands, and the columns in their stacks.
    fn bands(&self) -> [Vec<Vec<Point>>; 2] {
        let (size, side) = (self.size, self.size.side());
        [(0, size.block_rows()), (side, size.block_columns())].map(|(first, width)| {
            Vec::from_iter(first..first + side).chunks(width).map(Vec::from).collect()
        })
    }

    /// Passes colours on until no more points come apart.
    fn refined(&self, mut colours: Vec<Colour>) -> Vec<Colour> {
        let (bands, mut classes) = (self.bands().concat(), 0);
        loop {
            let mut met = vec![0 as Colour; colours.len()];
            for clue in &self.clues {
                let whole = clue.iter().fold(0, |all, &point| mix(all, colours[point]));
                clue.iter().for_each(|&point| met[point] = met[point].wrapping_add(whole));
            }
            for band in &bands {
                let whole = band.iter().fold(0, |all, &line| colours[line].wrapping_add(all));
                band.iter().for_each(|&line| met[line] = mix(met[line], whole));
            }
            colours = colours.iter().zip(met).map(|(&own, met)| mix(own, met)).collect();
            let mut distinct = colours.clone();
            distinct.sort_unstable();
            distinct.dedup();
            if std::mem::replace(&mut classes, distinct.len()) >= classes {
                return colours;
            }
        }
    }

    /// No two lines have the same colour.
    fn leaf(&self, colours: &[Colour]) -> Leaf {
        let (side, mut places) = (self.size.side(), [0; 2 * Size::MAX_SIDE]);
        for mut bands in self.bands() {
            bands.iter_mut().for_each(|band| band.sort_by_key(|&line| colours[line]));
            bands.sort_by_key(|band| colours[band[0]]);
            bands.concat().into_iter().enumerate().for_each(|(place, line)| places[line] = place);
        }
        let mut values = vec![0; side * side];
        for &[row, column, symbol] in &self.clues {
            values[places[row] * side + places[column]] = symbol as u8;
        }
        let (mut labels, mut used) = ([0; 3 * Size::MAX_SIDE], 0);
        for value in values.iter_mut().filter(|value| **value > 0) {
            let label = &mut labels[usize::from(*value)];
            if *label == 0 {
                used += 1;
                *label = used;
            }
            *value = *label;
        }
        let places = self.path.iter().map(|&line| line / side * side + places[line]).collect();
        Leaf { values, places }
    }
}

/// Users keep canonical forms, so this may not change as a library's hash might.
fn mix(one: Colour, other: Colour) -> Colour {
    const ODD: Colour = 0x9e37_79b9_7f4a_7c15;
    let product =
        (one.wrapping_add(ODD).wrapping_mul(ODD).rotate_left(29) ^ other).wrapping_mul(ODD);
    product ^ product >> 32
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::puzzle::canonical::nine::smallest;
    use crate::puzzle::solve::all_solutions;
    use crate::support::random::{Purpose, Rng};

    fn form_of(grid: &Grid) -> Grid {
        form(grid, &Budget::default()).unwrap()
    }

    /// Part of a full grid that is all symmetries, with a few cells changed.
    fn sample(size: Size, percent: usize, rng: &mut Rng) -> Grid {
        let (side, rows) = (size.side(), size.block_rows());
        let value = |at: usize| {
            let (row, column) = (at / side, at % side);
            ((row % rows * size.block_columns() + row / rows + column) % side + 1) as u8
        };
        let mut values = Vec::from_iter((0..side * side).map(value));
        values.iter_mut().for_each(|own| *own *= u8::from(rng.below(100) < percent));
        (0..rng.below(3)).for_each(|_| values[rng.below(side * side)] = rng.below(side) as u8);
        Grid::empty(size).with_values(&values)
    }

    #[test]
    fn twins_of_every_size_share_it() {
        let rng = &mut Rng::new(1, Purpose::Puzzle, 0);
        for size in Size::SIDES.filter_map(Size::with_side).chain(Size::with_blocks(3, 2)) {
            for percent in [0, 3, 10, 50, 100] {
                let grid = sample(size, percent, rng);
                let twin = Transform::random(size, rng).grid(&grid);
                assert_eq!(form_of(&twin), form_of(&grid), "{grid:?}");
            }
        }
    }

    #[test]
    fn it_is_a_twin() {
        let rng = &mut Rng::new(2, Purpose::Puzzle, 0);
        for grid in (0..=100).map(|percent| sample(Size::NINE, percent, rng)) {
            assert_eq!(smallest(&form_of(&grid)), smallest(&grid));
        }
    }

    #[test]
    fn the_288_full_4x4_grids_are_two_families() {
        let empty = Grid::empty(Size::with_side(4).unwrap());
        let forms = all_solutions(&empty, Budget::default()).map(|own| form_of(&own.unwrap()));
        assert_eq!(forms.collect::<HashSet<_>>().len(), 2);
    }
}
