//! The smallest form of a 9×9 grid, over all relabellings and rearrangements that keep it a Sudoku.
//!
//! The form is built a row at a time, keeping every arrangement that ties for the smallest rows so
//! far. Columns that have been empty so far can still be swapped, so their order is left open
//! until a row puts a clue there. That keeps a puzzle to a few dozen arrangements of 3,359,232.

use crate::puzzle::grid::{Grid, Size};
use crate::support::bits::ones;

type Row = [u8; 9];

#[derive(Clone, Copy, Default)]
struct Arrangement {
    is_transposed: bool,
    /// A bit for each row that has been placed.
    used_rows: u16,
    last_row: u8,
    /// The source column in each place.
    columns: [[u8; 3]; 3],
    /// For each stack, how many of its columns are empty so far. Those are its first.
    open_columns: [u8; 3],
    /// By the digit; 0 until it has one. The label of empty is 0 too.
    labels: [u8; 10],
    labels_used: u8,
}

/// The search for one row of the form.
struct RowSearch {
    /// The smallest so far, as a number of three digits for each stack.
    best: [u16; 3],
    ties: Vec<Arrangement>,
}

pub fn smallest(grid: &Grid) -> Grid {
    let mut sources = [[Row::default(); 9]; 2];
    for (index, &value) in grid.values().iter().enumerate() {
        (sources[0][index / 9][index % 9], sources[1][index % 9][index / 9]) = (value, value);
    }
    let columns = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    let start = Arrangement { columns, open_columns: [3; 3], ..Arrangement::default() };
    let mut standing = vec![start, Arrangement { is_transposed: true, ..start }];
    let mut search = RowSearch { best: [0; 3], ties: Vec::with_capacity(24) };
    let mut form = [0; 81];
    for (number, out) in form.chunks_exact_mut(9).enumerate() {
        search.best = [u16::MAX; 3];
        for arrangement in standing.drain(..) {
            let in_band = if number % 3 == 0 { 0o777 } else { 7 << (arrangement.last_row / 3 * 3) };
            for row in ones(in_band & !arrangement.used_rows).map(|row| row as u8) {
                let used_rows = arrangement.used_rows | 1 << row;
                let next = Arrangement { used_rows, last_row: row, ..arrangement };
                let source = &sources[usize::from(arrangement.is_transposed)][usize::from(row)];
                search.choose_stack(source, &next, 0);
            }
        }
        for (cells, code) in out.chunks_exact_mut(3).zip(search.best) {
            cells.copy_from_slice(&[(code >> 8) as u8, (code >> 4 & 15) as u8, (code & 15) as u8]);
        }
        std::mem::swap(&mut standing, &mut search.ties);
    }
    Grid::from_values(Size::NINE, &form)
}

impl RowSearch {
    /// Fills the row's stack at `place`, the earlier ones having tied with the best.
    #[inline(always)]
    fn choose_stack(&mut self, row: &Row, arrangement: &Arrangement, place: usize) {
        if place == 3 {
            return self.ties.push(*arrangement);
        }
        // Stacks that are empty so far stand first, and any may come here. Only one with the
        // fewest clues in this row can win; if that is none, it does not matter which.
        let rivals =
            arrangement.open_columns[place..].iter().take_while(|&&open| open == 3).count().max(1);
        let clues = |stack: usize| {
            let columns = arrangement.columns[stack].iter();
            columns.filter(|&&column| row[usize::from(column)] != 0).count()
        };
        if rivals == 1 {
            return self.choose_columns(row, arrangement, place);
        }
        let fewest = (place..place + rivals).map(clues).min().unwrap_or(0);
        let sparsest = (place..place + rivals).filter(|&stack| clues(stack) == fewest);
        for stack in sparsest.take(if fewest == 0 { 1 } else { 3 }) {
            let mut next = *arrangement;
            next.columns.swap(place, stack);
            self.choose_columns(row, &next, place);
        }
    }

