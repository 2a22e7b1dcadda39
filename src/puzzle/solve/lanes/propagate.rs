//! One round of deductions on sixteen boards at once. A vector is one cell, a lane is one board,
//! and a bit is one digit, so the geometry costs nothing and there are no branches.
//!
//! Blocks talk to each other only through their triads: the digits left in each of a block's
//! three rows and three columns. A digit crosses a band in one of six ways, a row for each block,
//! so a triad may keep it only if the other two blocks can take it in the other two rows. That
//! one rule removes placed digits from their lines, and does all pointing and claiming.

use super::vector::{Simd, Words};

pub const ALL_DIGITS: u16 = 0x1ff;

/// In reading order.
pub type Cells = [Words; 81];

pub struct Round {
    /// A bit for each lane that has no solution.
    pub failed: u16,
    /// The sum of each lane's cells. Candidates only ever go, so an equal sum is an equal board.
    pub sums: Words,
}

#[derive(Clone, Copy)]
struct Triads<V> {
    rows: [V; 3],
    columns: [V; 3],
}

#[inline(always)]
const fn place(block: usize, cell: usize) -> usize {
    block / 3 * 27 + block % 3 * 3 + cell / 3 * 9 + cell % 3
}

#[inline(always)]
fn any<S: Simd>(s: S, [a, b, c]: [S::Vector; 3]) -> S::Vector {
    s.or(s.or(a, b), c)
}

#[inline(always)]
fn at_least_two<S: Simd>(s: S, [a, b, c]: [S::Vector; 3]) -> S::Vector {
    s.or(s.and(a, b), s.and(s.or(a, b), c))
}

#[inline(always)]
fn triads_of<S: Simd>(s: S, cells: &[S::Vector; 9]) -> Triads<S::Vector> {
    let rows = each!(k in lines => any(s, [cells[3 * k], cells[3 * k + 1], cells[3 * k + 2]]));
    let columns = each!(k in lines => any(s, [cells[k], cells[k + 3], cells[k + 6]]));
    Triads { rows, columns }
}

/// The digits that each line of a block may keep, given the band's other two blocks.
#[inline(always)]
fn allowed<S: Simd>(s: S, one: &[S::Vector; 3], other: &[S::Vector; 3]) -> [S::Vector; 3] {
    each!(k in lines => {
        let (next, last) = ((k + 1) % 3, (k + 2) % 3);
        s.or(s.and(one[next], other[last]), s.and(one[last], other[next]))
    })
}

#[inline(always)]
#[expect(unused_assignments, reason = "the last block has no one left to tell its triads")]
pub fn round<S: Simd>(s: S, board: &mut Cells) -> Round {
    let (zero, minus_one) = (s.splat(0), s.splat(u16::MAX));
    let mut triads = each!(block in cells => triads_of(s, &each!(k in cells => s.load(&board[place(block, k)]))));
    // `sound` keeps all nine digits for as long as each has a place of its own in each block.
    let (mut smallest, mut sound, mut sums) = (s.splat(ALL_DIGITS), minus_one, zero);

    each!(block in [0, 4, 8, 1, 5, 6, 2, 3, 7] => {
        let (band, stack) = (block / 3, block % 3);
        let rows = allowed(s, &triads[band * 3 + (stack + 1) % 3].rows, &triads[band * 3 + (stack + 2) % 3].rows);
        let columns = allowed(s, &triads[(block + 3) % 9].columns, &triads[(block + 6) % 9].columns);
        let cells = each!(k in cells => s.and(s.and(s.load(&board[place(block, k)]), rows[k / 3]), columns[k % 3]));

        // A digit in one row and one column of the block is a hidden single.
        let own = triads_of(s, &cells);
        let present = any(s, own.rows);
        let hidden = s.without(present, s.or(at_least_two(s, own.rows), at_least_two(s, own.columns)));
        let cells = each!(k in cells => {
            let forced = s.and(cells[k], hidden);
            s.select(s.equal(forced, zero), cells[k], forced)
        });

        // Naked singles leave the block's other cells.
        let (mut placed, mut spare) = (zero, zero);
        let singles = each!(k in cells => {
            let others = s.and(cells[k], s.add(cells[k], minus_one));
            let single = s.and(cells[k], s.equal(others, zero));
            (placed, spare) = (s.or(placed, single), s.or(spare, others));
            single
        });
        let cells = each!(k in cells => {
            let cell = s.or(s.without(cells[k], placed), singles[k]);
            board[place(block, k)] = s.store(cell);
            (smallest, sums) = (s.min(smallest, cell), s.add(sums, cell));
            cell
        });
        triads[block] = triads_of(s, &cells);
        sound = s.and(sound, s.without(present, s.and(spare, hidden)));
    });

    let is_sound = s.without(s.equal(sound, s.splat(ALL_DIGITS)), s.equal(smallest, zero));
    Round { failed: !s.lanes_of(is_sound), sums: s.store(sums) }
}
