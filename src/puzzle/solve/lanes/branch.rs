//! Where to guess.
//!
//! Of the cells with the fewest candidates, the best is the one whose digits its peers want most,
//! for then both branches set off many deductions. A peer that has only two candidates would be
//! settled at once, and counts three times. On the hardest puzzles this takes a third of the
//! guesses that the first such cell does.

use super::candidates::{Candidates, VECTORS};
use super::vector::{LANES, Simd, Words};

/// For each cell, all ones in the place of each cell that shares a house with it.
static PEERS: [[Words; VECTORS]; 81] = {
    let mut peers = [[Words([0; LANES]); VECTORS]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        let same_block = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        if a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_block) {
            peers[a][b / LANES].0[b % LANES] = u16::MAX;
        }
        pair += 1;
    }
    peers
};

/// A cell and one of its digits. The board has a cell with two candidates or more.
#[inline(always)]
pub fn choose<S: Simd>(s: S, board: &Candidates) -> (usize, u16) {
    let (zero, minus_one) = (s.splat(0), s.splat(u16::MAX));
    let (mut cells, mut rest, mut weights) = ([zero; VECTORS], [zero; VECTORS], [zero; VECTORS]);
    for k in 0..VECTORS {
        cells[k] = s.load(&board.0[k]);
        rest[k] = s.and(cells[k], s.add(cells[k], minus_one));
    }
    // Each turn takes one more digit from every cell, until some cell has none left.
    let mut fewest = 0u128;
    while fewest == 0 {
        for k in 0..VECTORS {
            let next = s.and(rest[k], s.add(rest[k], minus_one));
            let is_used_up = s.without(s.equal(next, zero), s.equal(rest[k], zero));
            fewest |= u128::from(s.lanes_of(is_used_up)) << (k * LANES);
            (rest[k], weights[k]) = (next, s.or(s.splat(1), s.and(is_used_up, s.splat(2))));
        }
    }

    let mut best = 0;
    while fewest != 0 {
        let cell = fewest.trailing_zeros() as usize;
        fewest &= fewest - 1;
        let (digits, mut score) = (s.splat(board.get(cell)), zero);
        for (k, peers) in PEERS[cell].iter().enumerate() {
            let shares_none = s.equal(s.and(cells[k], digits), zero);
            score = s.add(score, s.without(s.and(weights[k], s.load(peers)), shares_none));
        }
        best = best.max((s.total(score) << 7) | (127 - cell as u32));
    }
    let cell = 127 - best as usize % 128;
    (cell, board.get(cell) & board.get(cell).wrapping_neg())
}
