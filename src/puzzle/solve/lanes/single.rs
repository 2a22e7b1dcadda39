//! Depth-first search on one board, whose nine blocks have a lane each.
//!
//! A round costs about a ninth of one on sixteen boards. That suits a short search, which could
//! not keep sixteen lanes busy.

use super::branch;
use super::candidates::Candidates;
use super::propagate::{ALL_DIGITS, round_of_one};
use super::search::Outcome;
use super::vector::{Simd, Words};

/// A longer search has branches enough for all lanes, and is quicker there.
const MOST_GUESSES: u32 = 24;
/// The first three of four rows and columns.
const BLOCK_LANES: u16 = 0x777;

/// A vector for each cell of a block.
type Blocks = [Words; 9];

/// The vector and the lane of a cell.
#[inline(always)]
const fn place(cell: usize) -> (usize, usize) {
    let (row, column) = (cell / 9, cell % 9);
    (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3)
}

#[inline(always)]
fn digits(blocks: &Blocks, cell: usize) -> u16 {
    blocks[place(cell).0].0[place(cell).1]
}

#[inline(always)]
fn set_digits(blocks: &mut Blocks, cell: usize, digits: u16) {
    blocks[place(cell).0].0[place(cell).1] = digits;
}

/// Counts up to `limit` solutions. `None` if that takes too many guesses.
#[inline(always)]
pub fn search<S: Simd>(s: S, board: &Candidates, limit: u64) -> Option<Outcome> {
    let (mut blocks, mut aside, mut outcome) = (Blocks::default(), Vec::new(), Outcome::NONE);
    each_cell!(cell => set_digits(&mut blocks, cell, board.get(cell)));
    let mut guesses_left = MOST_GUESSES;
    loop {
        match propagate(s, &mut blocks) {
            Some(BLOCK_LANES) => {
                if outcome.count == 0 {
                    each_cell!(cell => outcome.first[cell] = digits(&blocks, cell).trailing_zeros() as u8 + 1);
                }
                outcome.count += 1;
            }
            Some(_) => {
                guesses_left = guesses_left.checked_sub(1)?;
                let mut board = Candidates::NONE;
                each_cell!(cell => board.set(cell, digits(&blocks, cell)));
                let (cell, digit) = branch::choose(s, &board);
                set_digits(aside.push_mut(blocks), cell, board.get(cell) & !digit);
                set_digits(&mut blocks, cell, digit);
                continue;
            }
            None => {}
        }
        match aside.pop().filter(|_| outcome.count < limit) {
            Some(branch) => blocks = branch,
            None => return Some(outcome),
        }
    }
}

/// Deduces until nothing changes, and gives a bit for each full block. `None` at a dead end.
#[inline(always)]
fn propagate<S: Simd>(s: S, blocks: &mut Blocks) -> Option<u16> {
    let (mut cells, mut before) = (each!(k in cells => s.load(&blocks[k])), s.splat(0));
    loop {
        let round = round_of_one(s, &mut cells);
        if round.failed & BLOCK_LANES != 0 {
            return None;
        }
        let sums = s.load(&round.sums);
        if s.lanes_of(s.equal(sums, before)) == u16::MAX {
            *blocks = each!(k in cells => s.store(cells[k]));
            return Some(s.lanes_of(s.equal(sums, s.splat(ALL_DIGITS))));
        }
        before = sums;
    }
}
