//! One round of deductions in all lanes at once. A vector is one cell of a block and a bit is one
//! digit, so a block's geometry costs nothing and there are no branches.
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

/// What a round has seen of its blocks.
struct Tally<V> {
    smallest: V,
    /// It keeps all nine digits for as long as each has a place of its own in each block.
    sound: V,
    sums: V,
}

impl<V: Copy> Tally<V> {
    #[inline(always)]
    fn new<S: Simd<Vector = V>>(s: S) -> Tally<V> {
        Tally { smallest: s.splat(ALL_DIGITS), sound: s.splat(u16::MAX), sums: s.splat(0) }
    }

    #[inline(always)]
    fn finish<S: Simd<Vector = V>>(self, s: S) -> Round {
        let has_empty_cell = s.equal(self.smallest, s.splat(0));
        let is_sound = s.without(s.equal(self.sound, s.splat(ALL_DIGITS)), has_empty_cell);
        Round { failed: !s.lanes_of(is_sound), sums: s.store(self.sums) }
    }
}

/// The deductions in one block, whose lines may keep only the `allowed` digits.
#[inline(always)]
fn narrowed<S: Simd>(
    s: S,
    cells: [S::Vector; 9],
    allowed: Triads<S::Vector>,
    tally: &mut Tally<S::Vector>,
) -> [S::Vector; 9] {
    let (zero, minus_one) = (s.splat(0), s.splat(u16::MAX));
    let cells =
        each!(k in cells => s.and(s.and(cells[k], allowed.rows[k / 3]), allowed.columns[k % 3]));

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
    tally.sound = s.and(tally.sound, s.without(present, s.and(spare, hidden)));
    each!(k in cells => {
        let cell = s.or(s.without(cells[k], placed), singles[k]);
        (tally.smallest, tally.sums) = (s.min(tally.smallest, cell), s.add(tally.sums, cell));
        cell
    })
}

/// A round on sixteen boards. A lane is one board, and the blocks take turns.
#[inline(always)]
#[expect(unused_assignments, reason = "the last block has no one left to tell its triads")]
pub fn round<S: Simd>(s: S, board: &mut Cells) -> Round {
    let mut triads = each!(block in cells => triads_of(s, &each!(k in cells => s.load(&board[place(block, k)]))));
    let mut tally = Tally::new(s);
    each!(block in [0, 4, 8, 1, 5, 6, 2, 3, 7] => {
        let (band, stack) = (block / 3, block % 3);
        let rows = allowed(s, &triads[band * 3 + (stack + 1) % 3].rows, &triads[band * 3 + (stack + 2) % 3].rows);
        let columns = allowed(s, &triads[(block + 3) % 9].columns, &triads[(block + 6) % 9].columns);
        let cells = each!(k in cells => s.load(&board[place(block, k)]));
        let cells = narrowed(s, cells, Triads { rows, columns }, &mut tally);
        each!(k in cells => board[place(block, k)] = s.store(cells[k]));
        triads[block] = triads_of(s, &cells);
    });
    tally.finish(s)
}

/// A round on one board. A lane is one block, in the first three of four rows and columns.
#[inline(always)]
pub fn round_of_one<S: Simd>(s: S, cells: &mut [S::Vector; 9]) -> Round {
    let (own, mut tally) = (triads_of(s, cells), Tally::new(s));
    let right = each!(k in lines => s.rotate_across(own.rows[k]));
    let below = each!(k in lines => s.rotate_down(own.columns[k]));
    let rows = allowed(s, &right, &each!(k in lines => s.rotate_across(right[k])));
    let columns = allowed(s, &below, &each!(k in lines => s.rotate_down(below[k])));
    *cells = narrowed(s, *cells, Triads { rows, columns }, &mut tally);
    tally.finish(s)
}