    fn choose_columns(&mut self, row: &Row, arrangement: &Arrangement, place: usize) {
        // Open columns that are empty here too go first, and stay open.
        let (mut columns, open, mut still_open) =
            (arrangement.columns[place], usize::from(arrangement.open_columns[place]), 0);
        for index in 0..open {
            if row[usize::from(columns[index])] == 0 {
                columns.swap(still_open, index);
                still_open += 1;
            }
        }
        let orders: &[[usize; 3]] = match (still_open, open - still_open) {
            (_, 3) => &[[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]],
            (0, 2) => &[[0, 1, 2], [1, 0, 2]],
            (_, 2) => &[[0, 1, 2], [0, 2, 1]],
            _ => &[[0, 1, 2]],
        };
        for order in orders {
            let (mut next, mut code) = (*arrangement, 0);
            next.columns[place] = [columns[order[0]], columns[order[1]], columns[order[2]]];
            next.open_columns[place] = still_open as u8;
            for column in next.columns[place] {
                let digit = usize::from(row[usize::from(column)]);
                if digit != 0 && next.labels[digit] == 0 {
                    next.labels_used += 1;
                    next.labels[digit] = next.labels_used;
                }
                code = code << 4 | u16::from(next.labels[digit]);
            }
            if code < self.best[place] {
                let kept = |own: usize| if own < place { self.best[own] } else { u16::MAX };
                self.best = [kept(0), kept(1), kept(2)];
                self.best[place] = code;
                self.ties.clear();
            }
            if code == self.best[place] {
                self.choose_stack(row, &next, place + 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::solve::first_solution;
    use crate::support::testing::seeded;

    /// The 1,296 orders of nine lines that keep the bands together.
    fn line_orders() -> Vec<[usize; 9]> {
        let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let order = |code: usize, line: usize| {
            3 * threes[code % 6][line / 3] + threes[code / [6, 36, 216][line / 3] % 6][line % 3]
        };
        (0..1296).map(|code| std::array::from_fn(|line| order(code, line))).collect()
    }

    fn arranged(values: &[u8], [rows, columns]: [&[usize; 9]; 2], transposed: bool) -> [u8; 81] {
        let (down, across) = if transposed { (1, 9) } else { (9, 1) };
        std::array::from_fn(|k| values[down * rows[k / 9] + across * columns[k % 9]])
    }

    fn by_brute_force(values: &[u8]) -> Vec<u8> {
        let (orders, mut best) = (line_orders(), vec![10; 81]);
        for lines in orders.iter().flat_map(|rows| orders.iter().map(move |own| [rows, own])) {
            for transposed in [false, true] {
                let relabel = |(labels, used): &mut ([u8; 10], u8), value: u8| {
                    if value != 0 && labels[usize::from(value)] == 0 {
                        *used += 1;
                        labels[usize::from(value)] = *used;
                    }
                    Some(labels[usize::from(value)])
                };
                let arranged = arranged(values, lines, transposed);
                let relabelled = arranged.into_iter().scan(([0; 10], 0), relabel);
                if relabelled.clone().lt(best.iter().copied()) {
                    best = relabelled.collect();
                }
            }
        }
        best
    }

    /// Puzzles, solved grids, and sparse or illegal ones.
    fn grids() -> impl Strategy<Value = Grid> {
        let puzzle = |seed: u64| crate::generate(seed, 0);
        let solved = move |seed| first_solution(&puzzle(seed), &<_>::default()).unwrap().unwrap();
        let scattered = prop::collection::vec((0..81usize, 1..=9u8), 0..40).prop_map(|clues| {
            let mut values = [0; 81];
            clues.into_iter().for_each(|(cell, value)| values[cell] = value);
            Grid::from_values(Size::NINE, &values)
        });
        prop_oneof![3 => any::<u64>().prop_map(puzzle), 1 => any::<u64>().prop_map(solved), 3 => scattered]
    }

    proptest! {
        #![proptest_config(seeded(4))]

        #[test]
        fn it_is_the_smallest_of_all_arrangements(grid in grids()) {
            prop_assert_eq!(smallest(&grid).values().to_vec(), by_brute_force(grid.values()));
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn it_is_the_same_for_any_shuffle(
            grid in grids(),
            (rows, columns, transposed) in (prop::sample::select(line_orders()), prop::sample::select(line_orders()), any::<bool>()),
            digits in Just((1..=9u8).collect::<Vec<_>>()).prop_shuffle(),
        ) {
            let relabel = |value: u8| value.checked_sub(1).map_or(0, |rank| digits[usize::from(rank)]);
            let shuffled = arranged(grid.values(), [&rows, &columns], transposed).map(relabel);
            prop_assert_eq!(smallest(&Grid::from_values(Size::NINE, &shuffled)), smallest(&grid));
        }
    }
}
